use futures_util::future::join_all;
use memory_maze_bench::Viewer;
use serde_json::{Value, json};

use crate::{process::Server, support::*};

#[allow(dead_code)]
#[path = "../../../protocol/examples/bot.rs"]
mod example;

#[tokio::test]
async fn a_bot_moves_resumes_after_a_kill_and_plays_a_rematch() {
    let mut server = Server::start();
    let options = json!({"mode": "duel", "bot": "hard"});
    let mut player = Viewer::start_game(&server, &options, 1).await.unwrap().remove(0);
    assert_eq!(json!(player.state.settings.bot), "hard");
    if !player.is_on_turn() {
        assert_eq!(player.until("moved").await["seat"], 1);
    }
    player.send_careful_move().await.unwrap();
    let turn = player.wait_for_move().await.unwrap().turn;
    server.restart();

    let mut player = player.rejoin(&server).await;
    if !player.is_on_turn() {
        player.until("moved").await;
    }
    assert_eq!(player.turn.unwrap().number, turn + 2);
    player.say("resign").await;
    player.say("rematch").await;
    assert_eq!(player.until("started").await["game"]["round"], 2);
}

#[tokio::test]
async fn the_example_bot_joins_by_code_and_plays_to_the_end() {
    let server = Server::start();
    let mut host = lobby(&server, json!({"mode": "duel"})).await;
    let (address, code) = (server.address.clone(), host.state.code.to_lowercase());
    let guest = tokio::task::spawn_blocking(move || example::play(&address, &code).unwrap());
    host.say("ready").await;
    host.until("started").await;
    while host.turn.is_some() {
        if host.is_on_turn() {
            host.send_careful_move().await.unwrap();
        }
        host.until("moved").await;
    }
    let result = host.until("ended").await["result"].take();
    assert_eq!((&result["reason"], result["winner"] == 1), (&json!("goal"), guest.await.unwrap()));
}

#[tokio::test]
async fn a_review_is_made_once_and_par_once_for_each_maze() {
    let server = Server::start();
    let (token, mut ids) = (token(&server).await, Vec::new());
    for _ in 0..2 {
        let mut player =
            [practice(&server, &token, json!({"mode": "practice", "seed": "par"})).await];
        play_turn(&mut player).await;
        player[0].say("resign").await;
        ids.push(player[0].until("ended").await["result"]["replay"].as_str().unwrap().to_owned());
    }
    let get = async |path: String| fetch(&server, "GET", &path, "", Value::Null).await;
    let reviews = join_all((0..3).map(|_| get(format!("/api/games/{}/review", ids[0])))).await;
    assert!(reviews.iter().all(|review| *review == reviews[0]));
    assert_eq!(reviews[0].1["positions"][0]["wall_percents"].as_array().unwrap().len(), 84);
    let pars = join_all(ids.iter().map(|id| get(format!("/api/games/{id}/par")))).await;
    assert!(pars[0] == pars[1] && pars[0].1["moves"].as_u64() >= Some(3));
    assert_eq!(server.storage.number("SELECT COUNT(*) FROM analyses"), 2);

    // Whatever is stored is the answer: here, the 0 and 1 that such a record begins with.
    server.storage.script("UPDATE analyses SET analysis = (SELECT record FROM games LIMIT 1)");
    assert_eq!(
        get(format!("/api/games/{}/par", ids[0])).await.1,
        json!({"moves": 0, "walls_hit": 1})
    );
    assert_eq!(get(format!("/api/games/{}/review?seat=1", ids[0])).await.0, 422);
    assert_eq!(get(format!("/api/games/{}/review", "0".repeat(32))).await.0, 404);
}
