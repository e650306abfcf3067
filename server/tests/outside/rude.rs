//! Clients that would hold the server up, if they could.

use futures_util::{SinkExt, future::join_all};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    process::{Server, Storage},
    support::*,
};

/// While `rude` runs to its end, another room plays a whole game, and memory stays bounded.
async fn despite(server: &Server, rude: impl Future<Output = ()>) {
    let (mut players, before) = (duel(server).await, server.memory_kib());
    let (result, ()) = patiently(async { tokio::join!(play_out(&mut players), rude) }).await;
    assert_eq!(result["reason"], "goal");
    assert!(server.memory_kib() < before + 32 * 1024);
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped_and_its_own_room_plays_on() {
    // With no rate limit, nothing but the backlog can stop it.
    let server = Server::start();
    let mut players = duel(&server).await;
    let mut deaf = newcomer(&server, &players[0].state.code).await;
    let echoed = json!({"type": "x".repeat(4000)}).to_string();
    let flood = async { while deaf.socket.feed(Message::text(&echoed)).await.is_ok() {} };
    despite(&server, async {
        tokio::join!(flood, play_out(&mut players));
    })
    .await;
}

#[tokio::test]
async fn a_client_that_floods_is_told_and_closed() {
    let server = Server::with(&Storage::new(), &[]);
    let mut loud = lobby(&server, json!({"mode": "duel"})).await;
    despite(&server, async {
        for _ in 0..2000 {
            loud.socket.feed(Message::text(r#"{"type": "ping"}"#)).await.unwrap();
        }
        loud.socket.flush().await.unwrap();
        assert_eq!(closing(&mut loud.socket).await, (vec!["rate_limited".into()], 1013));
    })
    .await;
}

#[tokio::test]
async fn half_a_request_half_a_body_and_no_hello_are_each_cut_off() {
    let server = Server::start();
    let halves = [
        "",
        "GET /healthz HTTP/1.1\r\nhost: maze\r\nx-pad",
        "POST /api/players HTTP/1.1\r\ncontent-length: 99999\r\n\r\n{\"name",
    ];
    let stall = async |half: &str| {
        let mut stream = server.connect().await.unwrap();
        stream.write_all(half.as_bytes()).await.unwrap();
        let _ = stream.read_to_end(&mut Vec::new()).await;
    };
    let mute = async {
        let mut socket = server.open("/ws/BBBBBB").await.unwrap();
        assert_eq!(closing(&mut socket).await.0, ["bad_message"]);
    };
    despite(&server, async {
        tokio::join!(join_all(halves.repeat(100).into_iter().map(stall)), mute);
    })
    .await;
}
