//! Threads that get only the CPU time that nothing else wants.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    thread,
};

use anyhow::Result;
use crossbeam_channel::{Sender, bounded};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::oneshot;

const QUEUE: usize = 4096;

pub struct Pool(Sender<Box<dyn FnOnce() + Send>>);

impl Pool {
    pub fn start(name: &str, threads: usize) -> Result<Self> {
        let (jobs, queue) = bounded::<Box<dyn FnOnce() + Send>>(QUEUE);
        for queue in vec![queue; threads] {
            thread::Builder::new().name(name.into()).spawn(move || {
                let _ = set_current_thread_priority(ThreadPriority::Min);
                queue.iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))));
            })?;
        }
        Ok(Self(jobs))
    }

    pub fn waiting(&self) -> usize {
        self.0.len()
    }

    /// None if the queue is full. Work that nobody waits for any more is skipped.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let job = move || {
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        };
        self.0.try_send(Box::new(job)).ok()?;
        answer.await.ok()
    }
}
