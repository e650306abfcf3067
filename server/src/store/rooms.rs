//! Rooms and their logs.

use anyhow::Result;
use memory_maze_game::{CorruptLog, Event, PlayerId, Room};
use memory_maze_protocol::{ErrorCode, Phase, Refusal};
use uuid::Uuid;

use super::{
    clock,
    nodes::{self, Node, NodeId},
    players,
    sql::{Sql, params},
};
use crate::code::Code;

const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;
pub const MONTH: i64 = 31 * DAY;

/// The right to write a room's log, which lasts until the room is loaded again.
#[derive(Clone, Copy)]
pub struct Claim {
    pub room: Uuid,
    pub code: Code,
    pub node: Option<NodeId>,
    pub epoch: i64,
    /// Where the next bytes go.
    pub position: i64,
}

pub struct Loaded {
    pub claim: Claim,
    pub room: Room,
}

/// How a phase is stored, and how many minutes a room in it may go unvisited.
pub fn stored(phase: Option<Phase>) -> (&'static str, i64) {
    match phase {
        Some(Phase::Lobby) => ("lobby", HOUR),
        Some(Phase::Playing) => ("playing", DAY),
        Some(Phase::Ended) => ("ended", MONTH),
        None => ("closed", MONTH),
    }
}

pub fn unknown_room() -> Refusal {
    ErrorCode::RoomNotFound.because("No room has that code. Check it, or ask for a new link.")
}

pub fn closed_room() -> Refusal {
    ErrorCode::RoomNotFound
        .because("That room has closed: everyone left, or it stood empty too long.")
}

pub fn private_room() -> Refusal {
    ErrorCode::RoomNotFound.because("That is someone's daily maze, private until the day is over.")
}

pub fn count_open(db: &mut dyn Sql, creator: PlayerId) -> Result<u32> {
    let sql = "SELECT COUNT(*) FROM rooms WHERE creator = $1 AND phase IN ('lobby', 'playing')";
    Ok(db.scalar(sql, params![creator])?.unwrap_or(0))
}

pub fn create(db: &mut dyn Sql, creator: PlayerId, opened: &Event) -> Result<Code> {
    let (phase, lifetime) = stored(Some(Phase::Lobby));
    loop {
        let code = Code::random();
        let inserted = db.execute(
            "INSERT INTO rooms (id, code, creator, phase, snapshot, expires)
             VALUES ($1, $2, $3, $4, $5, (SELECT minutes FROM service_clock) + $6)
             ON CONFLICT DO NOTHING",
            params![Uuid::now_v7(), code.as_str(), creator, phase, opened.to_log(), lifetime],
        )?;
        if inserted > 0 {
            return Ok(code);
        }
    }
}

pub enum Found {
    Here(Box<Loaded>),
    Elsewhere(Node),
    Nowhere(Refusal),
}

/// Loads a room to host it, unless another live node does. No earlier load can write to it
/// afterwards. `node` is this one, if it is in a cluster.
pub fn claim(db: &mut dyn Sql, code: Code, node: Option<NodeId>) -> Result<Found> {
    if node.is_some()
        && let Some(owner) = hold_still(db, code)?.filter(|owner| Some(owner.id) != node)
    {
        return Ok(Found::Elsewhere(owner));
    }
    let sql = "UPDATE rooms SET epoch = epoch + 1, owner = $2 WHERE code = $1";
    db.execute(sql, params![code.as_str(), node])?;
    Ok(match load(db, code)? {
        Ok(loaded) => {
            Found::Here(Box::new(Loaded { claim: Claim { node, ..loaded.claim }, ..loaded }))
        }
        Err(refusal) => {
            db.execute("UPDATE rooms SET owner = NULL WHERE code = $1", params![code.as_str()])?;
            Found::Nowhere(refusal)
        }
    })
}

/// The room, and the node that hosts it if one does.
/// Only the writer sees a room's latest events, so even this runs through `Store::write`.
pub fn look_at(db: &mut dyn Sql, code: Code) -> Result<Result<(Room, Option<Node>), Refusal>> {
    let owner = hold_still(db, code)?;
    Ok(load(db, code)?.map(|loaded| (loaded.room, owner)))
}

