use memory_maze_bench::Viewer;
use serde_json::{Value, json};

use crate::{process::Server, support::*};

async fn seek(server: &Server, token: &str) -> Value {
    fetch(server, "POST", "/api/quick", token, json!({})).await.1
}

async fn pair(server: &Server, tokens: [&str; 2]) -> [Viewer; 2] {
    let mut pair: [_; 2] =
        tokio::join!(quick_match(server, tokens[0]), quick_match(server, tokens[1])).into();
    assert_eq!(pair[0].state.code, pair[1].state.code);
    Viewer::begin(&mut pair).await.unwrap();
    pair
}

/// Returns the replay's id.
async fn second_resigns(pair: &mut [Viewer; 2]) -> String {
    play_turn(pair).await;
    pair[1].say("resign").await;
    pair[1].until("ended").await;
    pair[0].until("ended").await["result"]["replay"].as_str().unwrap().into()
}

#[tokio::test]
async fn a_quick_match_is_rated_once_and_its_rematch_not_at_all() {
    let mut server = Server::start();
    let (ada, bo) = (token(&server).await, token(&server).await);
    let mut players = pair(&server, [&ada, &bo]).await;
    let id = second_resigns(&mut players).await;
    server.restart();
    let mut players = [players[0].rejoin(&server).await, players[1].rejoin(&server).await];
    for player in &mut players {
        player.say("rematch").await;
    }
    for player in &mut players {
        player.until("started").await;
    }
    second_resigns(&mut players).await;

    // Glicko-2's figures for two new players.
    for (player, after) in players.iter().zip([1662, 1338]) {
        let rating = get(&server, "/api/players/me", &player.token).await["rating"].take();
        assert_eq!(rating, json!({"points": after, "games": 1, "established": false}));
        let change = json!({"before": 1500, "after": after});
        let replay = get(&server, &format!("/api/games/{id}"), "").await;
        assert_eq!(replay["ratings"][usize::from(player.seat())], change);
        let games = get(&server, "/api/players/me/games", &player.token).await["games"].take();
        assert_eq!((&games[0]["rating"], &games[1]["rating"]), (&Value::Null, &change));
    }
    assert_eq!(get(&server, "/api/leaderboard", "").await["players"], json!([]));
    server.storage.script("UPDATE ratings SET deviation = 100");
    server.restart();
    let board = get(&server, "/api/leaderboard", "").await["players"].take();
    assert_eq!(
        (&board[0]["rating"]["points"], &board[1]["rating"]["points"]),
        (&json!(1662), &json!(1338))
    );
}

#[tokio::test]
async fn nobody_is_paired_with_themselves_or_with_someone_who_has_gone() {
    let server = Server::start();
    let (ada, bo) = (token(&server).await, token(&server).await);
    let alone = json!({"code": null, "others_waiting": 0});
    assert_eq!(
        tokio::join!(seek(&server, &ada), seek(&server, &ada)),
        (alone.clone(), alone.clone())
    );
    assert_eq!(seek(&server, &bo).await, alone);

    server.storage.script("DELETE FROM seekers");
    let mut dropped = server.connect().await.unwrap();
    let request = format!("POST /api/quick HTTP/1.1\r\nauthorization: Bearer {ada}\r\n\r\n");
    tokio::io::AsyncWriteExt::write_all(&mut dropped, request.as_bytes()).await.unwrap();
    eventually(async || (server.storage.number("SELECT COUNT(*) FROM seekers") == 1).then_some(()))
        .await;
    drop(dropped);
    let here = "SELECT COUNT(*) FROM seekers, db_time WHERE here_until > ms";
    eventually(async || (server.storage.number(here) == 0).then_some(())).await;
    assert_eq!(seek(&server, &bo).await, alone);
}

#[tokio::test]
async fn distant_ratings_are_paired_only_after_a_wait() {
    let server = Server::start();
    let (ada, bo) = (token(&server).await, token(&server).await);
    second_resigns(&mut pair(&server, [&ada, &bo]).await).await;
    server.pin_clock(30_000);
    let (one, other) = tokio::join!(seek(&server, &ada), seek(&server, &bo));
    assert!(one == other && one == json!({"code": null, "others_waiting": 1}));
    server.storage.script("UPDATE seekers SET since = since - 10000");
    let mut players = [tokio::join!(quick_match(&server, &ada), quick_match(&server, &bo)).0];
    assert_eq!(
        players[0].refusal(json!({"type": "set_clock", "move_seconds": 1})).await,
        "not_allowed"
    );
    players[0].say("leave").await;
    assert_eq!(closing(&mut players[0].socket).await.0, ["room_not_found"]);
}
