//! What a client sends over a room's socket.

use serde::{Deserialize, Serialize};

use crate::{Reaction, Step};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first frame.
    Hello(Hello),
    /// Starts a duel once both players have sent it, and practice at once.
    Ready,
    /// Starts a race. Only the host may.
    Start(Start),
    Move(Move),
    Resign,
    /// Wins a duel that the opponent has left.
    Claim,
    Ping,
    /// Gives up a seat in the lobby. If the host leaves, the next player becomes the host.
    Leave,
    /// The host removes the player with this id from the lobby, for good.
    Remove {
        player: String,
    },
    /// The host changes a duel's clock in the lobby. Everyone must be `ready` again.
    SetClock {
        move_seconds: i64,
    },
    /// A new duel starts once both players have sent it. From a race's host, it reopens the lobby.
    Rematch,
    React {
        reaction: Reaction,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    pub protocol: u32,
    #[serde(default)]
    pub token: String,
    /// Watch, and take no seat.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub spectate: bool,
}

/// What is given here replaces what the room was made with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct Start {
    pub seed: Option<String>,
    pub time_limit_seconds: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    /// The number of the turn that this move was planned for.
    pub turn: i64,
    pub steps: Vec<Step>,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub double_chance: bool,
}
