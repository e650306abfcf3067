use memory_maze_bench::Viewer;
use memory_maze_game::EdgeSet;
use memory_maze_protocol::{ErrorCode, GameResult};
use serde_json::{Value, json};

use crate::{process::Server, support::*};

/// Plays to the end as if `walls` were known already.
async fn escape(mut player: Viewer, walls: EdgeSet) -> GameResult {
    player.view.as_mut().unwrap().walls = walls;
    serde_json::from_value(play_out(&mut [player]).await).unwrap()
}

fn score(result: &GameResult) -> Value {
    json!({"moves": result.standings[0].moves, "walls_hit": result.standings[0].walls_hit})
}

#[tokio::test]
async fn a_best_is_kept_for_each_player_and_seed_and_only_ever_improves() {
    let server = Server::start();
    let (ada, bo) = (token(&server).await, token(&server).await);
    let (options, path) =
        (json!({"mode": "practice", "seed": "é\0 "}), "/api/practice/best?seed=%20%C3%A9%00");
    let mut quitter = practice(&server, &ada, options.clone()).await;
    quitter.say("resign").await;
    quitter.until("ended").await;
    assert_eq!(get(&server, path, &ada).await, json!({"best": null}));

    let blind = escape(practice(&server, &ada, options.clone()).await, EdgeSet::EMPTY).await;
    assert_eq!(get(&server, path, &ada).await["best"], score(&blind));
    let walls = blind.walls.iter().copied().collect();
    let knowing = escape(practice(&server, &ada, options.clone()).await, walls).await;
    escape(practice(&server, &ada, options).await, EdgeSet::EMPTY).await;
    assert_eq!(get(&server, path, &ada).await["best"], score(&knowing));
    assert_eq!(get(&server, path, &bo).await["best"], Value::Null);
}

#[tokio::test]
async fn the_daily_maze_is_one_for_all_and_only_a_first_attempt_counts() {
    let mut server = Server::start();
    server.pin_clock(1000);
    let (ada, bo) = (token(&server).await, token(&server).await);
    let daily = json!({"mode": "practice", "daily": true});
    let first = practice(&server, &ada, daily.clone()).await;
    let code = first.state.code.clone();
    assert_eq!(server.room(&ada, &daily).await.unwrap(), code);
    let result = escape(first, EdgeSet::EMPTY).await;
    let walls = result.walls.iter().copied().collect();
    escape(practice(&server, &ada, daily.clone()).await, walls).await;

    server.restart();
    let mut quitter = practice(&server, &bo, daily.clone()).await;
    assert_eq!(get(&server, "/api/daily", &bo).await["spread"], json!([]));
    quitter.say("resign").await;
    assert_eq!(quitter.until("ended").await["result"]["walls"], json!(result.walls));
    assert_eq!(
        get(&server, "/api/daily", &ada).await,
        json!({
            "day": 1000,
            "next_in_seconds": 43_200,
            "attempt": {"code": code, "ended": true, "score": score(&result)},
            "spread": [{"moves": null, "players": 1}, {"moves": result.standings[0].moves, "players": 1}],
        })
    );

    server.pin_clock(1001);
    assert_eq!(get(&server, "/api/daily", &ada).await["attempt"], Value::Null);
    let tomorrow = escape(practice(&server, &ada, daily).await, EdgeSet::EMPTY).await;
    assert_ne!(tomorrow.walls, result.walls);
}

#[tokio::test]
async fn a_daily_game_is_private_and_its_seed_withheld_until_its_day_is_over() {
    let mut server = Server::start();
    server.pin_clock(1000);
    let (ada, bo) = (token(&server).await, token(&server).await);
    let player = practice(&server, &ada, json!({"mode": "practice", "daily": true})).await;
    let code = player.state.code.clone();
    let room = format!("/api/rooms/{code}");
    assert_eq!(get(&server, &room, &bo).await["code"], "room_not_found");
    let result = escape(player, EdgeSet::EMPTY).await;
    let replay = format!("/api/games/{}", result.replay.unwrap());
    assert_eq!(result.seed, None);
    assert_eq!(turned_away(&server, &code, &bo).await, ErrorCode::RoomNotFound);
    for stranger in ["", &bo] {
        assert_eq!(get(&server, &replay, stranger).await["code"], "not_found");
    }
    let own = get(&server, &replay, &ada).await;
    assert!(own["result"]["seed"].is_null() && own["settings"]["daily"] == 1000);

    server.pin_clock(1001);
    server.restart();
    assert_eq!(get(&server, &room, "").await["phase"], "ended");
    let seed = get(&server, &replay, "").await["result"]["seed"].take();
    let again = practice(&server, &bo, json!({"mode": "practice", "seed": seed})).await;
    assert_eq!(escape(again, EdgeSet::EMPTY).await.walls, result.walls);
}

#[tokio::test]
async fn the_classic_routes_name_what_is_wrong() {
    let server = Server::start();
    let maze = get(&server, "/api/classic?size=10&seed=+%3Cb%3E+", "").await;
    assert_eq!((&maze["seed"], maze["walls"].as_array().unwrap().len()), (&json!("<b>"), 81));
    for (query, status) in [("size=7&seed=a", 422), ("size=6&seed=+", 422), ("size=x&seed=a", 400)]
    {
        let path = format!("/api/classic?{query}");
        assert_eq!(fetch(&server, "GET", &path, "", Value::Null).await.0, status, "{query}");
    }
    let run = json!({"size": 6, "seed": "maze-1", "steps": ["right", "up"]});
    let (status, refusal) = fetch(&server, "POST", "/api/classic/results", "", run).await;
    assert_eq!((status, &refusal["message"]), (422, &json!("Step 2 crosses a wall.")));
}
