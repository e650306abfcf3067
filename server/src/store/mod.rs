//! Storage. Queries are plain functions over `Sql`; `Store` runs them on its own threads.

mod checkpoint;
pub mod clock;
pub mod copy;
mod database;
pub mod games;
pub mod history;
mod journal;
pub mod milestone;
pub mod moderation;
pub mod nodes;
pub mod players;
mod postgres;
mod postgres_url;
pub mod ratings;
pub mod rooms;
pub mod scores;
pub mod secrets;
pub mod seekers;
pub mod sql;
mod sqlite;
#[cfg(test)]
mod tests;
mod worker;
mod writer;

use std::{any::Any, thread};

use anyhow::Result;
use crossbeam_channel::{Sender, bounded};
use memory_maze_protocol::{ErrorCode, Refusal};
use tokio::{runtime::Handle, sync::oneshot};

pub use self::{database::Database, worker::Worker};
use self::{
    sql::{Append, Sql},
    worker::Query,
    writer::Write,
};

const SQLITE_READERS: usize = 2;
const POSTGRES_CONNECTIONS: usize = 8;
/// Past this many waiting jobs, more are refused rather than queued.
const QUEUE: usize = 32_768;

pub struct Store {
    writes: Sender<Write>,
    reads: Sender<Query>,
    /// PostgreSQL runs transactions side by side, so there only appends go through the writer.
    writes_in_parallel: bool,
    _checkpoints: Option<Sender<()>>,
    _lock: Box<dyn Any + Send + Sync>,
}

/// The database failed. A write that ends this way may or may not have been stored.
#[derive(Debug, PartialEq)]
pub struct Unavailable;

impl From<Unavailable> for Refusal {
    fn from(_: Unavailable) -> Self {
        ErrorCode::Unavailable.because(
            "The server cannot save games right now. Nothing is lost, and play resumes when it can.",
        )
    }
}

impl Store {
    /// Blocks while it locks and migrates the database.
    pub fn open(database: &Database, shared: bool, runtime: &Handle) -> Result<Self> {
        let lock = database.lock(shared)?;
        database.migrate()?;
        let (writes, write_queue) = bounded(QUEUE);
        let (reads, read_queue) = bounded(QUEUE);
        let (worker, runtime) = (Worker::new(database), runtime.clone());
        let thread = |name: &str| thread::Builder::new().name(name.into());
        thread("store-writer").spawn(move || writer::run(worker, &write_queue, &runtime))?;
        let writes_in_parallel = matches!(database, Database::Postgres(_));
        for _ in 0..if writes_in_parallel { POSTGRES_CONNECTIONS } else { SQLITE_READERS } {
            let (worker, queue) = (Worker::new(database), read_queue.clone());
            thread("store-reader").spawn(move || worker.answer(&queue))?;
        }
        let _checkpoints = match database {
            Database::Sqlite(path) => Some(checkpoint::start(path)?),
            Database::Postgres(_) => None,
        };
        Ok(Self { writes, reads, writes_in_parallel, _checkpoints, _lock: lock })
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (query, answer) = worker::query(work);
        self.reads.try_send(query).map_err(|_| Unavailable)?;
        answer.await.map_err(|_| Unavailable)
    }

    /// Reads one row by its key. On SQLite that costs less in the next group than the wake-up of a
    /// thread to read it would.
    pub async fn look_up<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        if self.writes_in_parallel { self.read(work).await } else { self.write(work).await }
    }

    /// Runs `work` in a transaction, and returns once that is durable.
    /// An `Err` from it may undo others' work too, so an expected refusal belongs in `T`.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        if self.writes_in_parallel {
            return self.read(|db| db.in_transaction(work)).await;
        }
        let (query, answer) = worker::query(work);
        self.writes.try_send(Write::Query(query)).map_err(|_| Unavailable)?;
        answer.await.map_err(|_| Unavailable)
    }

    /// Returns once the bytes are durable, or with false if the room has been taken over.
    pub async fn append(&self, append: Append) -> Result<bool, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.writes.try_send(Write::Append(append, reply)).map_err(|_| Unavailable)?;
        answer.await.map_err(|_| Unavailable)
    }
}
