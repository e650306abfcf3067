use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{process::Server, support::*};

#[tokio::test]
async fn a_failed_hello_gets_its_reason_and_the_socket_closes() {
    let server = Server::start();
    let host = lobby(&server, json!({"mode": "duel"})).await;
    let (code, token) = (host.state.code.as_str(), &host.token);
    let forged = format!("{}{}", &token[..32], "0".repeat(48));
    for (code, first, expected) in [
        (code, json!({"type": "hello", "protocol": 2}), "unsupported_protocol"),
        (code, json!({"type": "hello", "protocol": 1, "token": forged}), "unauthorized"),
        (
            code,
            json!({"type": "hello", "protocol": 1, "token": "é".repeat(31) + "x"}),
            "unauthorized",
        ),
        (code, json!({"type": "ready"}), "bad_message"),
        (code, json!(7), "bad_message"),
        ("BBBBBB", json!({"type": "hello", "protocol": 1, "token": token}), "room_not_found"),
        ("nonsense", json!({"type": "hello", "protocol": 1, "token": token}), "room_not_found"),
    ] {
        let mut socket = server.open(&format!("/ws/{code}")).await.unwrap();
        socket.send(Message::text(first.to_string())).await.unwrap();
        assert_eq!(closing(&mut socket).await, (vec![expected.into()], 1008), "{first}");
    }
}

#[tokio::test]
async fn bad_messages_are_answered_and_change_nothing() {
    let server = Server::start();
    let mut viewers = duel(&server).await;
    let nested = "[".repeat(2000) + &"]".repeat(2000);
    for frame in [
        Message::text("{"),
        Message::text(nested),
        Message::text(r#"{"type":"dance"}"#),
        Message::text(r#"{"type":"move","turn":1,"steps":["up","up","sideways"]}"#),
        Message::text(r#"{"type":"hello","protocol":1,"token":""}"#),
        Message::binary(vec![1, 2]),
    ] {
        viewers[0].socket.send(frame).await.unwrap();
        assert_eq!(viewers[0].until("error").await["code"], "bad_message");
    }
    assert_eq!(
        viewers[0].refusal(json!({"type": "move", "turn": -1, "steps": []})).await,
        "stale_turn"
    );
    viewers[0].send(&json!({"type": "ping", "from_a_later_version": true})).await.unwrap();
    viewers[0].until("pong").await;
    assert_eq!(play_turn(&mut viewers).await.turn, 1);
}

#[tokio::test]
async fn a_message_over_4_kib_closes_the_socket() {
    let server = Server::start();
    let mut host = lobby(&server, json!({"mode": "duel"})).await;
    let ping = |bytes: usize| Message::text(format!("{:bytes$}", r#"{"type":"ping"}"#));
    host.socket.send(ping(4096)).await.unwrap();
    host.until("pong").await;
    host.socket.send(ping(4097)).await.unwrap();
    assert_eq!(closing(&mut host.socket).await.1, 1009);
}

#[tokio::test]
async fn one_turn_takes_one_move_however_many_tabs_send_it() {
    let server = Server::start();
    let mut viewers = duel(&server).await;
    viewers.sort_by_key(|viewer| !viewer.is_on_turn());
    let mut tab = viewers[0].rejoin(&server).await;
    tab.send_careful_move().await.unwrap();
    viewers[0].send_careful_move().await.unwrap();
    let mut told = Vec::new();
    for socket in [&mut tab, &mut viewers[0]] {
        socket.say("ping").await;
        while told.last() != Some(&json!("pong")) {
            told.push(json!(socket.receive().await.unwrap())["type"].take());
        }
        told.pop();
    }
    assert_eq!(told.iter().filter(|&kind| kind == "error").count(), 1);
    assert_eq!(tab.rejoin(&server).await.turn.unwrap().number, 2);
}
