//! The rules of Memory Maze. Nothing here does I/O: time and randomness are passed in.

mod board;
pub mod bot;
mod classic;
mod countdown;
mod event;
mod grid;
mod maze;
mod plan;
mod play;
mod room;
mod rules;
mod secret;
mod view;

pub use self::{
    board::Board,
    classic::Classic,
    event::{CorruptLog, Event, Opening},
    grid::EdgeSet,
    maze::Maze,
    plan::Plan,
    room::{Change, Notice, Room},
    rules::{Opponent, Rules, Seed, Source},
    secret::{Entropy, Secret},
    view::View,
};

/// Milliseconds on a clock that only runs forward, from any origin.
pub type Millis = u64;

/// Days since 1970, UTC.
pub type Day = u32;

pub type PlayerId = uuid::Uuid;

/// Stands in a bot's seat. No guest has this id.
const BOT: PlayerId = PlayerId::from_u128(1);
