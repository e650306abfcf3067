//! Finished games, and what the engine has said of them.

use anyhow::{Context, Result};
use memory_maze_game::{PlayerId, Room};
use memory_maze_protocol::RatingChange;
use uuid::Uuid;

use super::{
    clock, rooms,
    sql::{Sql, params},
};

pub struct StoredGame {
    pub number: i64,
    pub room: Room,
    /// Milliseconds since 1970.
    pub ended_at: i64,
}

/// Returns the game's number.
pub fn insert(db: &mut dyn Sql, id: Uuid, record: Vec<u8>) -> Result<i64> {
    let sql =
        "INSERT INTO games (id, ended_at, record) SELECT $1, ms, $2 FROM db_time RETURNING number";
    db.scalar(sql, params![id, record])?.context("a game was not stored")
}

/// Does nothing for a player who was deleted during the game.
pub fn add_to_history(
    db: &mut dyn Sql,
    player: PlayerId,
    game: i64,
    rating: Option<RatingChange>,
) -> Result<()> {
    db.execute(
        "INSERT INTO participations (player, game, rating_before, rating_after)
         SELECT id, $2, $3, $4 FROM players WHERE id = $1",
        params![player, game, rating.map(|it| it.before), rating.map(|it| it.after)],
    )
    .map(drop)
}

pub fn find(db: &mut dyn Sql, id: Uuid) -> Result<Option<StoredGame>> {
    let sql = "SELECT number, ended_at, record FROM games WHERE id = $1";
    let Some(mut game) = db.first(sql, params![id])?.and_then(restore) else { return Ok(None) };
    rooms::complete(db, &mut game.room)?;
    Ok(Some(game))
}

pub fn restore((number, ended_at, record): (i64, i64, Vec<u8>)) -> Option<StoredGame> {
    let room = Room::restore(&record, 0);
    let room = room.inspect_err(|_| tracing::error!("the record of game {number} is damaged"));
    Some(StoredGame { number, room: room.ok()?, ended_at })
}

/// Deletes up to `most` games that ended over `days` ago, and returns how many.
pub fn delete_old(db: &mut dyn Sql, days: u32, most: u32) -> Result<usize> {
    let limit = clock::now(db)? - i64::from(days) * clock::DAY_MS;
    let sql = "SELECT number, ended_at, record FROM games ORDER BY number LIMIT $1";
    let mut oldest: Vec<(i64, i64, Vec<u8>)> = db.all(sql, params![most])?;
    oldest.retain(|&(_, ended_at, _)| ended_at < limit);
    for (number, _, record) in &oldest {
        for player in Room::restore(record, 0).iter().flat_map(Room::player_ids) {
            let sql = "DELETE FROM participations WHERE player = $1 AND game = $2";
            db.execute(sql, params![player, *number])?;
        }
        db.execute("DELETE FROM games WHERE number = $1", params![*number])?;
    }
    Ok(oldest.len())
}

pub fn rating_change(
    db: &mut dyn Sql,
    player: PlayerId,
    game: i64,
) -> Result<Option<RatingChange>> {
    let row = db.first(
        "SELECT rating_before, rating_after FROM participations
         WHERE player = $1 AND game = $2 AND rating_after IS NOT NULL",
        params![player, game],
    )?;
    Ok(row.map(|(before, after)| RatingChange { before, after }))
}

pub fn analysis(db: &mut dyn Sql, subject: Vec<u8>) -> Result<Option<Vec<u8>>> {
    db.scalar("SELECT analysis FROM analyses WHERE subject = $1", params![subject])
}

/// It is kept for as long as `game` is.
pub fn keep_analysis(
    db: &mut dyn Sql,
    subject: Vec<u8>,
    game: i64,
    analysis: Vec<u8>,
) -> Result<()> {
    db.execute(
        "INSERT INTO analyses (subject, game, analysis) SELECT $1, number, $3 FROM games
         WHERE number = $2 ON CONFLICT (subject) DO UPDATE SET analysis = excluded.analysis",
        params![subject, game, analysis],
    )
    .map(drop)
}
