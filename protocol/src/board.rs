//! The board, and what has been revealed on it.

use serde::{Deserialize, Serialize};

/// A player's place in a room, from 0.
pub type Seat = u8;

/// `[row, column]`, from 0. Row 0 is the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell(pub u8, pub u8);

/// The two cells that an edge parts, the lesser first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", schema(value_type = Vec<u8>))]
pub struct Edge(pub Cell, pub Cell);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Up,
    Left,
    Down,
    Right,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
}

impl Cell {
    /// The cell one step away, unless that is off a board of `size` by `size`.
    pub fn neighbour(self, step: Step, size: u8) -> Option<Self> {
        let Self(row, column) = self;
        let to = match step {
            Step::Up => Self(row.checked_sub(1)?, column),
            Step::Left => Self(row, column.checked_sub(1)?),
            Step::Down => Self(row.checked_add(1)?, column),
            Step::Right => Self(row, column.checked_add(1)?),
        };
        (to.0 < size && to.1 < size).then_some(to)
    }
}

impl Edge {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self(a.min(b), a.max(b))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    /// From 1. Outside duels each player counts their own turns.
    pub number: u32,
    pub seat: Seat,
    /// The turn's time in a duel, the race's time in a race, null in practice.
    pub remaining_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pawn {
    pub at: Cell,
    pub start: Cell,
    pub goal: Cell,
    pub double_chances: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moved {
    pub seq: u32,
    pub turn: u32,
    pub seat: Seat,
    /// The cells entered, in order.
    pub walked: Vec<Cell>,
    /// The wall that ended the move and sent the pawn home.
    pub wall: Option<Edge>,
    pub at: Cell,
    pub double_chance: bool,
    pub next: Option<Turn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimedOut {
    pub seq: u32,
    pub turn: u32,
    pub seat: Seat,
    pub next: Option<Turn>,
}

/// How one turn ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PastTurn {
    Moved(Moved),
    TimedOut(TimedOut),
}

/// All that one viewer may know of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    /// Counts the games played in this room, from 1.
    pub round: u32,
    pub turn: Option<Turn>,
    /// In seat order in a duel; otherwise the viewer's own pawn, or none for a race's spectator.
    pub pawns: Vec<Pawn>,
    pub walls: Vec<Edge>,
    pub explored: Vec<Edge>,
    /// The hex SHA-256 of `NONCE:FIRST_SEAT:BITS`.
    pub commitment: String,
    pub history: Vec<PastTurn>,
    /// Null in practice and after the end.
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    pub remaining_ms: u32,
    /// False after an outage, until `resumed`.
    pub running: bool,
    /// Whether an outage has reset this clock since the last turn ended.
    pub interrupted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Goal,
    Resigned,
    Left,
    Abandoned,
    TimeLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub seat: Seat,
    pub finished: bool,
    pub resigned: bool,
    pub moves: u32,
    pub walls_hit: u32,
}

/// How a game ended, and its secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    pub winner: Option<Seat>,
    pub reason: Reason,
    pub walls: Vec<Edge>,
    pub shortest_route: u32,
    pub first_seat: Seat,
    pub nonce: String,
    /// Null for a daily maze until its day is over.
    pub seed: Option<String>,
    /// Best first. Empty in a duel.
    pub standings: Vec<Standing>,
    /// The id of the game's replay. Null if nobody moved.
    pub replay: Option<String>,
}
