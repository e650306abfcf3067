//! Three nodes, 500 rated duels at a time, and faults at random.

use std::{cell::Cell, collections::HashMap, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use futures_util::future::join_all;
use memory_maze_bench::{Api, Viewer};
use memory_maze_protocol::{ErrorCode, Pairing, PastTurn, Phase, Refusal, Replay, ServerMessage};
use serde_json::json;
use tokio::{task, time};

use crate::{
    nodes::{Node, nodes},
    support::*,
};

const DUELS: usize = 500;
/// A player who hears nothing for this long reconnects, as the page does.
const SILENCE: Duration = Duration::from_secs(15);

/// What one player was told of one room.
#[derive(Default)]
struct Transcript {
    turns: Vec<PastTurn>,
    replay: Option<String>,
}

impl Transcript {
    /// A `state` must go on from what was seen, with nothing dropped or changed.
    fn catch_up(&mut self, viewer: &Viewer) {
        let history = viewer.state.game.as_ref().map_or(&[][..], |game| &game.history);
        assert!(history.starts_with(&self.turns), "room {} has two histories", viewer.state.code);
        self.turns = history.into();
    }
}

struct Player<'a> {
    apis: &'a [Api],
    token: String,
    rooms: HashMap<String, Transcript>,
}

impl Player<'_> {
    fn any_node(&self) -> &Api {
        &self.apis[fastrand::usize(..self.apis.len())]
    }

    async fn play_until(&mut self, calm: &Cell<bool>) {
        while !calm.get() {
            let asking = time::timeout(
                SILENCE,
                self.any_node().call::<Pairing>("POST", "/api/quick", &self.token, &()),
            );
            match asking.await {
                Ok(Ok(Pairing { code: Some(code), .. })) => {
                    while self.visit(&code).await.is_err() {
                        time::sleep(Duration::from_millis(fastrand::u64(250..1500))).await;
                    }
                }
                Ok(Ok(_)) => {}
                _ => time::sleep(Duration::from_secs(1)).await,
            }
        }
    }

    /// One connection. Ok once the game is over, or will never begin.
    async fn visit(&mut self, code: &str) -> Result<()> {
        let mut viewer =
            match time::timeout(SILENCE, Viewer::join(self.any_node(), code, &self.token, false))
                .await?
            {
                Err(error)
                    if error
                        .downcast_ref()
                        .is_some_and(|it: &Refusal| it.code == ErrorCode::RoomNotFound) =>
                {
                    return Ok(());
                }
                joined => joined?,
            };
        let transcript = self.rooms.entry(code.into()).or_default();
        transcript.catch_up(&viewer);
        let mut prompted = true;
        while viewer.state.phase != Phase::Ended {
            if prompted && viewer.state.phase == Phase::Lobby {
                viewer.send(&json!({"type": "ready"})).await?;
            } else if prompted && viewer.is_on_turn() {
                time::sleep(Duration::from_millis(fastrand::u64(500..2000))).await;
                viewer.send_careful_move().await?;
            }
            let heard = time::timeout(SILENCE, viewer.receive()).await;
            if heard.is_err() && viewer.state.phase == Phase::Lobby {
                viewer.send(&json!({"type": "leave"})).await?;
            }
            prompted = true;
            match heard?? {
                ServerMessage::State(_) => transcript.catch_up(&viewer),
                ServerMessage::Moved(moved) => transcript.turns.push(PastTurn::Moved(moved)),
                ServerMessage::TimedOut(missed) => {
                    transcript.turns.push(PastTurn::TimedOut(missed))
                }
                ServerMessage::Started { .. } => {}
                _ => prompted = false,
            }
        }
        transcript.replay = viewer.state.result.context("no result")?.replay;
        Ok(())
    }
}

fn inflict_faults(nodes: &mut [Node]) {
    let mut random = fastrand::Rng::with_seed(1);
    // Each kind twice: once within a lease, and once past it.
    let mut faults: Vec<_> = (0..5).flat_map(|kind| [(kind, 1..4), (kind, 7..12)]).collect();
    random.shuffle(&mut faults);
    for (fault, lengths) in faults {
        let pause = |seconds| std::thread::sleep(Duration::from_secs(seconds));
        pause(random.u64(4..9));
        let (node, length) = (&mut nodes[random.usize(..3)], random.u64(lengths));
        println!(
            "{} for {length} s",
            ["kill", "SIGTERM", "freeze", "cut off", "database down"][fault]
        );
        let postgres = Arc::clone(node.storage.postgres.as_ref().unwrap());
        match fault {
            0 => node.server.kill(),
            1 => node.signal("-TERM"),
            2 => node.signal("-STOP"),
            3 => node.cut_off(true),
            _ => postgres.stop().unwrap(),
        }
        pause(length);
        match fault {
            0 | 1 => node.server.restart(),
            2 => node.signal("-CONT"),
            3 => node.cut_off(false),
            _ => postgres.start().unwrap(),
        }
    }
}

#[tokio::test]
#[ignore = "long"]
async fn under_random_faults_every_room_has_one_history_and_every_game_is_rated_once() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let mut nodes = nodes::<3>();
    let apis: Vec<Api> = nodes.iter().map(|node| (*node.server).clone()).collect();
    let mut players = Vec::new();
    for _ in 0..2 * DUELS {
        players.push(Player { apis: &apis, token: token(&apis[0]).await, rooms: HashMap::new() });
    }
    let calm = Cell::new(false);
    let faults = async {
        let nodes = task::spawn_blocking(move || {
            inflict_faults(&mut nodes);
            nodes
        });
        let nodes = nodes.await.unwrap();
        calm.set(true);
        nodes
    };
    let (nodes, _) =
        tokio::join!(faults, join_all(players.iter_mut().map(|player| player.play_until(&calm))));

    let (mut games, mut turns) = (HashMap::new(), 0);
    for player in &players {
        let (mut rating, mut played) = (1500, Vec::new());
        for transcript in player.rooms.values().filter(|it| !it.turns.is_empty()) {
            let id = transcript.replay.as_ref().expect("a game never ended");
            let replay: Replay = apis[0].get(&format!("/api/games/{id}"), "").await.unwrap();
            assert_eq!(replay.game.history, transcript.turns);
            assert!(
                transcript.turns.iter().all(|turn| matches!(turn, PastTurn::Moved(_))),
                "a turn was charged"
            );
            turns += transcript.turns.len();
            *games.entry(id).or_insert(0) += 1;
            played.push(id);
        }
        // Each game starts from the rating that the last one left.
        let history = get(&apis[1], "/api/players/me/games", &player.token).await;
        for game in history["games"].as_array().unwrap().iter().rev() {
            assert_eq!(game["rating"]["before"], rating);
            rating = game["rating"]["after"].as_i64().unwrap();
        }
        let shown = get(&apis[2], "/api/players/me", &player.token).await["rating"].take();
        assert!(played.is_empty() || shown["points"] == rating && shown["games"] == played.len());
    }
    println!("{} games and {turns} sightings of a move checked", games.len());
    assert!(games.len() >= DUELS && games.values().all(|&players| players == 2));
    assert_eq!(nodes[0].storage.number("SELECT COUNT(*) FROM games"), games.len() as i64);
}
