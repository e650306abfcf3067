//! What the players have seen.

use std::{cell::RefCell, collections::BTreeMap, time::Instant};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Wait {
    /// From when a move was due until the opponent has it.
    Opponent,
    /// From when a racer's move, or one against a bot, was due until its own player has it.
    Reply,
    /// From when a move was due until a spectator has it.
    Spectator,
    /// From a player's move until the bot's.
    Bot,
    /// From losing a socket until the game can be played again.
    Reconnection,
    Replay,
    History,
    Leaderboard,
}

#[derive(Default)]
pub struct Counts {
    /// In milliseconds.
    pub waits: BTreeMap<Wait, Vec<f64>>,
    pub moves: u32,
    pub games: u32,
    pub errors: u32,
}

#[derive(Default)]
pub struct Tally(RefCell<Counts>);

impl Tally {
    pub fn waited(&self, wait: Wait, since: Instant) {
        let counts = &mut *self.0.borrow_mut();
        counts.waits.entry(wait).or_default().push(since.elapsed().as_secs_f64() * 1e3);
        counts.moves += u32::from(matches!(wait, Wait::Opponent | Wait::Reply));
    }

    pub fn game_ended(&self) {
        self.0.borrow_mut().games += 1;
    }

    pub fn failed(&self, error: &anyhow::Error) {
        let errors = &mut self.0.borrow_mut().errors;
        *errors += 1;
        if *errors <= 3 {
            eprintln!("error: {error:#}");
        }
    }

    pub fn moves(&self) -> u32 {
        self.0.borrow().moves
    }

    pub fn forget_timings(&self) {
        self.0.replace_with(|counts| Counts { errors: counts.errors, ..Counts::default() });
    }

    pub fn take(&self) -> Counts {
        self.0.take()
    }
}
