//! What happens in a room by itself: starts, timeouts, endings and expiry.

use memory_maze_protocol::{Clock, Mode, Phase, Reason};

use super::{Occupant, Room};
use crate::{
    Entropy, Event, Millis, Secret,
    play::{Ending, Play},
};

impl Room {
    /// The events that must follow now. Apply them and ask again, until there are none.
    pub fn due(&self, now: Millis, entropy: &mut impl Entropy) -> Vec<Event> {
        let mut start = || Event::Started(Secret::draw(&self.rules, entropy).into());
        let agreed = |seat: &Occupant| seat.is_bot() || (seat.rematch && seat.is_connected());
        match &self.play {
            _ if self.closed => Vec::new(),
            None if self.is_forsaken() => vec![Event::Closed],
            None if self.everyone_is_ready() => vec![start()],
            Some(play) if play.ending.is_none() => Vec::from_iter(self.due_in_play(play, now)),
            Some(_) if self.seats.iter().all(agreed) => vec![self.reopen(), start()],
            _ => Vec::new(),
        }
    }

    /// A quick match is for the two who were paired, and nobody takes the place of either.
    fn is_forsaken(&self) -> bool {
        self.player_ids().count() < if self.rules.is_rated() { 2 } else { 1 }
    }

    fn everyone_is_ready(&self) -> bool {
        match self.mode() {
            Mode::Race => self.seats.first().is_some_and(|host| host.ready),
            _ => {
                self.seats.len() == self.rules.seats() && self.seats.iter().all(Occupant::is_ready)
            }
        }
    }

    fn due_in_play(&self, play: &Play, now: Millis) -> Option<Event> {
        if let Some(ending) = play.verdict() {
            return Some(ended(ending));
        }
        self.clock(now).filter(|clock| clock.running && clock.remaining_ms == 0)?;
        Some(match self.mode() {
            Mode::Duel => Event::TimedOut,
            _ => ended(play.ending_by(Reason::TimeLimit)),
        })
    }

    /// Restarts a clock that an outage stopped, if it is time to.
    pub fn resume(&mut self, now: Millis) -> Option<Clock> {
        self.clock(now).filter(|clock| !clock.running)?;
        let anyone_is_here = self.seats.iter().any(|seat| seat.is_connected() && !seat.is_bot());
        let mover_is_here = match self.board(None).and_then(|board| board.turn(None)) {
            Some(turn) => {
                self.seats.get(usize::from(turn.seat)).is_some_and(Occupant::is_connected)
            }
            None => anyone_is_here,
        };
        let countdown = self.play.as_mut()?.countdown.as_mut()?;
        countdown.resume(mover_is_here, anyone_is_here, now).then(|| countdown.view(now))
    }

    /// When `due` or `resume` next has something to do.
    pub fn deadline(&self) -> Option<Millis> {
        self.play.as_ref()?.countdown?.deadline()
    }

    /// What becomes of a room that nobody has visited for too long.
    pub fn expire(&self) -> Event {
        match (self.phase(), &self.play) {
            (Phase::Playing, Some(play)) => ended(play.ending_by(Reason::Abandoned)),
            _ => Event::Closed,
        }
    }
}

fn ended(Ending { winner, reason }: Ending) -> Event {
    Event::Ended { winner, reason }
}
