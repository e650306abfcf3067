//! One room's players, who play game after game and come back after an outage.

use std::{
    cell::Cell,
    io,
    pin::pin,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use futures_util::{
    SinkExt,
    future::{join_all, try_join_all},
};
use memory_maze_bench::{Api, Viewer, colyseus};
use memory_maze_game::{Plan, View};
use memory_maze_protocol::{
    ClientMessage, Edge, ErrorCode, Move, Moved, Phase, Refusal, ServerMessage, Step,
};
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::{task, time};

use super::{Hall, tally::Wait};

#[derive(Clone, Copy)]
pub enum Kind {
    Duel { spectators: usize },
    Race { racers: usize },
    Bot,
}

struct Table {
    hall: Rc<Hall>,
    kind: Kind,
    /// When the latest move was due.
    due: Cell<Instant>,
}

/// Returns once the first game has begun, and leaves the players playing.
pub async fn open(hall: Rc<Hall>, kind: Kind) -> Result<()> {
    let table = Rc::new(Table { hall, kind, due: Instant::now().into() });
    let players = table.set_up().await?;
    if let Kind::Duel { spectators } = kind {
        for index in 0..spectators {
            let api = table.server(index);
            let token = api.guest().await?.token;
            let viewer = Viewer::join(api, &players[0].state.code, &token, true).await?;
            task::spawn_local(table.clone().watch(viewer));
        }
    }
    task::spawn_local(table.run(players));
    Ok(())
}

impl Table {
    fn server(&self, index: usize) -> &Api {
        &self.hall.options.servers[index % self.hall.options.servers.len()]
    }

    async fn set_up(&self) -> Result<Vec<Viewer>> {
        let _turn = self.hall.set_ups.acquire().await?;
        let (options, players) = match self.kind {
            Kind::Duel { .. } => (json!({"mode": "duel", "move_seconds": 600}), 2),
            Kind::Race { racers } => (json!({"mode": "race"}), racers),
            Kind::Bot => (json!({"mode": "duel", "move_seconds": 600, "bot": "hard"}), 1),
        };
        if self.hall.options.colyseus {
            return colyseus::start_duel(self.server(0)).await;
        }
        let first = fastrand::usize(..1000);
        let servers: Vec<_> = (0..players).map(|seat| self.server(first + seat)).collect();
        Viewer::start_game_across(&servers, &options).await
    }

    async fn run(self: Rc<Self>, mut players: Vec<Viewer>) {
        loop {
            // A racer has a board of their own; the players of a duel share one.
            let sharing = if matches!(self.kind, Kind::Race { .. }) { 1 } else { players.len() };
            join_all(players.chunks_mut(sharing).map(|board| self.play_through_outages(board)))
                .await;
            self.hall.tally.game_ended();
            if self.hall.options.browse {
                self.browse(&players[0]).await.unwrap_or_else(|error| self.note(&error));
            }
            // Half of the duels have a rematch. The others leave, and new guests take their place.
            let stays = matches!(self.kind, Kind::Duel { spectators } if spectators > 0 || fastrand::bool());
            if !stays || rematch(&mut players).await.is_err() {
                players.clear();
                players = self.persist(async || self.set_up().await).await;
            }
        }
    }

    async fn browse(&self, player: &Viewer) -> Result<()> {
        let id = player.state.result.as_ref().and_then(|result| result.replay.as_deref());
        let replay = format!("/api/games/{}", id.context("the game has no replay")?);
        let pages = [
            (Wait::Replay, replay.as_str()),
            (Wait::History, "/api/players/me/games"),
            (Wait::Leaderboard, "/api/leaderboard"),
        ];
        for (wait, path) in pages {
            let asked = Instant::now();
            self.server(0).get::<IgnoredAny>(path, &player.token).await?;
            self.hall.tally.waited(wait, asked);
        }
        Ok(())
    }

    async fn play_through_outages(&self, board: &mut [Viewer]) {
        while let Err(error) = self.play(board).await {
            self.note(&error);
            let lost = Instant::now();
            for viewer in board.iter_mut() {
                let (code, token) = (&viewer.state.code, &viewer.token);
                *viewer = self.persist(async || self.rejoin(code, token).await).await;
            }
            self.hall.tally.waited(Wait::Reconnection, lost);
        }
    }

    /// Like a load balancer, passes over a node that takes no connections.
    async fn rejoin(&self, code: &str, token: &str) -> Result<Viewer> {
        let first = fastrand::usize(..1000);
        let mut joined = Viewer::join(self.server(first), code, token, false).await;
        for next in 1..self.hall.options.servers.len() {
            if joined.as_ref().is_err_and(|error| error.is::<io::Error>()) {
                joined = Viewer::join(self.server(first + next), code, token, false).await;
            }
        }
        joined
    }

    /// Tries again and again, as a page does.
    async fn persist<T>(&self, attempt: impl AsyncFn() -> Result<T>) -> T {
        loop {
            match attempt().await {
                Ok(done) => return done,
                Err(error) => self.note(&error),
            }
            time::sleep(Duration::from_millis(fastrand::u64(250..1000))).await;
        }
    }

    /// An outage is not an error, but any other refusal is.
    fn note(&self, error: &anyhow::Error) {
        if error
            .downcast_ref()
            .is_some_and(|refusal: &Refusal| refusal.code != ErrorCode::Unavailable)
        {
            self.hall.tally.failed(error);
        }
    }

    async fn play(&self, board: &mut [Viewer]) -> Result<()> {
        while board[0].turn.is_some() {
            if board.iter().any(Viewer::is_on_turn) {
                self.take_turn(board).await?;
            } else {
                let asked = Instant::now();
                board[0].wait_for_move().await?;
                self.hall.tally.waited(Wait::Bot, asked);
            }
        }
        for viewer in board.iter_mut().filter(|viewer| viewer.state.phase != Phase::Ended) {
            viewer.wait_for(|message| matches!(message, ServerMessage::Ended { .. })).await?;
        }
        Ok(())
    }

    async fn take_turn(&self, board: &mut [Viewer]) -> Result<()> {
        // The sockets are read meanwhile, so that heartbeats are answered.
        let listening = board.iter_mut().map(|viewer| viewer.wait_for(|_| false));
        let mut due = pin!(self.hall.pacer.due());
        let due = tokio::select! {
            biased;
            due = &mut due => due,
            failure = async { try_join_all(listening).await } => return failure.map(drop),
        };
        let Some(index) = board.iter().position(Viewer::is_on_turn) else { return Ok(()) };
        board.swap(0, index);
        let (mover, others) = board.split_at_mut(1);
        let mover = &mut mover[0];
        self.due.set(due);
        match (mover.turn, mover.view) {
            (Some(turn), Some(view)) if self.hall.options.endless => {
                let request = wander(&view, turn.number)?;
                if self.hall.options.colyseus {
                    mover.socket.send(colyseus::move_frame(&request)?).await?;
                } else {
                    mover.send(&ClientMessage::Move(request)).await?;
                }
            }
            _ => mover.send_careful_move().await?,
        }
        let hear = async |viewer: &mut Viewer, wait| -> Result<Moved> {
            let moved = viewer.wait_for_move().await?;
            self.hall.tally.waited(wait, due);
            Ok(moved)
        };
        let [opponent] = others else { return hear(mover, Wait::Reply).await.map(drop) };
        let (own, told) = tokio::try_join!(mover.wait_for_move(), hear(opponent, Wait::Opponent))?;
        if own != told {
            self.hall.tally.failed(&anyhow::anyhow!("two players were told {own:?} and {told:?}"));
        }
        Ok(())
    }

    async fn watch(self: Rc<Self>, mut viewer: Viewer) {
        while viewer.wait_for_move().await.is_ok() {
            self.hall.tally.waited(Wait::Spectator, self.due.get());
        }
    }
}

async fn rematch(players: &mut [Viewer]) -> Result<()> {
    for player in players.iter_mut() {
        ensure!(player.state.phase == Phase::Ended, "the last game is not over");
        player.send(&ClientMessage::Rematch).await?;
    }
    for player in players {
        player.wait_for(|message| matches!(message, ServerMessage::Started { .. })).await?;
    }
    Ok(())
}

/// A random walk that keeps off the known walls and the goal.
fn wander(view: &View, turn: u32) -> Result<Move> {
    let (mut at, mut steps) = (view.me.at, Vec::with_capacity(3));
    while steps.len() < 3 {
        let mut choices = Step::ALL;
        fastrand::shuffle(&mut choices);
        let open = choices.into_iter().find_map(|step| {
            let to = at.neighbour(step, 7).filter(|&to| to != view.me.goal)?;
            (!view.walls.contains(Edge::between(at, to))).then_some((step, to))
        });
        let (step, to) = open.context("a cell has no way out")?;
        steps.push(step);
        at = to;
    }
    Ok(Plan::check(&steps, false, &view.me, view.walls)?.for_turn(turn))
}
