use futures_util::future::join_all;
use memory_maze_protocol::ErrorCode;
use serde_json::{Value, json};

use crate::{process::Server, support::*};

#[tokio::test]
async fn a_deserted_lobby_closes_and_a_deserted_game_is_abandoned_and_kept() {
    let mut server = Server::start();
    let host = lobby(&server, json!({"mode": "duel"})).await;
    let mut viewers = duel(&server).await;
    play_turn(&mut viewers).await;
    server.kill();
    server.storage.script("UPDATE service_clock SET minutes = minutes + 24 * 60");
    server.restart();

    for (code, phase) in [(&host.state.code, Value::Null), (&viewers[0].state.code, json!("ended"))]
    {
        let path = format!("/api/rooms/{code}");
        eventually(async || {
            (fetch(&server, "GET", &path, "", Value::Null).await.1["phase"] == phase).then_some(())
        })
        .await;
    }
    assert_eq!(turned_away(&server, &host.state.code, &host.token).await, ErrorCode::RoomNotFound);
    let result = json!(viewers[0].rejoin(&server).await.state.result);
    assert!(result["reason"] == "abandoned" && result["replay"].is_string());
}

#[tokio::test]
async fn waves_of_abandoned_rooms_leave_nothing_behind() {
    let mut server = Server::start();
    let storage = server.storage.clone();
    let number = |sql: &str| storage.number(sql);
    let mut pages = Vec::new();
    for _ in 0..3 {
        join_all((0..100).map(|_| lobby(&server, json!({"mode": "duel"})))).await;
        for left in
            ["SELECT COUNT(*) FROM rooms WHERE phase != 'closed'", "SELECT COUNT(*) FROM rooms"]
        {
            server.kill();
            storage.script("UPDATE service_clock SET minutes = minutes + 32 * 24 * 60");
            server.restart();
            eventually(async || (number(left) == 0).then_some(())).await;
        }
        assert_eq!(
            number("SELECT COUNT(*) FROM players") + number("SELECT COUNT(*) FROM tokens"),
            0
        );
        pages.push(number(if storage.postgres.is_some() {
            "SELECT COUNT(*) FROM events"
        } else {
            "PRAGMA page_count"
        }));
    }
    assert!(pages[2] <= pages[0] + 5, "{pages:?}");
}

#[tokio::test]
async fn old_games_go_only_if_the_host_sets_a_retention_period() {
    let mut server = Server::start();
    let mut replays = Vec::new();
    for days_ago in [9, 6] {
        let id = play_out(&mut duel(&server).await).await["replay"].take();
        replays.push(format!("/api/games/{}", id.as_str().unwrap()));
        server.storage.script(&format!(
            "UPDATE games SET ended_at = ended_at - {days_ago} * 86400000
             WHERE number = (SELECT MAX(number) FROM games)"
        ));
    }
    server.restart();
    assert_eq!(get(&server, &replays[0], "").await["mode"], "duel");
    server.kill();
    let server = Server::with(&server.storage, &["--keep-games-days", "7"]);
    eventually(async || (get(&server, &replays[0], "").await["code"] == "not_found").then_some(()))
        .await;
    assert_eq!(get(&server, &replays[1], "").await["mode"], "duel");
    assert_eq!(server.storage.number("SELECT COUNT(*) FROM participations"), 2);
}
