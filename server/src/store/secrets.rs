//! Random keys that last as long as the database.

use anyhow::{Context, Result};

use super::sql::{Sql, params};

/// The key of this name, which the first caller makes.
pub fn key(db: &mut dyn Sql, name: &str) -> Result<Vec<u8>> {
    db.execute(
        "INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        params![name, rand::random::<[u8; 32]>().to_vec()],
    )?;
    db.scalar("SELECT value FROM secrets WHERE name = $1", params![name])?.context("a key is gone")
}
