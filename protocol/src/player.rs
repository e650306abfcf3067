//! The HTTP bodies about players: identity, ratings and history.

use serde::{Deserialize, Serialize};

use crate::{Mode, Reason, Seat, Settings, Standing};

/// `POST /api/players` and `PATCH /api/players/me`. Without a name, the server makes one up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct NameRequest {
    pub name: Option<String>,
}

/// The reply of `PATCH /api/players/me`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Identity {
    pub id: String,
    pub name: String,
}

/// The reply of `POST /api/players` and `POST /api/transfers/redeem`. The token is shown this once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guest {
    pub player: Identity,
    pub token: String,
}

/// The reply of `GET /api/players/me`, and a line of the leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Profile {
    pub id: String,
    pub name: String,
    /// Null until the player has finished a quick match.
    pub rating: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    pub points: i32,
    pub games: u32,
    /// Whether it rests on enough recent games to be on the leaderboard.
    pub established: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

/// The reply of `GET /api/leaderboard`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leaderboard {
    /// The best 100 established ratings.
    pub players: Vec<Profile>,
}

/// The reply of `POST /api/quick`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pairing {
    /// The room to join. If it is null, ask again at once to go on waiting.
    pub code: Option<String>,
    pub others_waiting: u32,
}

/// The reply of `GET /api/players/me/games`, the latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History {
    pub games: Vec<PastGame>,
    /// What to send as `before` for the next page, if there is one.
    pub next: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastGame {
    /// The id of its replay.
    pub id: String,
    pub mode: Mode,
    pub settings: Settings,
    pub seat: Seat,
    pub seats: u32,
    /// In a duel. Empty for a player who has been deleted.
    pub opponent: Option<String>,
    pub winner: Option<Seat>,
    pub reason: Reason,
    /// Outside duels.
    pub standing: Option<Standing>,
    /// From 1, for a player who reached the goal outside a duel.
    pub rank: Option<u32>,
    pub rating: Option<RatingChange>,
    /// Seconds since 1970, UTC.
    pub ended_at: i64,
}

/// The reply of `POST /api/transfers`: a code that gives another device this identity, once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Transfer {
    pub code: String,
    pub expires_in_seconds: u32,
}

/// `POST /api/transfers/redeem`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Redemption {
    pub code: String,
}
