//! Folds one event into a room.

use memory_maze_protocol::{Mode, PastTurn, Phase, Seat};

use super::{Occupant, Room};
use crate::{
    CorruptLog, Event, Millis, Plan,
    play::{Ending, Play},
};

/// What an event means for the room's viewers.
#[derive(Default)]
pub struct Change {
    pub notice: Option<Notice>,
    /// Whether `players` or `settings` now read differently.
    pub roster: bool,
    pub standings: bool,
}

pub enum Notice {
    /// Seats shifted or the lobby reopened, so everyone needs a new `state`.
    Reset,
    Started,
    /// For everyone, or in a race for the racer alone.
    Turn {
        only: Option<Seat>,
        told: PastTurn,
    },
    /// This racer has no turn any more, and needs a new `state`.
    Retired(Seat),
    Ended,
}

impl Room {
    /// Fails only for an event that `decide` and `due` could not have made here.
    pub fn apply(&mut self, event: Event, now: Millis) -> Result<Change, CorruptLog> {
        let lobby_event = matches!(
            event,
            Event::Joined(_) | Event::Left { .. } | Event::Configured(_) | Event::Started(_)
        );
        if lobby_event && self.phase() != Phase::Lobby {
            return Err(CorruptLog);
        }
        let mut record = Vec::new();
        if matches!(event, Event::Started(_)) {
            record = self.lobby_log();
            event.append_to(&mut record);
        } else if let Some(play) = self.play.as_mut().filter(|play| play.ending.is_none()) {
            event.append_to(&mut play.record);
        }
        self.seq = self.seq.saturating_add(1);

        let notice = match event {
            Event::Opened(opening) => {
                let before = std::mem::replace(self, Self::open(*opening, now));
                for Occupant { id, name, absent_since, .. } in before.seats {
                    if let Some(seat) = self.occupant_mut(id) {
                        (seat.name, seat.absent_since) = (name, absent_since);
                    }
                }
                // A duel's rematch starts at once, so `started` says it all.
                (self.mode() != Mode::Duel).then_some(Notice::Reset)
            }
            Event::Joined(player) => {
                self.seats.push(Occupant::new(player, 0, now));
                None
            }
            Event::Left { seat, barred } => {
                let id = self.seated(seat)?.id;
                self.seats.remove(seat.into());
                self.barred.extend(barred.then_some(id));
                self.seats.iter_mut().for_each(|seat| seat.ready = false);
                Some(Notice::Reset)
            }
            Event::Configured(rules) => {
                self.rules = *rules;
                self.seats.iter_mut().for_each(|seat| seat.ready = false);
                None
            }
            Event::Ready(seat) => {
                self.seated(seat)?.ready = true;
                None
            }
            Event::Started(secret) => {
                let mut play = Play::new(&self.rules, *secret, self.seats.len(), now)?;
                play.record = record;
                self.play = Some(play);
                self.seats.iter_mut().for_each(|seat| seat.ready = true);
                let standings = self.mode() == Mode::Race;
                return Ok(Change { notice: Some(Notice::Started), roster: true, standings });
            }
            Event::Moved { seat, plan, elapsed_ms } => {
                return self.end_turn(seat, Some(plan), elapsed_ms, now);
            }
            Event::TimedOut => {
                let turn = self.board(None).and_then(|board| board.turn(None)).ok_or(CorruptLog)?;
                return self.end_turn(turn.seat, None, 0, now);
            }
            Event::Resigned(seat) => {
                self.play.as_mut().ok_or(CorruptLog)?.resign(seat)?;
                let standings = self.mode() == Mode::Race;
                let notice = standings.then_some(Notice::Retired(seat));
                return Ok(Change { notice, roster: false, standings });
            }
            Event::Ended { winner, reason } => {
                self.play.as_mut().ok_or(CorruptLog)?.end(Ending { winner, reason });
                if let Some(seat) = winner {
                    let wins = &mut self.seated(seat)?.wins;
                    *wins = wins.saturating_add(1);
                }
                Some(Notice::Ended)
            }
            Event::RematchOffered(seat) => {
                self.seated(seat)?.rematch = true;
                None
            }
            Event::Closed => {
                self.closed = true;
                return Ok(Change::default());
            }
        };
        Ok(Change { notice, roster: true, standings: false })
    }

    fn seated(&mut self, seat: Seat) -> Result<&mut Occupant, CorruptLog> {
        self.seats.get_mut(usize::from(seat)).ok_or(CorruptLog)
    }

    fn end_turn(
        &mut self,
        seat: Seat,
        plan: Option<Plan>,
        elapsed_ms: u32,
        now: Millis,
    ) -> Result<Change, CorruptLog> {
        // Missing a turn, or moving after missing one, changes when a win can be claimed.
        let had_missed = self.board(Some(seat)).is_some_and(|board| board.missed_turns(seat) > 0);
        let remaining_ms = self.rules.clock_ms().map(|full| full.saturating_sub(elapsed_ms));
        let play = self.play.as_mut().ok_or(CorruptLog)?;
        let told = play.end_turn(seat, plan, self.seq, remaining_ms, now)?;
        let race = self.mode() == Mode::Race;
        let notice = Some(Notice::Turn { only: race.then_some(seat), told });
        Ok(Change { notice, roster: had_missed || plan.is_none(), standings: race })
    }
}
