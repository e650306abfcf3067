//! Where bots and reviews do their thinking, away from the rooms.

mod pool;

use std::{sync::Arc, thread, time::Duration};

use anyhow::Result;
use memory_maze_game::{Plan, View, bot};
use memory_maze_protocol::{BotLevel, ErrorCode, Refusal};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::{Mutex, Semaphore},
    time,
};

use self::pool::Pool;
use crate::{
    app::App,
    http::Failure,
    limits::{Address, Rate},
    store::games,
};

/// Long enough to seem natural, and for the last move to be acted out.
const PAUSE_MS: std::ops::Range<u64> = 550..850;
/// How many moves one thread can think through in full within the shortest pause.
const FULL_THOUGHTS_A_THREAD: usize = 15;
const WAITING_ANALYSES: usize = 16;

pub struct Engine {
    bots: Pool,
    threads: usize,
    analyst: Pool,
    waiting_analyses: Semaphore,
    /// Held from looking an analysis up until it is stored, so that none is made twice.
    analysing: Mutex<()>,
}

impl Engine {
    pub fn start() -> Result<Self> {
        let threads = thread::available_parallelism()?.get().div_ceil(2);
        Ok(Self {
            bots: Pool::start("bot", threads)?,
            threads,
            analyst: Pool::start("analyst", 1)?,
            waiting_analyses: Semaphore::new(WAITING_ANALYSES),
            analysing: Mutex::new(()),
        })
    }

    /// Always answers after a short pause. The more bots are thinking, the less each one does.
    pub async fn bot_move(&self, level: BotLevel, view: View, clock_ms: u32) -> Plan {
        let pause = Duration::from_millis(fastrand::u64(PAUSE_MS).min(u64::from(clock_ms) / 2));
        let until = time::Instant::now() + pause;
        let effort =
            (FULL_THOUGHTS_A_THREAD * self.threads) as f32 / (self.bots.waiting() + 1) as f32;
        let think = move || bot::choose(level, &view, effort.min(1.0), &mut fastrand::Rng::new());
        let plan = time::timeout_at(until, self.bots.run(think)).await;
        time::sleep_until(until).await;
        plan.ok().flatten().unwrap_or_else(|| bot::careful(&view))
    }
}

/// What `work` gives, from the store if it has been done for `subject` before.
pub async fn analyse<T: Serialize + DeserializeOwned + Send + 'static>(
    app: Arc<App>,
    asker: Address,
    subject: Vec<u8>,
    game: i64,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    if let Some(known) = look_up(&app, subject.clone()).await? {
        return Ok(known);
    }
    let busy = || ErrorCode::Unavailable.because("The engine is busy. Try again in a moment.");
    // On a task of its own, so that the work is kept even if the asker has gone.
    let analysis = tokio::spawn(async move {
        let _place = app.engine.waiting_analyses.try_acquire().map_err(|_| busy())?;
        let _turn = app.engine.analysing.lock().await;
        if let Some(known) = look_up(&app, subject.clone()).await? {
            return Ok(known);
        }
        app.limits.spend(Rate::Analyses, asker)?;
        let analysis = app.engine.analyst.run(work).await.ok_or_else(busy)?;
        let bytes = postcard::to_allocvec(&analysis).map_err(|_| busy())?;
        let kept = app.store.write(move |db| games::keep_analysis(db, subject, game, bytes));
        kept.await.map_err(Refusal::from)?;
        Ok(analysis)
    });
    analysis.await.map_err(|_| busy())?
}

async fn look_up<T: DeserializeOwned>(app: &App, subject: Vec<u8>) -> Result<Option<T>, Refusal> {
    let bytes = app.store.read(move |db| games::analysis(db, subject)).await?;
    Ok(bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()))
}
