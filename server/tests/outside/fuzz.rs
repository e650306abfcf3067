//! Seeded nonsense, made by damaging good input. `Server` fails a test whose log shows a panic.

use fastrand::Rng;
use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::Message;

use crate::{process::Server, support::*};

fn odd_value(random: &mut Rng) -> Value {
    let odd = json!([
        null,
        true,
        -1,
        0,
        1,
        6,
        255,
        256,
        601,
        4_294_967_296u64,
        i64::MIN,
        u64::MAX,
        1e308,
        0.5,
        "",
        " ",
        "\0",
        "\u{202e}👩",
        "'; DROP TABLE rooms; --",
        "é".repeat(65),
        "up",
        "race",
        "hard",
        [],
        {},
        [[[]]],
        vec!["down"; 200],
        ["up", "right", "up"],
        format!("{:032}", 1),
    ]);
    random.choice(odd.as_array().unwrap()).unwrap().clone()
}

fn damaged(good: &Value, random: &mut Rng) -> Vec<u8> {
    let mut value = good.clone();
    for (key, field) in value.as_object_mut().unwrap() {
        if random.u8(..if key == "type" || key == "mode" { 20 } else { 3 }) == 0 {
            *field = odd_value(random);
        }
    }
    let mut bytes = value.to_string().into_bytes();
    let at = random.usize(..bytes.len());
    match random.u8(..16) {
        0 => bytes.truncate(at),
        1 => bytes[at] = random.u8(..),
        2 => drop(bytes.splice(at..at, b"[".repeat(1000))),
        _ => {}
    }
    bytes
}

#[tokio::test]
async fn no_request_gets_a_server_error() {
    let (server, mut random) = (Server::start(), Rng::with_seed(1));
    let bearer = format!("Bearer {}", token(&server).await);
    let requests = [
        ("POST", "/api/players", json!({"name": "Ada"})),
        ("PATCH", "/api/players/me", json!({"name": "Ada"})),
        ("POST", "/api/rooms", json!({"mode": "duel", "move_seconds": 9, "bot": "easy"})),
        ("POST", "/api/rooms", json!({"mode": "race", "seed": "a", "time_limit_seconds": 9})),
        ("POST", "/api/rooms", json!({"mode": "practice", "daily": true})),
        ("POST", "/api/transfers/redeem", json!({"code": "BBBBBBBBBBBB"})),
        ("POST", "/api/classic/results", json!({"size": 6, "seed": "a", "steps": ["right"]})),
    ];
    let paths = "/api/rooms/ /api/games/ /r/ /ws/ /assets/ /api/daily?day= /api/practice/best?seed= \
        /api/players/me/games?before= /api/classic?seed=a&size= /api/classic?size=6&seed=";
    for _ in 0..1500 {
        let (method, path, good) = random.choice(&requests).unwrap();
        let odd = odd_value(&mut random);
        let mut odd = odd.as_str().map_or_else(|| odd.to_string(), String::from).into_bytes();
        odd.extend(random.bool().then(|| random.u8(..)));
        let escaped: String = odd.iter().map(|byte| format!("%{byte:02x}")).collect();
        let query =
            format!("{}{escaped}", random.choice(paths.split(' ').collect::<Vec<_>>()).unwrap());
        for (method, path, body) in
            [(*method, *path, damaged(good, &mut random)), ("GET", &query, Vec::new())]
        {
            let reply = server
                .request(method, path, &[("authorization", &bearer)], body.clone())
                .await
                .unwrap();
            assert!(reply.status().as_u16() < 500, "{path} {}", String::from_utf8_lossy(&body));
        }
    }
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[tokio::test]
async fn no_frame_harms_a_room() {
    let (server, mut random) = (Server::start(), Rng::with_seed(2));
    for mode in ["duel", "race", "practice"].repeat(8) {
        let host = lobby(&server, json!({"mode": mode})).await;
        let code = host.state.code.clone();
        let mut viewers = [host, newcomer(&server, &code).await, newcomer(&server, &code).await];
        for _ in 0..120 {
            let other = viewers[0].state.players.last().map(|player| player.id.clone());
            let viewer = &mut viewers[random.usize(..3)];
            let steps: Vec<_> =
                (0..3).map(|_| random.choice(["up", "up", "left", "right"])).collect();
            let play =
                json!({"type": "move", "turn": viewer.turn.map(|it| it.number), "steps": steps});
            let others = json!([
                {"type": "ready"}, {"type": "ready"}, {"type": "rematch"}, {"type": "claim"},
                {"type": "start"}, {"type": "start", "seed": "a", "time_limit_seconds": 9},
                {"type": "set_clock", "move_seconds": 9}, {"type": "react", "reaction": "wow"},
                {"type": "hello", "protocol": 1, "token": "a"},
                {"type": random.choice(["resign", "leave", "remove", "claim"]), "player": other},
            ]);
            let good = if random.bool() {
                &play
            } else {
                random.choice(others.as_array().unwrap()).unwrap()
            };
            let frame = String::from_utf8(damaged(good, &mut random))
                .map_or_else(|bytes| Message::binary(bytes.into_bytes()), Message::text);
            let _ = viewer.socket.send(frame).await;
            let _ = viewer.send(&json!({"type": "ping"})).await;
            while patiently(viewer.receive()).await.is_ok_and(|told| json!(told)["type"] != "pong")
            {
            }
        }
        let raw = viewers[0].socket.get_mut();
        let noise: Vec<_> = std::iter::repeat_with(|| random.u8(..)).take(300).collect();
        let _ = raw.write_all(&noise).await;
        let _ = raw.shutdown().await;
        let _ = patiently(raw.read_to_end(&mut Vec::new())).await;
    }
    assert!(!server.log().contains("ERROR"), "{}", server.log());
    play_out(&mut duel(&server).await).await;
}
