//! A room's viewers, and what each of them is told.

use std::collections::BTreeMap;

use memory_maze_game::{Change, Millis, Notice, Room};
use memory_maze_protocol::{ErrorCode, Mode, Refusal, Seat, ServerMessage};

use super::link::{Link, encode};
use crate::{code::Code, http::page, token::Caller};

/// Rosters and standings wait this long for each viewer, so that their traffic grows with the
/// audience and not with its square.
const BULLETIN_GAP_A_VIEWER: Millis = 10;
const LONGEST_BULLETIN_GAP: Millis = 1000;

pub struct Viewer {
    pub link: Link,
    pub caller: Caller,
    /// Asked to watch, even if this player has a seat.
    pub spectate: bool,
    pub seat: Option<Seat>,
    pub reacted_at: Option<Millis>,
    /// Whether the roster has changed since this viewer last had it.
    stale_roster: bool,
}

impl Viewer {
    pub fn new(link: Link, caller: Caller, spectate: bool) -> Self {
        Self { link, caller, spectate, seat: None, reacted_at: None, stale_roster: false }
    }

    pub fn find_seat(&mut self, room: &Room) {
        self.seat = room.seat_of(self.caller.id).filter(|_| !self.spectate);
    }
}

pub struct Audience {
    code: Code,
    pub viewers: Vec<Viewer>,
    stale_roster: bool,
    stale_standings: bool,
    next_bulletin: Millis,
}

impl Audience {
    pub fn new(code: Code) -> Self {
        let viewers = Vec::with_capacity(2);
        Self { code, viewers, stale_roster: false, stale_standings: false, next_bulletin: 0 }
    }

    pub fn spectators(&self) -> usize {
        self.viewers.iter().filter(|viewer| viewer.seat.is_none()).count()
    }

    pub fn tell_all(&mut self, message: &ServerMessage) {
        self.tell(|_| true, message);
    }

    fn tell(&mut self, wanted: impl Fn(&Viewer) -> bool, message: &impl serde::Serialize) {
        let mut text = None;
        for viewer in self.viewers.iter_mut().filter(|viewer| wanted(viewer)) {
            viewer.link.stage(text.get_or_insert_with(|| encode(message)).clone());
        }
    }

    /// Makes each message once for all the chosen viewers with the same `view`.
    fn tell_each(
        &mut self,
        wanted: impl Fn(&Viewer) -> bool,
        view: impl Fn(&Viewer) -> Option<Seat>,
        message: impl Fn(Option<Seat>) -> Option<ServerMessage>,
    ) {
        let mut texts = BTreeMap::new();
        for viewer in self.viewers.iter_mut().filter(|viewer| wanted(viewer)) {
            let view = view(viewer);
            if let Some(text) =
                texts.entry(view).or_insert_with(|| message(view).as_ref().map(encode))
            {
                viewer.link.stage(text.clone());
            }
        }
    }

    /// Adds a viewer, and tells them everything that they may know.
    pub fn admit(&mut self, mut viewer: Viewer, room: &Room, now: Millis) {
        self.roster_changed();
        // This player's other tabs may have been watching until this one took a seat.
        let (player, seat) = (viewer.caller.id, viewer.seat);
        let follows = |other: &Viewer| other.caller.id == player && !other.spectate;
        if seat.is_some() && self.viewers.iter().any(|other| follows(other) && other.seat != seat) {
            self.viewers.iter_mut().for_each(|other| other.find_seat(room));
            self.restate(follows, room, now);
        }
        let spectators = self.spectators() + usize::from(viewer.seat.is_none());
        viewer.link.tell(&state(room, viewer.seat, self.code, spectators, now));
        self.viewers.push(Viewer { stale_roster: false, ..viewer });
    }

    fn restate(&mut self, wanted: impl Fn(&Viewer) -> bool, room: &Room, now: Millis) {
        let (code, spectators) = (self.code, self.spectators());
        self.tell_each(
            wanted,
            |viewer| viewer.seat,
            |you| Some(state(room, you, code, spectators, now)),
        );
    }

    /// Tells everyone what an event means to them. `room` has it applied.
    pub fn announce(&mut self, change: Change, room: &Room, now: Millis) {
        if change.roster {
            self.roster_changed();
        }
        self.stale_standings |= change.standings;
        match change.notice {
            None => {}
            Some(Notice::Turn { only, told }) => {
                self.tell(|viewer| only.is_none() || viewer.seat == only, &told);
            }
            Some(Notice::Retired(seat)) => {
                self.restate(|viewer| viewer.seat == Some(seat), room, now)
            }
            Some(Notice::Reset) => {
                for viewer in &mut self.viewers {
                    if viewer.seat.is_some() && room.is_barred(viewer.caller.id) {
                        viewer.link.fail(removed());
                    }
                    viewer.find_seat(room);
                }
                self.restate(|_| true, room, now);
            }
            Some(Notice::Started) => {
                self.send_roster(room, now);
                let race = room.mode() == Mode::Race;
                let started = |view| {
                    Some(ServerMessage::Started { seq: room.seq(), game: room.game(view, now)? })
                };
                self.tell_each(|_| true, |viewer| viewer.seat.filter(|_| race), started);
            }
            Some(Notice::Ended) => {
                self.send_roster(room, now);
                self.stale_standings = false;
                if let Some(result) = room.result() {
                    self.tell_all(&ServerMessage::Ended { seq: room.seq(), result });
                }
            }
        }
    }

    pub fn roster_changed(&mut self) {
        self.stale_roster = true;
        self.viewers.iter_mut().for_each(|viewer| viewer.stale_roster = true);
    }

    fn send_roster(&mut self, room: &Room, now: Millis) {
        if std::mem::take(&mut self.stale_roster) {
            let roster = ServerMessage::Roster(room.roster(self.spectators() as u32, now));
            self.tell(|viewer| viewer.stale_roster, &roster);
            self.viewers.iter_mut().for_each(|viewer| viewer.stale_roster = false);
        }
    }

    /// When the roster and standings that have changed may go out.
    pub fn bulletin_due(&self) -> Option<Millis> {
        (self.stale_roster || self.stale_standings).then_some(self.next_bulletin)
    }

    pub fn send_bulletin_if_due(&mut self, room: &Room, now: Millis) {
        if self.bulletin_due().is_some_and(|due| due <= now) {
            self.send_roster(room, now);
            if std::mem::take(&mut self.stale_standings) {
                self.tell_all(&ServerMessage::Standings { standings: room.standings() });
            }
            let gap = BULLETIN_GAP_A_VIEWER * self.viewers.len() as Millis;
            self.next_bulletin = now + gap.min(LONGEST_BULLETIN_GAP);
        }
    }
}

fn state(
    room: &Room,
    you: Option<Seat>,
    code: Code,
    spectators: usize,
    now: Millis,
) -> ServerMessage {
    let state = room.state(you, code.to_string(), spectators as u32, page::BUILD.clone(), now);
    ServerMessage::State(state.into())
}

pub fn removed() -> Refusal {
    ErrorCode::Removed.because("The host removed you from this room.")
}
