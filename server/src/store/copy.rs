//! Copies of a whole SQLite database: a backup, or the move to PostgreSQL.

use std::path::{self, Path};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::{
    Database,
    postgres::Postgres,
    sql::{Sql, params},
    sqlite::Sqlite,
};

/// The copy is of one moment, even while a server is writing, and appears whole or not at all.
pub fn back_up(database: &Database, to: &Path) -> Result<()> {
    ensure!(matches!(database, Database::Sqlite(_)), "back up PostgreSQL with pg_dump");
    let to = path::absolute(to)?;
    ensure!(!to.exists(), "{} exists already. Choose another name", to.display());
    let mut db = database.connect(true)?;
    let mut write = || -> Result<()> {
        let copy = NamedTempFile::new_in(to.parent().unwrap_or(&to))?;
        db.execute(
            "VACUUM INTO $1",
            params![copy.path().to_str().context("its name is not UTF-8")?],
        )?;
        copy.as_file().sync_all()?;
        Ok(copy.persist_noclobber(&to).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", to.display()))
}

/// Returns how many rows were copied. Neither database may be in use, and the source is not changed.
pub fn move_to_postgres(from: &Database, to: &Database) -> Result<u64> {
    let (Database::Sqlite(path), Database::Postgres(url)) = (from, to) else {
        bail!("--database must be the SQLite file, and --to a postgres:// URL");
    };
    from.connect_beside_server()?;
    let _locks = (from.lock(false)?, to.lock(false)?);
    to.migrate()?;
    let (mut source, mut target) = (Sqlite::connect(path)?, Postgres::connect(url, true)?);
    let used = (&mut target as &mut dyn Sql)
        .scalar::<i64>("SELECT 1 FROM players UNION SELECT 1 FROM games LIMIT 1", &[])?;
    ensure!(used.is_none(), "{to} has players or games already. Move to an empty database");

    // Never committed.
    source.begin()?;
    source.settle_journal()?;
    // In the order of their making, so that each comes after those that it refers to.
    let tables: Vec<String> = (&mut source as &mut dyn Sql).column(
        "SELECT name FROM sqlite_schema WHERE type = 'table'
         AND name NOT IN ('migrations', 'journal') AND name NOT LIKE 'sqlite%' ORDER BY rowid",
        &[],
    )?;
    target.script(&format!("BEGIN; TRUNCATE {}", tables.join(", ")))?;
    let mut rows = 0;
    for table in &tables {
        rows += target.copy_in(table, |columns, take| {
            source.each_row(&format!("SELECT {columns} FROM {table}"), &[], take)
        })?;
    }
    for counter in source.query("SELECT name, seq FROM sqlite_sequence", &[])? {
        target.execute("SELECT setval(pg_get_serial_sequence($1, 'number'), $2)", &counter)?;
    }
    target.script("COMMIT; ANALYZE")?;
    Ok(rows)
}
