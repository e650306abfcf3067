//! A thread's connection to the database, replaced after any failure.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use crossbeam_channel::Receiver;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{Database, sql::Sql};

/// After two failures in a row, jobs are refused for this long instead of each trying the database.
/// A single one may be its own job's fault, and must not cost the others.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(200);
const COMPLAINT_INTERVAL: Duration = Duration::from_secs(10);

/// Does its work and returns the answer unsent. Dropping either one tells the caller that it failed.
pub type Query = Box<dyn FnOnce(&mut dyn Sql) -> Result<Answer> + Send>;
pub type Answer = Box<dyn FnOnce() + Send>;

pub fn query<T: Send + 'static>(
    work: impl FnOnce(&mut dyn Sql) -> Result<T> + Send + 'static,
) -> (Query, oneshot::Receiver<T>) {
    let (reply, answer) = oneshot::channel();
    let query: Query = Box::new(|db| {
        let outcome = work(db)?;
        Ok(Box::new(|| drop(reply.send(outcome))))
    });
    (query, answer)
}

pub struct Worker {
    database: Database,
    connection: Option<Box<dyn Sql>>,
    failures_in_a_row: u32,
    failed_at: Instant,
}

impl Worker {
    pub fn new(database: &Database) -> Self {
        Self {
            database: database.clone(),
            connection: None,
            failures_in_a_row: 0,
            failed_at: Instant::now(),
        }
    }

    /// A failure drops the connection, which also rolls back whatever it had begun.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Option<T> {
        if self.failures_in_a_row > 1 && self.failed_at.elapsed() < PAUSE_AFTER_FAILURE {
            return None;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.connection.take_if(|db| db.has_closed());
            let mut db = self.connection.take().map_or_else(|| self.database.connect(false), Ok)?;
            let outcome = work(&mut *db)?;
            (self.connection, self.failures_in_a_row) = (Some(db), 0);
            Ok(outcome)
        }));
        let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("a query panicked")));
        outcome.inspect_err(|error| self.fail(error)).ok()
    }

    fn fail(&mut self, error: &anyhow::Error) {
        (self.failed_at, self.failures_in_a_row) =
            (Instant::now(), self.failures_in_a_row.saturating_add(1));
        static COMPLAINED_AT: Mutex<Option<Instant>> = Mutex::new(None);
        let mut complained_at = COMPLAINED_AT.lock();
        if complained_at.is_none_or(|at| at.elapsed() > COMPLAINT_INTERVAL) {
            *complained_at = Some(self.failed_at);
            tracing::error!("the database failed, so games pause until it is back: {error:#}");
        }
    }

    pub fn answer(mut self, queue: &Receiver<Query>) {
        for query in queue {
            if let Some(answer) = self.attempt(query) {
                answer();
            }
        }
    }
}
