//! What the server sends over a room's socket.

use serde::{Deserialize, Serialize};

use crate::{
    Clock, Game, GameResult, Mode, Moved, Phase, Player, Reaction, Refusal, Seat, Settings,
    Standing, TimedOut,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// Answers `hello`, and comes again whenever seats shift or the room was reloaded.
    State(Box<State>),
    /// Who is here, and the lobby's settings. Changes in quick succession are merged.
    Roster(Roster),
    /// A game has begun: the room's first, or a rematch.
    Started {
        seq: u32,
        game: Game,
    },
    Moved(Moved),
    TimedOut(TimedOut),
    /// The clock runs again after an outage.
    Resumed {
        clock: Clock,
    },
    /// A race's progress, best first. Changes in quick succession are merged.
    Standings {
        standings: Vec<Standing>,
    },
    Ended {
        seq: u32,
        result: GameResult,
    },
    Reacted {
        seat: Seat,
        reaction: Reaction,
    },
    /// With the clock as it stands, for a client that slept while messages waited for it.
    Pong {
        clock: Option<Clock>,
    },
    /// To the sender alone; nothing changed. Only `unavailable` and `removed` come unasked.
    Error(Refusal),
}

/// All that one viewer may know of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    pub seq: u32,
    pub code: String,
    pub mode: Mode,
    pub phase: Phase,
    /// Null for a spectator.
    pub you: Option<Seat>,
    pub players: Vec<Player>,
    pub spectators: u32,
    pub settings: Settings,
    pub game: Option<Game>,
    /// Best first. Empty in a duel and in the lobby.
    pub standings: Vec<Standing>,
    pub result: Option<GameResult>,
    /// Names the web page that this server holds, so that an older page knows to reload.
    pub build: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Roster {
    pub players: Vec<Player>,
    pub spectators: u32,
    pub settings: Settings,
}
