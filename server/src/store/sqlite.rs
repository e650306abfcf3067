//! SQLite: one file, one serving process.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use rusqlite::{CachedStatement, Connection, OpenFlags, types::ValueRef};
use uuid::Uuid;

use super::{
    checkpoint,
    journal::Journal,
    sql::{self, Append, Row, Sql, Value},
};

pub struct Sqlite {
    connection: Connection,
    /// Read on first use, which only the writer ever makes.
    journal: Option<Journal>,
}

/// Creates the database's file and folder if need be, and keeps other servers off it.
pub fn lock(path: &Path) -> Result<File> {
    let mut options = OpenOptions::new();
    options.create(true).append(true);
    // The file holds the mazes of games under way.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let open_lock = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        options.open(path)?;
        options.open(path.canonicalize()?.with_added_extension("lock"))
    };
    let lock = open_lock().with_context(|| {
        format!(
            "the user {} cannot write to {}. Make that user the owner of its folder, or choose \
             another place with --database",
            whoami::username().unwrap_or_else(|_| "that runs memory-maze".into()),
            path.display()
        )
    })?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock the database"),
        Err(TryLockError::WouldBlock) => bail!(
            "another memory-maze is using {}. Stop it, or choose another file with --database",
            path.display()
        ),
    }
}

impl Sqlite {
    pub fn connect(path: &Path) -> Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(Duration::from_secs(5))?;
        connection.set_prepared_statement_cache_capacity(128);
        // FULL syncs at every commit; with NORMAL a power cut can undo one.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY",
        )?;
        connection.pragma_update(None, "wal_autocheckpoint", checkpoint::LOG_PAGES)?;
        Ok(Self { connection, journal: None })
    }

    fn bind(&self, sql: &str, params: &[Value]) -> Result<CachedStatement<'_>> {
        // To SQLite `$2` is a name and `?2` a position.
        let mut statement = self.connection.prepare_cached(&sql.replace('$', "?"))?;
        for (index, param) in (1..).zip(params) {
            let value = match param {
                Value::Null => ValueRef::Null,
                Value::Integer(number) => ValueRef::Integer(*number),
                Value::Real(number) => ValueRef::Real(*number),
                Value::Text(text) => ValueRef::Text(text.as_bytes()),
                Value::Blob(bytes) => ValueRef::Blob(bytes),
            };
            statement.raw_bind_parameter(index, value)?;
        }
        Ok(statement)
    }

    pub fn each_row(
        &self,
        sql: &str,
        params: &[Value],
        take: &mut dyn FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.bind(sql, params)?;
        let columns = statement.column_count();
        let read = |value: ValueRef<'_>| match value {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(number) => Value::Integer(number),
            ValueRef::Real(number) => Value::Real(number),
            ValueRef::Text(text) => Value::Text(String::from_utf8_lossy(text).into()),
            ValueRef::Blob(bytes) => Value::Blob(bytes.into()),
        };
        let rows = statement.raw_query();
        let mut rows =
            rows.mapped(|row| (0..columns).map(|at| row.get_ref(at).map(read)).collect());
        rows.try_for_each(|row| take(row?))
    }

    /// Moves every room's events out of the journal.
    pub fn settle_journal(&mut self) -> Result<()> {
        self.with_journal(|journal, db| journal.settle(db, 0, usize::MAX))
    }

    /// After a failure the journal is read afresh, since it may be ahead of the file.
    fn with_journal<T>(
        &mut self,
        work: impl FnOnce(&mut Journal, &mut dyn Sql) -> Result<T>,
    ) -> Result<T> {
        let mut journal = self.journal.take().map_or_else(|| Journal::recover(self), Ok)?;
        let outcome = work(&mut journal, self)?;
        self.journal = Some(journal);
        Ok(outcome)
    }
}

impl Sql for Sqlite {
    fn execute(&mut self, sql: &str, params: &[Value]) -> Result<u64> {
        Ok(self.bind(sql, params)?.raw_execute()? as u64)
    }

    fn query(&mut self, sql: &str, params: &[Value]) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.each_row(sql, params, &mut |row| {
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        Ok(self.connection.execute_batch(sql)?)
    }

    fn begin(&mut self) -> Result<()> {
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    /// No room can be taken over: only this process serves the file, and it has one task a room.
    fn append(&mut self, appends: &[Append]) -> Result<Vec<Uuid>> {
        self.with_journal(|journal, db| journal.append(db, appends)).map(|()| Vec::new())
    }

    fn logged(&mut self, room: Uuid) -> Result<Vec<(i64, Vec<u8>)>> {
        let mut runs = sql::settled_events(self, room)?;
        runs.extend(self.with_journal(|journal, _| Ok(journal.unsettled(room)))?);
        runs.sort_by_key(|(position, _)| *position);
        Ok(runs)
    }

    fn forget_log(&mut self, room: Uuid) -> Result<()> {
        sql::forget_settled_events(self, room)?;
        self.with_journal(|journal, _| {
            journal.forget(room);
            Ok(())
        })
    }
}
