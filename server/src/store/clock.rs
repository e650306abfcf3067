//! Time as the database tells it, on which every node agrees.

use anyhow::{Context, Result};
use memory_maze_game::Day;

use super::sql::Sql;

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// Milliseconds since 1970.
pub fn now(db: &mut dyn Sql) -> Result<i64> {
    db.scalar("SELECT ms FROM db_time", &[])?.context("the database has no clock")
}

pub fn today(db: &mut dyn Sql) -> Result<Day> {
    Ok(Day::try_from(now(db)? / DAY_MS)?)
}

/// Counts a minute of service, unless one was counted just now.
pub fn tick_service_clock(db: &mut dyn Sql) -> Result<()> {
    db.execute(
        "UPDATE service_clock SET minutes = minutes + 1, ticked_at = (SELECT ms FROM db_time)
         WHERE ABS((SELECT ms FROM db_time) - ticked_at) >= 59000",
        &[],
    )
    .map(drop)
}

/// A write that changes nothing that matters, but must reach the disk.
pub fn check_writable(db: &mut dyn Sql) -> Result<()> {
    db.execute("UPDATE service_clock SET checks = checks + 1", &[]).map(drop)
}
