//! Copies SQLite's write-ahead log into its file a little at a time, off the writer's thread.
//!
//! Only the writer can start the log afresh, and it stalls every room while it copies what is left.

use std::{fs::File, path::Path, thread, time::Duration};

use anyhow::Result;
use crossbeam_channel::{RecvTimeoutError, Sender, bounded};

use super::{Database, worker::Worker};

/// The length of the log, in pages, at which the writer starts it afresh.
pub const LOG_PAGES: i64 = 4000;
const INTERVAL: Duration = Duration::from_millis(200);
const INTERVAL_NEAR_THE_END: Duration = Duration::from_millis(25);

/// Runs until the result is dropped.
pub fn start(path: &Path) -> Result<Sender<()>> {
    // Never closed while the store is open, since that would drop this process's locks on it.
    let file = File::options().append(true).open(path)?;
    let mut worker = Worker::new(&Database::Sqlite(path.into()));
    let (guard, dropped) = bounded(0);
    thread::Builder::new().name("store-checkpoint".into()).spawn(move || {
        let (mut length, mut copied, mut pause) = (0, 0, INTERVAL);
        while dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            let done = worker
                .attempt(|db| db.first::<(i64, i64, i64)>("PRAGMA wal_checkpoint(PASSIVE)", &[]));
            let Some((_, now_length, now_copied)) = done.flatten() else { continue };
            // SQLite syncs only after a checkpoint that caught up, which would leave it to the writer.
            if now_copied != std::mem::replace(&mut copied, now_copied) {
                let _ = file.sync_data();
            }
            let growth = now_length - std::mem::replace(&mut length, now_length);
            let near_the_end = growth > 0 && length + 2 * growth.max(LOG_PAGES / 40) > LOG_PAGES;
            pause = if near_the_end { INTERVAL_NEAR_THE_END } else { INTERVAL };
        }
    })?;
    Ok(guard)
}
