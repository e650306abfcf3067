use std::{process::Command, time::Duration};

use futures_util::future::join_all;
use memory_maze_bench::Viewer;
use memory_maze_protocol::ErrorCode;
use serde_json::{Value, json};

use crate::{
    process::{Server, Storage, command},
    support::*,
};

/// Repeats a request until it is refused, and returns how many got through and the refusal.
async fn until_limited(
    server: &Server,
    method: &str,
    path: &str,
    headers: &[(&str, &str)],
) -> (u32, String) {
    for allowed in 0..10_000 {
        let body = if method == "POST" { r#"{"mode": "duel"}"# } else { "" };
        let reply = server.request(method, path, headers, body).await.unwrap();
        if reply.status() == 429 {
            assert!(reply.headers().contains_key("retry-after"));
            return (allowed, String::from_utf8_lossy(reply.body()).into());
        }
    }
    panic!("{path} has no limit");
}

#[tokio::test]
async fn a_hundred_racers_behind_one_address_play_unhindered() {
    let server = Server::with(&Storage::new(), &[]);
    let mut racers = Viewer::start_game(&server, &json!({"mode": "race"}), 100).await.unwrap();
    join_all(racers.chunks_mut(1).map(async |racer| {
        while racer[0].turn.is_some() {
            play_turn(racer).await;
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }))
    .await;
    let standings = racers[0].until("ended").await["result"]["standings"].take();
    assert_eq!(
        standings.as_array().unwrap().iter().filter(|it| it["finished"] == true).count(),
        100
    );
}

#[tokio::test]
async fn guests_rooms_and_wrong_codes_are_limited_and_games_go_on() {
    let server = Server::with(&Storage::new(), &[]);
    let mut players = duel(&server).await;
    let stranger = token(&server).await;
    let bearer = format!("Bearer {stranger}");
    let (rooms, why) =
        until_limited(&server, "POST", "/api/rooms", &[("authorization", &bearer)]).await;
    assert!(rooms == 200 && why.contains("200 unfinished rooms"), "{rooms} {why}");
    let (guests, why) = until_limited(&server, "POST", "/api/players", &[]).await;
    assert!(guests >= 397 && why.contains("new players"), "{guests} {why}");
    let (guesses, why) = until_limited(&server, "GET", "/api/rooms/BBBBBB", &[]).await;
    assert!(guesses >= 150 && why.contains("wrong codes"), "{guesses} {why}");

    // One limit for every route, and even a right code is refused, except to its own players.
    let code = players[0].state.code.clone();
    assert_eq!(turned_away(&server, &code, &stranger).await, ErrorCode::RateLimited);
    players[0] = players[0].rejoin(&server).await;
    play_turn(&mut players).await;
}

#[tokio::test]
async fn forwarding_headers_count_only_from_a_trusted_proxy_and_ipv6_by_its_64() {
    let guess = async |server: &Server, from: &str| {
        until_limited(server, "GET", "/api/rooms/BBBBBB", &[("x-forwarded-for", from)]).await.0
    };
    let open = Server::with(&Storage::new(), &[]);
    assert!(guess(&open, "192.0.2.1").await >= 150 && guess(&open, "192.0.2.2").await < 20);
    assert_eq!(open.log().matches("--trusted-proxies").count(), 1);

    let proxied = Server::with(&Storage::new(), &["--trusted-proxies", "127.0.0.1, 10.0.0.0/8"]);
    for (first, same) in [
        ("192.0.2.1", "198.51.100.7, 192.0.2.1, 10.1.1.1"),
        ("2001:db8::1", "2001:db8::f:2"),
        ("2001:db8:0:1::1", "[2001:db8:0:1::1]:443"),
    ] {
        assert!(guess(&proxied, first).await >= 150 && guess(&proxied, same).await < 20, "{first}");
    }
    assert_eq!(proxied.log(), "");
}

#[tokio::test]
async fn a_full_server_says_so_and_its_games_go_on() {
    let server = Server::with(&Storage::new(), &["--max-rooms", "1", "--max-connections", "9"]);
    let mut players = duel(&server).await;
    let code = server.room(&players[0].token, &json!({"mode": "duel"})).await.unwrap();
    let refusal = Viewer::join(&server, &code, &players[0].token, false).await.err().unwrap();
    assert!(refusal.to_string().contains("all the rooms"), "{refusal}");

    let mut crowd = Vec::new();
    while let Ok(socket) = server.open("/ws/BBBBBB").await {
        crowd.push(socket);
        assert!(crowd.len() <= 7);
    }
    play_turn(&mut players).await;
    drop(crowd);
    eventually(async || server.guest().await.ok()).await;
}

#[tokio::test]
async fn a_room_takes_so_many_spectators_and_no_more() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start();
    let (mut players, token) = (duel(&server).await, token(&server).await);
    let (code, mut crowd) = (players[0].state.code.clone(), Vec::new());
    while crowd.len() < 2000 {
        crowd.extend(join_all((0..50).map(|_| Viewer::join(&server, &code, &token, true))).await);
    }
    assert_eq!(turned_away(&server, &code, &token).await, ErrorCode::RoomFull);
    let moved = play_turn(&mut players).await;
    assert_eq!(crowd.pop().unwrap().unwrap().wait_for_move().await.unwrap(), moved);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_open_file_limit_is_raised_and_running_out_is_survived() {
    let mut limited = Command::new("prlimit");
    limited.arg("--nofile=128:512").arg(command().get_program());
    let server = Server::launch(limited, &Storage::new(), &[]);
    let mut players = duel(&server).await;
    play_turn(&mut players).await;
    let (mut soft, mut hard) = (0, 0);
    let files = |new, old| rlimit::prlimit(server.id() as i32, rlimit::Resource::NOFILE, new, old);
    files(Some((3, 512)), Some((&mut soft, &mut hard))).unwrap();

    let _waiting = join_all((0..20).map(|_| server.connect())).await;
    play_turn(&mut players).await;
    files(Some((512, 512)), None).unwrap();
    assert_eq!(fetch(&server, "GET", "/healthz", "", Value::Null).await.0, 200);
    assert_eq!((soft, hard), (512, 512));
}
