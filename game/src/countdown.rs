//! A duel turn's clock, or a race's.

use memory_maze_protocol::Clock;

use crate::Millis;

/// After an outage, how long the player on turn has to return once the opponent has.
const RETURN_GRACE: Millis = 60_000;

#[derive(Clone, Copy, PartialEq)]
pub struct Countdown {
    /// What it showed when it was last set.
    set_to: u32,
    state: State,
    interrupted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Running { since: Millis },
    Stopped { resume_at: Option<Millis> },
}

impl Countdown {
    pub fn start(set_to: u32, now: Millis) -> Self {
        Self { set_to, state: State::Running { since: now }, interrupted: false }
    }

    /// Stops, and goes back to what it showed at the last stored event.
    pub fn interrupt(&mut self) {
        self.state = State::Stopped { resume_at: None };
        self.interrupted = true;
    }

    /// Runs again if it is time to, and says whether it did.
    pub fn resume(&mut self, mover_is_here: bool, anyone_is_here: bool, now: Millis) -> bool {
        let State::Stopped { resume_at } = &mut self.state else { return false };
        if anyone_is_here {
            resume_at.get_or_insert(now + RETURN_GRACE);
        }
        let resumes = mover_is_here || resume_at.is_some_and(|at| at <= now);
        if resumes {
            self.state = State::Running { since: now };
        }
        resumes
    }

    pub fn remaining_ms(&self, now: Millis) -> u32 {
        match self.state {
            State::Running { since } => {
                Millis::from(self.set_to).saturating_sub(now.saturating_sub(since)) as u32
            }
            State::Stopped { .. } => self.set_to,
        }
    }

    /// When it next runs out or resumes by itself.
    pub fn deadline(&self) -> Option<Millis> {
        match self.state {
            State::Running { since } => Some(since + Millis::from(self.set_to)),
            State::Stopped { resume_at } => resume_at,
        }
    }

    pub fn view(&self, now: Millis) -> Clock {
        let running = matches!(self.state, State::Running { .. });
        Clock { remaining_ms: self.remaining_ms(now), running, interrupted: self.interrupted }
    }
}
