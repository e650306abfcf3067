//! What a host does about an abusive player.

use anyhow::Result;
use memory_maze_game::PlayerId;
use unicode_normalization::UnicodeNormalization;

use super::{
    players,
    sql::{Sql, params},
};
use crate::name::Name;

/// A player's new name, or None if they were removed.
pub type Ruling = (PlayerId, Option<String>);

/// Up to 50 players whose name holds this text, whatever its letter case, the newest first.
pub fn find(db: &mut dyn Sql, text: &str) -> Result<Vec<(PlayerId, String)>> {
    // Compared here, since the two databases fold letter case differently.
    let fold = |text: &str| text.nfkc().collect::<String>().to_lowercase();
    let (wanted, mut found, mut before) = (fold(text.trim()), Vec::new(), PlayerId::max());
    while found.len() < 50 {
        let sql = "SELECT id, name FROM players WHERE id < $1 ORDER BY id DESC LIMIT 10000";
        let page: Vec<(PlayerId, String)> = db.all(sql, params![before])?;
        let Some(&(last, _)) = page.last() else { break };
        before = last;
        found.extend(page.into_iter().filter(|(_, name)| fold(name).contains(&wanted)));
    }
    found.truncate(50);
    Ok(found)
}

/// Renames the player, or with no name removes them. Returns whether there was such a player.
pub fn rule(db: &mut dyn Sql, player: PlayerId, name: Option<&Name>) -> Result<bool> {
    db.exclude_others("moderations")?;
    db.execute("INSERT INTO moderations (player) VALUES ($1)", params![player])?;
    match name {
        Some(name) => players::rename(db, player, name),
        None => players::delete(db, player),
    }
}

/// The rulings after this number, and the number of the last.
pub fn since(db: &mut dyn Sql, number: i64) -> Result<(Vec<Ruling>, i64)> {
    let rows: Vec<(i64, PlayerId, Option<String>)> = db.all(
        "SELECT number, player, name FROM moderations LEFT JOIN players ON id = player
         WHERE number > $1 ORDER BY number",
        params![number],
    )?;
    let last = rows.last().map_or(number, |row| row.0);
    Ok((rows.into_iter().map(|(_, player, name)| (player, name)).collect(), last))
}
