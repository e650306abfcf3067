//! The HTTP bodies of the modes played alone.

use serde::{Deserialize, Serialize};

use crate::{Edge, Step};

/// The reply of `GET /api/classic`. The run goes from `[0,0]` to the opposite corner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassicMaze {
    pub size: u8,
    pub seed: String,
    /// The inner walls.
    pub walls: Vec<Edge>,
    /// Runs under different versions cannot be compared.
    pub rules_version: u32,
}

/// `POST /api/classic/results`. Blocked attempts are not steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassicRun {
    pub size: i64,
    pub seed: String,
    pub steps: Vec<Step>,
}

/// The reply of `POST /api/classic/results`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassicScore {
    pub steps: u32,
    pub shortest_route: u32,
    pub extra_steps: u32,
}

/// Fewer moves is better, and then fewer walls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    pub moves: u32,
    pub walls_hit: u32,
}

/// The reply of `GET /api/practice/best`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeBest {
    /// Null until the player has escaped from this maze in practice.
    pub best: Option<Score>,
}

/// The reply of `GET /api/daily`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Daily {
    /// Days since 1970, UTC.
    pub day: u32,
    pub next_in_seconds: u32,
    /// The player's first attempt that day, which is the one that counts.
    pub attempt: Option<DailyAttempt>,
    /// Everyone's scores, by rising `moves`. Empty until the player's own attempt has ended.
    pub spread: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyAttempt {
    /// The code of its room.
    pub code: String,
    pub ended: bool,
    /// Null unless the player escaped.
    pub score: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    /// Null for those who gave up.
    pub moves: Option<u32>,
    pub players: u32,
}
