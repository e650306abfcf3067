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
    let database = rusqlite::Connection::open(&server.storage.url).unwrap();
    database.execute("UPDATE service_clock SET minutes = minutes + 24 * 60", []).unwrap();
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
    let database = rusqlite::Connection::open(&server.storage.url).unwrap();
    let number = |sql: &str| database.query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap();
    let mut pages = Vec::new();
    for _ in 0..3 {
        join_all((0..100).map(|_| lobby(&server, json!({"mode": "duel"})))).await;
        for left in
            ["SELECT COUNT(*) FROM rooms WHERE phase != 'closed'", "SELECT COUNT(*) FROM rooms"]
        {
            server.kill();
            database
                .execute("UPDATE service_clock SET minutes = minutes + 32 * 24 * 60", [])
                .unwrap();
            server.restart();
            eventually(async || (number(left) == 0).then_some(())).await;
        }
        assert_eq!(
            number("SELECT COUNT(*) FROM players") + number("SELECT COUNT(*) FROM tokens"),
            0
        );
        pages.push(number("PRAGMA page_count"));
    }
    assert!(pages[2] <= pages[0] + 5, "{pages:?}");
}