/// Keeps every other transaction off the room, and returns the live node that hosts it.
fn hold_still(db: &mut dyn Sql, code: Code) -> Result<Option<Node>> {
    let sql = "UPDATE rooms SET epoch = epoch WHERE code = $1 RETURNING owner";
    let owner = db.scalar::<Option<NodeId>>(sql, params![code.as_str()])?;
    nodes::if_alive(db, owner.flatten())
}

pub(super) fn load(db: &mut dyn Sql, code: Code) -> Result<Result<Loaded, Refusal>> {
    let found = db.first::<(Uuid, i64, i64, Option<Vec<u8>>)>(
        "SELECT rooms.id, epoch, base, COALESCE(snapshot, record)
         FROM rooms LEFT JOIN games ON games.id = game WHERE code = $1",
        params![code.as_str()],
    )?;
    let Some((id, epoch, base, snapshot)) = found else { return Ok(Err(unknown_room())) };
    let Some(snapshot) = snapshot else { return Ok(Err(closed_room())) };
    let restored = splice(snapshot, base, db.logged(id)?)
        .and_then(|(log, position)| Ok((Room::restore(&log, 0)?, position)));
    let Ok((mut room, position)) = restored else {
        tracing::error!("the log of room {id} is damaged");
        return Ok(Err(ErrorCode::RoomNotFound.because("That room's stored game is damaged.")));
    };
    complete(db, &mut room)?;
    Ok(Ok(Loaded { claim: Claim { room: id, code, node: None, epoch, position }, room }))
}

/// Fills in what no log holds.
pub fn complete(db: &mut dyn Sql, room: &mut Room) -> Result<()> {
    if room.is_private() {
        room.set_today(clock::today(db)?);
    }
    players::name_seats(db, room)
}

/// Extends `log`, which ends at `position`, by whatever part of each run lies beyond it.
fn splice(
    mut log: Vec<u8>,
    mut position: i64,
    runs: Vec<(i64, Vec<u8>)>,
) -> Result<(Vec<u8>, i64), CorruptLog> {
    for (start, bytes) in runs {
        let overlap = usize::try_from(position - start).map_err(|_| CorruptLog)?;
        let new = bytes.get(overlap..).unwrap_or_default();
        log.extend_from_slice(new);
        position += new.len() as i64;
    }
    Ok((log, position))
}

/// Lets any node load the room, and starts the wait for its expiry afresh.
pub fn release(db: &mut dyn Sql, claim: Claim, phase: Phase) -> Result<()> {
    db.execute(
        "UPDATE rooms SET owner = NULL, expires = (SELECT minutes FROM service_clock) + $3
         WHERE id = $1 AND epoch = $2",
        params![claim.room, claim.epoch, stored(Some(phase)).1],
    )
    .map(drop)
}

/// The codes of rooms that have gone unvisited for too long. Each comes up again in ten minutes,
/// so that one which cannot be dealt with holds up no others.
pub fn take_expired(db: &mut dyn Sql, most: u32) -> Result<Vec<String>> {
    db.column(
        "UPDATE rooms SET expires = (SELECT minutes FROM service_clock) + 10
         WHERE id IN (SELECT id FROM rooms
             WHERE expires <= (SELECT minutes FROM service_clock) LIMIT $1)
         RETURNING code",
        params![most],
    )
}

/// Frees the code of a room that has nothing left to settle, and says whether it had none.
pub fn delete_if_finished(db: &mut dyn Sql, code: Code) -> Result<bool> {
    let sql = "DELETE FROM rooms WHERE code = $1 AND (phase = 'closed'
        OR phase = 'ended' AND NOT EXISTS (SELECT 1 FROM nodes WHERE nodes.id = owner)) RETURNING id";
    let deleted = db.scalar(sql, params![code.as_str()])?;
    Ok(deleted.map(|room| db.forget_log(room)).transpose()?.is_some())
}
