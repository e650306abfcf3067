//! When each player moves.

use std::{
    cell::RefCell,
    collections::VecDeque,
    fmt, future,
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tokio::{
    sync::{oneshot, watch},
    task, time,
};

#[derive(Clone, Copy, Default)]
pub enum Pace {
    #[default]
    Idle,
    /// Each player thinks for half to one and a half times this long.
    Thinking(Duration),
    /// This many moves a second in all, as a Poisson process.
    Rate(f64),
    /// Each move as soon as everyone has seen the last.
    Max,
}

pub fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.trim().parse()?)?)
}

impl FromStr for Pace {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().to_lowercase();
        Ok(match (text.as_str(), text.strip_suffix("/s")) {
            ("idle", _) => Self::Idle,
            ("max", _) => Self::Max,
            (_, Some(rate)) => {
                let rate: u32 = rate.parse()?;
                ensure!(rate > 0, "a rate of nothing is `idle`");
                Self::Rate(rate.into())
            }
            _ => Self::Thinking(seconds(
                text.strip_suffix('s').context("a pace is like 5s, 2000/s, max or idle")?,
            )?),
        })
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Idle => formatter.write_str("idle"),
            Self::Thinking(time) => write!(formatter, "{}s", time.as_secs_f64()),
            Self::Rate(rate) => write!(formatter, "{rate}/s"),
            Self::Max => formatter.write_str("max"),
        }
    }
}

#[derive(Default)]
pub struct Pacer {
    pace: watch::Sender<Pace>,
    waiting: RefCell<VecDeque<oneshot::Sender<Instant>>>,
}

impl Pacer {
    pub fn set(&self, pace: Pace) {
        self.pace.send_replace(pace);
        self.waiting.take();
    }

    /// Waits until a move is due, and returns when that was, however late it now is.
    pub async fn due(&self) -> Instant {
        let mut pace = self.pace.subscribe();
        // Players who all began at once would otherwise move in waves.
        let mut least = 0.5;
        loop {
            let current = *pace.borrow_and_update();
            match current {
                Pace::Max => return Instant::now(),
                Pace::Idle => drop(pace.changed().await),
                Pace::Thinking(mean) => {
                    let thought = mean.mul_f64(least + fastrand::f64());
                    if time::timeout(thought, pace.changed()).await.is_err() {
                        return Instant::now();
                    }
                }
                Pace::Rate(_) => {
                    let (ticket, dealt) = oneshot::channel();
                    self.waiting.borrow_mut().push_back(ticket);
                    if let Ok(due) = dealt.await {
                        return due;
                    }
                }
            }
            least = 0.0;
        }
    }

    /// Hands out moves at the current rate, if the pace is one.
    pub async fn deal(&self) {
        let Pace::Rate(rate) = *self.pace.borrow() else { return future::pending().await };
        let (mut random, mut due) = (fastrand::Rng::with_seed(1), Instant::now());
        loop {
            due += Duration::from_secs_f64(-(1.0 - random.f64()).ln() / rate);
            // Spins, since a timer would hand the server its moves in bunches a millisecond apart.
            while Instant::now() < due || !self.give(due) {
                task::yield_now().await;
            }
        }
    }

    fn give(&self, due: Instant) -> bool {
        self.waiting.borrow_mut().pop_front().is_some_and(|ticket| ticket.send(due).is_ok())
    }
}
