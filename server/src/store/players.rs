//! Guests and their tokens.

use anyhow::Result;
use memory_maze_game::{PlayerId, Room};

use super::{
    rooms::MONTH,
    sql::{Sql, params},
};
use crate::{name::Name, token::Credential};

pub fn create(db: &mut dyn Sql, credential: &Credential, name: &Name) -> Result<()> {
    db.execute(
        "INSERT INTO players (id, name, expires) SELECT $1, $2, minutes + $3 FROM service_clock",
        params![credential.player, name.as_str(), MONTH],
    )?;
    add_token(db, credential)
}

pub fn add_token(db: &mut dyn Sql, Credential { player, hash }: &Credential) -> Result<()> {
    let sql = "INSERT INTO tokens (player, hash) VALUES ($1, $2)";
    db.execute(sql, params![*player, hash.to_vec()]).map(drop)
}

/// The name of the player whom this credential proves.
pub fn authenticate(db: &mut dyn Sql, credential: &Credential) -> Result<Option<String>> {
    db.scalar(
        "SELECT name FROM tokens JOIN players ON id = player WHERE player = $1 AND hash = $2",
        params![credential.player, credential.hash.to_vec()],
    )
}

pub fn rename(db: &mut dyn Sql, player: PlayerId, name: &Name) -> Result<bool> {
    let sql = "UPDATE players SET name = $2 WHERE id = $1";
    Ok(db.execute(sql, params![player, name.as_str()])? > 0)
}

/// Their games stay, without their name. Returns whether there was such a player.
pub fn delete(db: &mut dyn Sql, player: PlayerId) -> Result<bool> {
    Ok(db.execute("DELETE FROM players WHERE id = $1", params![player])? > 0)
}

/// Replaces any earlier code of the player's.
pub fn offer_transfer(
    db: &mut dyn Sql,
    player: PlayerId,
    hash: Vec<u8>,
    seconds: u32,
) -> Result<()> {
    db.execute(
        "INSERT INTO transfers (player, hash, expires_at)
         SELECT id, $2, (SELECT ms FROM db_time) + $3 FROM players WHERE id = $1
         ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = excluded.expires_at",
        params![player, hash, seconds * 1000],
    )
    .map(drop)
}

/// Uses up a transfer code, and returns whose it was.
pub fn take_transfer(db: &mut dyn Sql, hash: Vec<u8>) -> Result<Option<PlayerId>> {
    db.scalar(
        "DELETE FROM transfers WHERE hash = $1 AND expires_at > (SELECT ms FROM db_time)
         RETURNING player",
        params![hash],
    )
}

pub fn name_seats(db: &mut dyn Sql, room: &mut Room) -> Result<()> {
    for player in room.player_ids().collect::<Vec<_>>() {
        let name =
            db.scalar::<String>("SELECT name FROM players WHERE id = $1", params![player])?;
        room.set_name(player, &name.unwrap_or_default());
    }
    Ok(())
}

/// A guest who has played never expires.
pub fn keep(db: &mut dyn Sql, player: PlayerId) -> Result<()> {
    let sql = "UPDATE players SET expires = NULL WHERE id = $1 AND expires IS NOT NULL";
    db.execute(sql, params![player]).map(drop)
}

/// Returns how many were deleted.
pub fn delete_expired(db: &mut dyn Sql, most: u32) -> Result<u64> {
    db.execute(
        "DELETE FROM players WHERE id IN (SELECT id FROM players
         WHERE expires <= (SELECT minutes FROM service_clock) LIMIT $1)",
        params![most],
    )
}
