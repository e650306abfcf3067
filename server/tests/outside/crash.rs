use std::{collections::HashMap, time::Duration};

use anyhow::Result;
use futures_util::future::join_all;
use memory_maze_bench::{Api, Viewer};
use memory_maze_protocol::{Moved, PastTurn, Phase};
use serde_json::json;
use tokio::time;

use crate::{
    process::{Server, Storage},
    support::*,
};

/// One pair of players, and every move that either has seen in each of their rooms.
#[derive(Default)]
struct Pair {
    tokens: Vec<String>,
    current: Option<String>,
    seen: HashMap<String, Vec<Moved>>,
}

impl Pair {
    /// Plays duel after duel until the server goes.
    async fn play(&mut self, api: &Api) -> Result<()> {
        while self.tokens.len() < 2 {
            self.tokens.push(api.guest().await?.token);
        }
        loop {
            let code = match self.current.clone() {
                Some(code) => code,
                None => self
                    .current
                    .insert(api.room(&self.tokens[0], &json!({"mode": "duel"})).await?)
                    .clone(),
            };
            let mut viewers = Vec::new();
            for token in &self.tokens {
                viewers.push(Viewer::join(api, &code, token, false).await?);
            }
            if viewers[0].state.phase == Phase::Lobby {
                // Either of them may have been ready before the crash, so one `ready` can start it.
                let waiting = viewers
                    .iter_mut()
                    .filter(|viewer| !viewer.state.players[usize::from(viewer.seat())].ready);
                for viewer in waiting {
                    viewer.send(&json!({"type": "ready"})).await?;
                }
                for viewer in &mut viewers {
                    viewer.wait_for(|message| json!(message)["type"] == "started").await?;
                }
            }
            while let Some(mover) = viewers.iter_mut().find(|viewer| viewer.is_on_turn()) {
                mover.send_careful_move().await?;
                let told = join_all(viewers.iter_mut().map(Viewer::wait_for_move)).await;
                self.seen.entry(code.clone()).or_default().extend(told.iter().flatten().cloned());
                told.into_iter().collect::<Result<Vec<_>>>()?;
            }
            self.current = None;
        }
    }

    /// Returns how many sightings were checked.
    async fn check(&self, api: &Api) -> usize {
        for (code, seen) in &self.seen {
            let history = Viewer::join(api, code, &self.tokens[0], true)
                .await
                .unwrap()
                .state
                .game
                .unwrap()
                .history;
            assert!(
                history.iter().all(|turn| matches!(turn, PastTurn::Moved(_))),
                "a turn was lost"
            );
            for moved in seen {
                assert_eq!(
                    history.get(moved.turn as usize - 1),
                    Some(&PastTurn::Moved(moved.clone()))
                );
            }
        }
        self.seen.values().map(Vec::len).sum()
    }
}

pub async fn kill_under_load(storage: Storage, kills: u32) {
    let mut server = Server::with(&storage, &["--rate-limits", "off"]);
    let mut pairs: Vec<Pair> = (0..24).map(|_| Pair::default()).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut killed, mut checked) = (0, 0);
    while killed < kills || checked < 1000 {
        let api = (*server).clone();
        let kill = async {
            time::sleep(Duration::from_millis(random.u64(20..400))).await;
            server.kill();
        };
        patiently(async {
            tokio::join!(kill, join_all(pairs.iter_mut().map(|pair| pair.play(&api))))
        })
        .await;
        server.restart();
        checked +=
            join_all(pairs.iter().map(|pair| pair.check(&server))).await.iter().sum::<usize>();
        for pair in &mut pairs {
            pair.seen.retain(|code, _| Some(code) == pair.current.as_ref());
        }
        killed += 1;
    }
}

#[tokio::test]
async fn random_kills_under_load_lose_no_move_that_a_client_saw() {
    kill_under_load(Storage::new(), 8).await;
}

#[tokio::test]
#[ignore = "long"]
async fn a_hundred_kills_lose_no_move() {
    kill_under_load(Storage::new(), 100).await;
}

#[tokio::test]
async fn sigterm_tells_the_players_exits_cleanly_and_costs_no_turn() {
    let mut server = Server::start();
    let mut viewers = duel(&server).await;
    play_turn(&mut viewers).await;
    server.signal("-TERM");
    for viewer in &mut viewers {
        assert_eq!(closing(&mut viewer.socket).await.1, 1012);
    }
    assert!(server.wait().success());
    server.restart();

    viewers.sort_by_key(Viewer::is_on_turn);
    let mut waiting = viewers[0].rejoin(&server).await;
    let clock = json!(waiting.state.game.as_ref().unwrap().clock);
    assert_eq!(clock, json!({"remaining_ms": 45_000, "running": false, "interrupted": true}));
    let mover = viewers[1].rejoin(&server).await;
    assert_eq!(waiting.until("resumed").await["clock"]["remaining_ms"], 45_000);
    assert_eq!(play_turn(&mut [waiting, mover]).await.turn, 2);
}
