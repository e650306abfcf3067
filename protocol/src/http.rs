//! The HTTP bodies about rooms and finished games.

use serde::{Deserialize, Serialize};

use crate::{BotLevel, Game, GameResult, Mode, Phase, Player, RatingChange, Seat, Settings};

/// `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct RoomRequest {
    pub mode: Mode,
    /// Duels: 1 to 600, 45 by default.
    pub move_seconds: Option<i64>,
    /// Duels: the bot takes seat 1, and is always ready.
    pub bot: Option<BotLevel>,
    /// Practice and races: 1 to 64 characters, random by default.
    pub seed: Option<String>,
    /// Races: 1 to 3600, 900 by default.
    pub time_limit_seconds: Option<i64>,
    /// Practice: play today's maze.
    pub daily: Option<bool>,
}

impl RoomRequest {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            move_seconds: None,
            bot: None,
            seed: None,
            time_limit_seconds: None,
            daily: None,
        }
    }
}

/// The reply of `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomCreated {
    pub code: String,
}

/// The reply of `GET /api/rooms/CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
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
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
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
    /// In seat order, for a quick match that was won. Null for a player who has been deleted.
    pub ratings: Vec<Option<RatingChange>>,
    /// Seconds since 1970, UTC.
    pub ended_at: i64,
}
