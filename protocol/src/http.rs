//! The bodies of HTTP requests and replies.

use serde::{Deserialize, Serialize};

use crate::{Game, GameResult, Mode, Phase, Player, Seat, Settings};

/// `POST /api/players` and `PATCH /api/players/me`. Without a name, the server makes one up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct NameRequest {
    pub name: Option<String>,
}

/// The reply of `GET` and `PATCH /api/players/me`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Identity {
    pub id: String,
    pub name: String,
}

/// The reply of `POST /api/players`. The token is shown this once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guest {
    pub player: Identity,
    pub token: String,
}

/// `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct RoomRequest {
    pub mode: Mode,
    /// Duels: 1 to 600, 45 by default.
    pub move_seconds: Option<i64>,
    /// Practice and races: 1 to 64 characters, random by default.
    pub seed: Option<String>,
    /// Races: 1 to 3600, 900 by default.
    pub time_limit_seconds: Option<i64>,
    /// Practice: play today's maze.
    pub daily: Option<bool>,
}

impl RoomRequest {
    pub fn new(mode: Mode) -> Self {
        Self { mode, move_seconds: None, seed: None, time_limit_seconds: None, daily: None }
    }
}

/// The reply of `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomCreated {
    pub code: String,
}

/// The reply of `GET /api/rooms/CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomSummary {
    pub code: String,
    pub mode: Mode,
    pub phase: Phase,
    pub players: Vec<Player>,
    pub settings: Settings,
}

/// The reply of `GET /api/games/ID?seat=0`: a finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    pub id: String,
    pub mode: Mode,
    pub settings: Settings,
    pub players: Vec<Player>,
    /// Whose board `game` is, in a race.
    pub seat: Seat,
    pub game: Game,
    pub result: GameResult,
    /// Seconds since 1970, UTC.
    pub ended_at: i64,
}
