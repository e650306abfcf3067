//! Finished games.

use anyhow::Result;
use memory_maze_game::Room;
use uuid::Uuid;

use super::{
    rooms,
    sql::{Sql, params},
};

pub struct StoredGame {
    pub room: Room,
    /// Milliseconds since 1970.
    pub ended_at: i64,
}

pub fn insert(db: &mut dyn Sql, id: Uuid, record: Vec<u8>) -> Result<()> {
    let sql = "INSERT INTO games (id, ended_at, record) SELECT $1, ms, $2 FROM db_time";
    db.execute(sql, params![id, record]).map(drop)
}

pub fn find(db: &mut dyn Sql, id: Uuid) -> Result<Option<StoredGame>> {
    let sql = "SELECT ended_at, record FROM games WHERE id = $1";
    let Some((ended_at, record)) = db.first::<(i64, Vec<u8>)>(sql, params![id])? else {
        return Ok(None);
    };
    let Ok(mut room) = Room::restore(&record, 0) else {
        tracing::error!("the record of game {id} is damaged");
        return Ok(None);
    };
    rooms::complete(db, &mut room)?;
    Ok(Some(StoredGame { room, ended_at }))
}
