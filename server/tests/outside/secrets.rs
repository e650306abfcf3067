//! Nothing that leaves the server during a game depends on an unrevealed wall.

use std::collections::HashMap;

use memory_maze_bench::Viewer;
use memory_maze_game::{EdgeSet, Maze};
use memory_maze_protocol::{Cell, Edge};
use serde_json::{Value, json};

use crate::{process::Server, support::*};

/// Ids, times and the commitment may differ.
fn comparable(mut value: Value) -> Value {
    match &mut value {
        Value::Array(items) => items.iter_mut().for_each(|item| *item = comparable(item.take())),
        Value::Object(fields) => {
            fields.retain(|key, _| !["commitment", "remaining_ms"].contains(&key.as_str()));
            if fields.contains_key("mode") {
                fields.remove("code");
            }
            fields.values_mut().for_each(|field| *field = comparable(field.take()));
        }
        _ => {}
    }
    value
}

/// Two seeds whose mazes differ, but agree on every edge that `transcript` touches.
fn twins() -> [String; 2] {
    let edge = |a: (u8, u8), b: (u8, u8)| Edge::between(Cell(a.0, a.1), Cell(b.0, b.1));
    let gaps = [edge((6, 0), (5, 0)), edge((5, 0), (4, 0)), edge((4, 0), (3, 0))];
    let wall = EdgeSet::of(edge((3, 0), (2, 0)));
    let touched = gaps.into_iter().collect::<EdgeSet>() | wall;
    let mut by_route = HashMap::new();
    for seed in (0..).map(|number: u32| format!("{number:06}")) {
        let maze = Maze::from_seed(&seed);
        if maze.walls() & touched == wall {
            by_route.insert(maze.shortest_route(), seed);
        }
        if by_route.len() == 2 {
            break;
        }
    }
    Vec::from_iter(by_route.into_values()).try_into().unwrap()
}

/// All that a player and a spectator get on joining, moving, reloading, refusal and replay request.
async fn transcript(server: &Server, tokens: &[String; 2], seed: &str) -> Value {
    let mut player = practice(server, &tokens[0], json!({"mode": "practice", "seed": seed})).await;
    let code = player.state.code.clone();
    let mut watcher = Viewer::join(server, &code, &tokens[1], true).await.unwrap();
    let mut told = vec![json!(watcher.state)];
    let up = |turn: u32| json!({"type": "move", "turn": turn, "steps": ["up", "up", "up"]});
    for turn in 1..=3 {
        player.send(&up(turn)).await.unwrap();
        told.extend([player.until("moved").await, watcher.until("moved").await]);
    }
    for refused in [up(4), up(9), json!({"type": "claim"})] {
        for viewer in [&mut player, &mut watcher] {
            viewer.send(&refused).await.unwrap();
            told.push(viewer.until("error").await);
        }
    }
    told.push(json!(player.rejoin(server).await.state));
    let commitment = &watcher.state.game.as_ref().unwrap().commitment;
    for path in [format!("/api/rooms/{code}"), format!("/api/games/{}", &commitment[..32])] {
        told.push(json!(fetch(server, "GET", &path, &tokens[0], Value::Null).await));
    }
    let page = server.request("GET", &format!("/r/{code}"), &[], "").await.unwrap();
    told.push(json!(str::from_utf8(page.body()).unwrap().replace(&code, "")));
    comparable(json!(told))
}

#[tokio::test]
async fn mazes_that_differ_only_in_untouched_edges_look_the_same() {
    let server = Server::start();
    let (tokens, [one, other]) = ([token(&server).await, token(&server).await], twins());
    let first = transcript(&server, &tokens, &one).await;
    assert_eq!(first[3]["wall"], json!([[2, 0], [3, 0]]));
    assert_eq!(first, transcript(&server, &tokens, &other).await);
    assert_eq!(server.log(), "");
}

#[tokio::test]
async fn leaving_a_race_early_shows_no_wall_of_anyone_elses() {
    let server = Server::start();
    let options = json!({"mode": "race", "seed": "lantern"});
    let mut racers = Viewer::start_game(&server, &options, 3).await.unwrap();
    racers[0].say("resign").await;
    racers[0].until("state").await;
    while play_turn(&mut racers[1..2]).await.next.is_some() {}
    let own = racers[1].view.unwrap().walls;
    racers[2].view.as_mut().unwrap().walls = own | EdgeSet::of(Edge(Cell(6, 0), Cell(6, 1)));
    play_turn(&mut racers[2..]).await;

    let code = racers[0].state.code.clone();
    for (racer, known) in racers.iter().zip([EdgeSet::EMPTY, own]) {
        let watching = Viewer::join(&server, &code, &racer.token, true).await.unwrap();
        for (viewer, known) in [(racer.rejoin(&server).await, known), (watching, EdgeSet::EMPTY)] {
            let game = viewer.state.game.unwrap();
            assert_eq!(game.walls.into_iter().collect::<EdgeSet>(), known);
            assert_eq!(game.history.is_empty(), known.is_empty());
            assert_eq!(viewer.state.result, None);
        }
    }
    racers[2].say("resign").await;
    loop {
        let message = json!(racers[0].receive().await.unwrap());
        match message["type"].as_str().unwrap() {
            "ended" => break assert_eq!(message["result"]["winner"], 1),
            kind => assert!(["roster", "standings"].contains(&kind), "{message}"),
        }
    }
}
