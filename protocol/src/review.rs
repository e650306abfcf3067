//! The engine's opinion of a finished game.

use serde::{Deserialize, Serialize};

use crate::Step;

/// The reply of `GET /api/games/ID/review`. It uses only what was known at each move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// The position before each turn, and then the last one.
    pub positions: Vec<ReviewedPosition>,
    /// Up to three, in the order of play.
    pub key_moves: Vec<KeyMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedPosition {
    /// For each of the 84 edges in ascending order, its chance of being a wall, in percent.
    pub wall_percents: Vec<u8>,
    /// For each pawn, how many more moves a careful player would need on average.
    pub moves_to_go: Vec<f32>,
    /// The move that was made from here. Null for a timeout, and for the last position.
    pub played: Option<ReviewedMove>,
}

/// `choice` and `luck` are in points of winning chance in a duel, and in moves otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// The chance that the plan would hit a wall, in percent.
    pub risk_percent: u8,
    pub preferred: Advice,
    /// What the plan gave away against `preferred`: 0 if too little to tell, otherwise negative.
    pub choice: f32,
    /// How much better the plan turned out than could be expected.
    pub luck: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    pub steps: Vec<Step>,
    pub double_chance: bool,
    pub risk_percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyMove {
    pub turn: u32,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    BadChoice,
    BadLuck,
    GoodLuck,
}
