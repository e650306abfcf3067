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

/// After a failure, jobs are refused for this long instead of each trying the database again.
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
    failed_at: Option<Instant>,
}

impl Worker {
    pub fn new(database: &Database) -> Self {
        Self { database: database.clone(), connection: None, failed_at: None }
    }

    /// A failure drops the connection, which also rolls back whatever it had begun.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Option<T> {
        if self.failed_at.is_some_and(|at| at.elapsed() < PAUSE_AFTER_FAILURE) {
            return None;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.connection.take_if(|db| db.has_closed());
            let mut db = self.connection.take().map_or_else(|| self.database.connect(false), Ok)?;
            let outcome = work(&mut *db)?;
            self.connection = Some(db);
            Ok(outcome)
        }));
        let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("a query panicked")));
        outcome.inspect_err(|error| self.fail(error)).ok()
    }

    fn fail(&mut self, error: &anyhow::Error) {
        self.failed_at = Some(Instant::now());
        static COMPLAINED_AT: Mutex<Option<Instant>> = Mutex::new(None);
        let mut complained_at = COMPLAINED_AT.lock();
        if complained_at.is_none_or(|at| at.elapsed() > COMPLAINT_INTERVAL) {
            *complained_at = self.failed_at;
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
