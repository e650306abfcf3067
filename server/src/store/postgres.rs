//! PostgreSQL, which several nodes can share.

use std::{
    collections::{HashMap, HashSet},
    error::Error,
    pin::pin,
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use bytes::BytesMut;
use crossbeam_channel::{RecvTimeoutError, Sender, bounded};
use futures_util::TryStreamExt;
use tokio::{
    runtime::{self, Runtime},
    task, time,
};
use tokio_postgres::{
    Client, Statement,
    binary_copy::BinaryCopyInWriter,
    types::{IsNull, ToSql, Type, to_sql_checked},
};
use uuid::Uuid;

use super::{
    postgres_url::PostgresUrl,
    sql::{Append, Row, Sql, Value, params},
};

/// Longer than this without an answer is an outage.
pub const PATIENCE: Duration = Duration::from_secs(5);
const LOCK_CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// A frozen or vanished node must soon let go of its locks, and a commit must reach the disk.
const SESSION: &str = "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2;
    SET tcp_keepalives_count = 3; SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";
const IMPATIENT: &str =
    "SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '5s'";

/// `FOR SHARE` makes a takeover wait for this append, and this append see a takeover.
const APPEND: &str = "WITH owned AS (
        SELECT room, position, bytes
        FROM unnest($1::BYTEA[], $2::BIGINT[], $3::BIGINT[], $4::BYTEA[])
            AS appends (room, claimed, position, bytes)
        JOIN rooms ON id = room AND epoch = claimed FOR SHARE OF rooms)
    INSERT INTO events SELECT * FROM owned RETURNING room";

/// One connection, used from a plain thread.
pub struct Postgres {
    client: Client,
    statements: HashMap<String, Statement>,
    patience: Duration,
    runtime: Runtime,
}

impl Postgres {
    /// With `patient`, for a migration or a copy, a query may take any time.
    pub fn connect(url: &PostgresUrl, patient: bool) -> Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let connecting = runtime.block_on(within(PATIENCE, url.config.connect(url.tls.clone())));
        let (client, connection) = connecting.map_err(|error| {
            anyhow!(
                "{error:#}. Check that it is running, and the URL's user and password. For a \
                 certificate that this machine does not trust, add sslrootcert=FILE, or \
                 sslmode=disable on a private network"
            )
        })?;
        runtime.spawn(connection);
        let patience = if patient { Duration::MAX } else { PATIENCE };
        let mut db = Self { client, statements: HashMap::new(), patience, runtime };
        db.script(&format!("{SESSION}; {}", if patient { "" } else { IMPATIENT }))?;
        Ok(db)
    }

    fn wait<T>(&self, work: impl Future<Output = Result<T, tokio_postgres::Error>>) -> Result<T> {
        self.runtime.block_on(within(self.patience, work))
    }

    fn prepare(&mut self, sql: &str) -> Result<Statement> {
        if !self.statements.contains_key(sql) {
            self.statements.insert(sql.into(), self.wait(self.client.prepare(sql))?);
        }
        Ok(self.statements[sql].clone())
    }

    /// Adds to `table` every row that `source` passes to the function that it is given.
    pub fn copy_in(
        &mut self,
        table: &str,
        source: impl FnOnce(&str, &mut dyn FnMut(Row) -> Result<()>) -> Result<()>,
    ) -> Result<u64> {
        let shape = self.prepare(&format!("SELECT * FROM {table}"))?;
        let (names, types): (Vec<_>, Vec<_>) =
            shape.columns().iter().map(|column| (column.name(), column.type_().clone())).unzip();
        let sink = self.wait(self.client.copy_in(&format!("COPY {table} FROM STDIN BINARY")))?;
        let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
        source(&names.join(", "), &mut |row| self.wait(writer.as_mut().write_raw(&row)))?;
        self.wait(writer.finish())
    }
}

