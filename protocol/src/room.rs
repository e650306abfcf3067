//! A room and the people in it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Duel,
    Practice,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    /// A duel's time for each move.
    pub move_seconds: Option<u32>,
    /// A race's whole time.
    pub time_limit_seconds: Option<u32>,
    /// Whether somebody typed the seed, and so may know the maze.
    pub known_maze: bool,
    /// For a daily maze, its day: days since 1970, UTC.
    pub daily: Option<u32>,
    /// The bot in seat 1, if there is one.
    pub bot: Option<BotLevel>,
    /// Whether this is a quick match, whose result changes ratings. Its rematch is not.
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    Medium,
    Hard,
}

/// A seated player. Seat 0 is the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    /// All zeros, once the game is over, for a player who has been deleted.
    pub id: String,
    /// Empty for a player who has been deleted.
    pub name: String,
    pub ready: bool,
    pub connected: bool,
    /// Games won in this room.
    pub wins: u32,
    /// Whether this player has asked for a rematch.
    pub rematch: bool,
    /// How soon the opponent may `claim` against this player, as things stand: 0 is now.
    pub forfeit_in_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    GoodLuck,
    Nice,
    Ouch,
    Wow,
    GoodGame,
}
