//! The one thread that writes: it gathers the work of all rooms into one transaction.

use std::{
    iter, thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use crossbeam_channel::Receiver;
use tokio::{runtime::Handle, sync::oneshot};

use super::{
    sql::{Append, Sql},
    worker::{Answer, Query, Worker},
};

use crate::telemetry;

/// The least time from one commit's start to the next. A sync costs far more CPU than a move.
const WINDOW: Duration = Duration::from_micros(1500);

pub enum Write {
    Append(Append, oneshot::Sender<bool>),
    Query(Query),
}

pub fn run(mut worker: Worker, queue: &Receiver<Write>, runtime: &Handle) {
    for first in queue {
        let next_commit = Instant::now() + WINDOW;
        let group = iter::once(first).chain(queue.try_iter().take(queue.len())).collect();
        if let Some(answers) = worker.attempt(|db| commit(db, group)) {
            // One wake-up across threads for the whole group, rather than one for each room.
            runtime.spawn(async { answers.into_iter().for_each(|answer| answer()) });
        }
        // Asleep, it is not woken by each arrival. After a quiet spell, the first commits at once.
        thread::sleep(next_commit.saturating_duration_since(Instant::now()));
    }
}

fn commit(db: &mut dyn Sql, group: Vec<Write>) -> Result<Vec<Answer>> {
    let began = Instant::now();
    let answers = if db.appends_alone() {
        write(db, group)
    } else {
        db.in_transaction(|db| write(db, group))
    }?;
    metrics::histogram!(telemetry::COMMIT_SECONDS).record(began.elapsed());
    Ok(answers)
}

fn write(db: &mut dyn Sql, group: Vec<Write>) -> Result<Vec<Answer>> {
    let (mut appends, mut replies, mut answers) = (Vec::new(), Vec::new(), Vec::new());
    for write in group {
        match write {
            Write::Query(query) => answers.push(query(db)?),
            Write::Append(append, reply) => {
                replies.push((append.room, reply));
                appends.push(append);
            }
        }
    }
    if !appends.is_empty() {
        let taken_over = db.append(&appends)?;
        answers.push(Box::new(move || {
            for (room, reply) in replies {
                let _ = reply.send(!taken_over.contains(&room));
            }
        }));
    }
    Ok(answers)
}