async fn within<T>(
    patience: Duration,
    work: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T> {
    Ok(time::timeout(patience, work).await.map_err(|_| anyhow!("PostgreSQL did not answer"))??)
}

impl Sql for Postgres {
    fn execute(&mut self, sql: &str, params: &[Value]) -> Result<u64> {
        let statement = self.prepare(sql)?;
        self.wait(self.client.execute_raw(&statement, params))
    }

    fn query(&mut self, sql: &str, params: &[Value]) -> Result<Vec<Row>> {
        let statement = self.prepare(sql)?;
        let rows: Vec<_> = self
            .wait(async { self.client.query_raw(&statement, params).await?.try_collect().await })?;
        rows.iter().map(|row| (0..row.len()).map(|index| read(row, index)).collect()).collect()
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.wait(self.client.batch_execute(sql))
    }

    fn begin(&mut self) -> Result<()> {
        self.script("BEGIN")
    }

    fn exclude_others(&mut self, from: &str) -> Result<()> {
        self.execute("SELECT pg_advisory_xact_lock(1, hashtext($1))", params![from]).map(drop)
    }

    fn has_closed(&mut self) -> bool {
        // One turn to read the socket, and one to act on it.
        self.runtime.block_on(async {
            task::yield_now().await;
            task::yield_now().await;
        });
        self.client.is_closed()
    }

    fn appends_alone(&self) -> bool {
        true
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Uuid>> {
        let rooms: Vec<&[u8]> = appends.iter().map(|each| &each.room.as_bytes()[..]).collect();
        let epochs: Vec<i64> = appends.iter().map(|each| each.epoch).collect();
        let positions: Vec<i64> = appends.iter().map(|each| each.position).collect();
        let bytes: Vec<&[u8]> = appends.iter().map(|each| &each.bytes[..]).collect();
        let statement = self.prepare(APPEND)?;
        let stored =
            self.wait(self.client.query(&statement, &[&rooms, &epochs, &positions, &bytes]))?;
        let stored: HashSet<&[u8]> =
            stored.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?;
        Ok(appends
            .iter()
            .map(|each| each.room)
            .filter(|room| !stored.contains(&room.as_bytes()[..]))
            .collect())
    }
}

fn read(row: &tokio_postgres::Row, index: usize) -> Result<Value> {
    Ok(match *row.columns()[index].type_() {
        Type::INT8 => row.try_get::<_, Option<i64>>(index)?.into(),
        Type::INT4 => row.try_get::<_, Option<i32>>(index)?.into(),
        Type::FLOAT8 => row.try_get::<_, Option<f64>>(index)?.into(),
        Type::BYTEA => row.try_get::<_, Option<Vec<u8>>>(index)?.into(),
        _ => row.try_get::<_, Option<String>>(index)?.into(),
    })
}

impl ToSql for Value {
    fn to_sql(
        &self,
        kind: &Type,
        out: &mut BytesMut,
    ) -> Result<IsNull, Box<dyn Error + Sync + Send>> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) => number.to_sql_checked(kind, out),
            Self::Real(number) => number.to_sql_checked(kind, out),
            Self::Text(text) => text.to_sql_checked(kind, out),
            Self::Blob(bytes) => bytes.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

/// Keeps others off the database until the result is dropped; if `shared`, all but other nodes of a
/// cluster. The lock lasts as long as its connection, so a thread takes it again after an outage.
pub fn lock(url: &PostgresUrl, shared: bool) -> Result<Sender<()>> {
    let mut holder = Some(take_lock(url, shared)?);
    let (guard, dropped) = bounded::<()>(0);
    let url = url.clone();
    thread::Builder::new().name("store-lock".into()).spawn(move || {
        while dropped.recv_timeout(LOCK_CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if holder.as_mut().is_none_or(|db| db.script("SELECT").is_err()) {
                drop(holder.take());
                holder = take_lock(&url, shared).ok();
            }
        }
    })?;
    Ok(guard)
}

fn take_lock(url: &PostgresUrl, shared: bool) -> Result<Postgres> {
    let mut db = Postgres::connect(url, false).with_context(|| format!("cannot open {url}"))?;
    // The wait is for the connection of a process that was killed a moment ago.
    let kind = if shared { "_shared" } else { "" };
    if db
        .script(&format!(
            "SET lock_timeout = '1s'; SELECT pg_advisory_lock{kind}(0, hashtext('memory-maze'))"
        ))
        .is_err()
    {
        bail!(
            "another memory-maze is using {url}. Stop it, or give every node its own --advertise"
        );
    }
    Ok(db)
}
