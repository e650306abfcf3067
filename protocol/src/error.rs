//! Why a request or a message was refused.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    BadMessage,
    NotAPlayer,
    NotPlaying,
    StaleTurn,
    NotYourTurn,
    NoDoubleChance,
    WrongLength,
    OffBoard,
    KnownWall,
    UnsupportedProtocol,
    Unauthorized,
    RoomNotFound,
    RoomFull,
    Removed,
    NotAllowed,
    NotFound,
    InvalidValue,
    TooLarge,
    UpgradeRequired,
    RateLimited,
    Unavailable,
}

/// The body of an HTTP failure, and of an `error` message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    pub code: ErrorCode,
    /// A sentence for a person.
    pub message: String,
}

impl ErrorCode {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
