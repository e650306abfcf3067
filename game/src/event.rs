//! The stored format: a room's log is its events in postcard, end to end.
//!
//! Postcard writes a variant's position and no field names. So a released variant or struct never
//! changes; a new version of it is a new variant at the end of its enum.

use std::fmt;

use memory_maze_protocol::{Reason, Seat};
use serde::{Deserialize, Serialize};

use crate::{BOT, Plan, PlayerId, Rules, Secret};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The whole of a lobby. It begins every log and every record, and each rematch.
    Opened(Box<Opening>),
    Joined(PlayerId),
    Left {
        seat: Seat,
        barred: bool,
    },
    Configured(Box<Rules>),
    Ready(Seat),
    Started(Box<Secret>),
    /// `elapsed_ms` is the race's time used, and 0 outside races.
    Moved {
        seat: Seat,
        plan: Plan,
        elapsed_ms: u32,
    },
    TimedOut,
    /// A practice run or one racer gave up. A duel's resignation is just its `Ended`.
    Resigned(Seat),
    Ended {
        winner: Option<Seat>,
        #[serde(with = "StoredReason")]
        reason: Reason,
    },
    RematchOffered(Seat),
    /// The room expired, or everyone left its lobby.
    Closed,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub seq: u32,
    pub round: u32,
    pub rules: Rules,
    /// Each seat's player, and their wins in this room.
    pub seats: Vec<(PlayerId, u32)>,
    pub barred: Vec<PlayerId>,
}

/// Fixes the stored order, whatever the wire's `Reason` becomes.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Reason")]
enum StoredReason {
    Goal,
    Resigned,
    Left,
    Abandoned,
    TimeLimit,
}

/// A stored log that cannot be read, or whose events do not follow from each other.
#[derive(Debug, PartialEq)]
pub struct CorruptLog;

impl fmt::Display for CorruptLog {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a stored game is damaged, or was written by a newer version")
    }
}

impl std::error::Error for CorruptLog {}

impl Event {
    /// The first event of a new room.
    pub fn open(rules: Rules, players: &[PlayerId]) -> Self {
        let bot = rules.bot().map(|_| BOT);
        let seats = players.iter().copied().chain(bot).map(|player| (player, 0)).collect();
        Self::Opened(Box::new(Opening { seq: 0, round: 1, rules, seats, barred: Vec::new() }))
    }

    pub fn to_log(&self) -> Vec<u8> {
        let mut log = Vec::new();
        self.append_to(&mut log);
        log
    }

    pub fn append_to(&self, log: &mut Vec<u8>) {
        *log = postcard::to_extend(self, std::mem::take(log)).expect("an event is plain data");
    }

    pub fn read_all(mut log: &[u8]) -> Result<Vec<Self>, CorruptLog> {
        let mut events = Vec::new();
        while !log.is_empty() {
            let (event, rest) = postcard::take_from_bytes(log).map_err(|_| CorruptLog)?;
            events.push(event);
            log = rest;
        }
        Ok(events)
    }
}
