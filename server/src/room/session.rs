//! A loaded room and its viewers: what each arrival, message and departure does. Nothing here waits.

use std::sync::Arc;

use memory_maze_game::{Event, Millis, Plan, Room};
use memory_maze_protocol::{ClientMessage, ErrorCode, Mode, Reaction, Refusal, ServerMessage};
use tokio::time::Instant;

use super::{
    Farewell, Heard, Newcomer, Visit,
    audience::{self, Audience, Viewer},
    log::Log,
};
use crate::{
    app::App,
    limits,
    store::{
        moderation::Ruling,
        rooms::{self, Loaded},
    },
};

/// Read from one socket before the others, and other rooms, get their turn.
const MESSAGES_A_ROUND: usize = 4;
const REACTION_GAP: Millis = 1000;

pub struct Session {
    pub room: Room,
    pub log: Log,
    pub audience: Audience,
    /// The room's `seq` when its bot was last asked for a move.
    bot_asked_at: Option<u32>,
}

impl Session {
    /// `audience` holds any viewers who stayed through an outage.
    pub fn new(Loaded { claim, room }: Loaded, mut audience: Audience, now: Millis) -> Self {
        let stayed: Vec<_> = audience.viewers.drain(..).collect();
        let mut session = Self { room, log: Log::new(claim), audience, bot_asked_at: None };
        session.room.interrupt(now);
        for viewer in stayed {
            let wants_seat = viewer.seat.is_some();
            session.seat(viewer, wants_seat, now);
        }
        session
    }

    fn record(&mut self, events: impl IntoIterator<Item = Event>, now: Millis) {
        for event in events {
            let change = self.log.apply(&mut self.room, event, now);
            let change = change.expect("a room accepts the events that it made");
            self.audience.announce(change, &self.room, now);
        }
    }

    /// Lets everything happen that is due by now.
    pub fn catch_up(&mut self, now: Millis) {
        if let Some(clock) = self.room.resume(now) {
            self.audience.tell_all(&ServerMessage::Resumed { clock });
        }
        loop {
            let due = self.room.due(now, &mut rand::random);
            if due.is_empty() {
                return;
            }
            self.record(due, now);
        }
    }

    pub fn enforce(&mut self, rulings: &[Ruling]) {
        for (player, name) in rulings {
            for viewer in self.audience.viewers.iter_mut().filter(|it| it.caller.id == *player) {
                match name {
                    Some(name) => viewer.caller.name.clone_from(name),
                    None => viewer
                        .link
                        .fail(ErrorCode::Removed.because("This server's host has removed you.")),
                }
            }
            if self.room.seat_of(*player).is_some() {
                self.room.set_name(*player, name.as_deref().unwrap_or_default());
                self.audience.roster_changed();
            }
        }
    }

    pub fn expire(&mut self, now: Millis) {
        self.record([self.room.expire()], now);
    }

    /// A refusal goes out at once, so call this before `listen` changes what it could rest on.
    pub fn enter(&mut self, app: &App, newcomer: Newcomer, now: Millis) {
        if let Err(refusal) = self.check_entry(&newcomer) {
            return newcomer.turn_away(app, refusal);
        }
        let Newcomer { link, caller, spectate, .. } = newcomer;
        self.seat(Viewer::new(link, caller, spectate), !spectate, now);
        self.catch_up(now);
    }

    fn check_entry(&self, newcomer: &Newcomer) -> Result<(), Refusal> {
        let player = newcomer.caller.id;
        let seated = self.room.seat_of(player).is_some();
        let plays = !newcomer.spectate && (seated || self.room.join(player).is_some());
        if let Some(refusal) = newcomer.unless_seated.as_ref().filter(|_| !seated) {
            Err(refusal.clone())
        } else if self.room.is_closed() {
            Err(rooms::closed_room())
        } else if !self.room.may_be_seen_by(Some(player)) {
            Err(rooms::private_room())
        } else if self.room.is_barred(player) {
            Err(audience::removed())
        } else if !plays && self.audience.spectators() >= limits::SPECTATORS_A_ROOM {
            let most = limits::SPECTATORS_A_ROOM;
            Err(ErrorCode::RoomFull.because(format!("This room already has {most} spectators.")))
        } else {
            Ok(())
        }
    }

    fn seat(&mut self, mut viewer: Viewer, wants_seat: bool, now: Millis) {
        let player = viewer.caller.id;
        if wants_seat {
            self.record(self.room.join(player), now);
        }
        viewer.find_seat(&self.room);
        self.room.set_name(player, &viewer.caller.name);
        if viewer.seat.is_some() {
            self.room.set_connected(player, true, now);
            let viewers = self.audience.viewers.iter_mut().rev();
            let mut same_seat = viewers.filter(|other| other.seat == viewer.seat);
            if let Some(oldest) = same_seat.nth(limits::SOCKETS_A_SEAT - 1) {
                oldest
                    .link
                    .fail(ErrorCode::RoomFull.because("You have this room open in too many tabs."));
            }
        }
        self.audience.admit(viewer, &self.room, now);
    }

    /// Acts on what the viewers have sent.
    pub fn listen(&mut self, instant: Instant, now: Millis) {
        for index in 0..self.audience.viewers.len() {
            for _ in 0..MESSAGES_A_ROUND {
                if self.log.at_milestone() {
                    return;
                }
                match self.audience.viewers[index].link.receive(instant) {
                    Some(Heard::Message(message)) => {
                        if let Err(refusal) = self.obey(index, &message, now) {
                            self.audience.viewers[index].link.tell_off(refusal);
                        }
                    }
                    Some(Heard::Nonsense | Heard::Heartbeat) => {}
                    None => break,
                }
            }
        }
    }

    fn obey(&mut self, index: usize, message: &ClientMessage, now: Millis) -> Result<(), Refusal> {
        let viewer = &mut self.audience.viewers[index];
        match message {
            ClientMessage::Ping => {
                viewer.link.tell(&ServerMessage::Pong { clock: self.room.clock(now) })
            }
            ClientMessage::Hello(_) => {
                return Err(
                    ErrorCode::BadMessage.because("Send `hello` only once on a connection.")
                );
            }
            ClientMessage::React { reaction } => self.react(index, *reaction, now)?,
            _ => {
                let events = self.room.decide(viewer.seat, message, now)?;
                self.record(events, now);
                self.catch_up(now);
            }
        }
        Ok(())
    }

    /// Call it only when nothing is uncommitted, so that `seq` names one position for good.
    pub fn prompt_bot(&mut self, app: &Arc<App>, now: Millis) {
        let (seq, code) = (self.room.seq(), self.log.claim.code);
        if let Some((level, _, view)) = self.room.bot_to_move()
            && self.bot_asked_at.replace(seq) != Some(seq)
        {
            let clock_ms = self.room.clock(now).map_or(0, |clock| clock.remaining_ms);
            let app = app.clone();
            tokio::spawn(async move {
                let plan = app.engine.bot_move(level, view, clock_ms).await;
                app.rooms.send_if_loaded(code, Visit::BotMove(seq, plan));
            });
        }
    }

    pub fn play_for_bot(&mut self, seq: u32, plan: Plan, now: Millis) {
        if let Some((_, turn, _)) = self.room.bot_to_move().filter(|_| seq == self.room.seq()) {
            let request = ClientMessage::Move(plan.for_turn(turn.number));
            self.record(self.room.decide(Some(turn.seat), &request, now).unwrap_or_default(), now);
            self.catch_up(now);
        }
    }

    fn react(&mut self, index: usize, reaction: Reaction, now: Millis) -> Result<(), Refusal> {
        let viewer = &mut self.audience.viewers[index];
        let Some(seat) = viewer.seat.filter(|_| self.room.mode() == Mode::Duel) else {
            return Err(ErrorCode::NotAllowed.because("Only the players of a duel can react."));
        };
        if viewer.reacted_at.is_some_and(|at| now < at + REACTION_GAP) {
            return Err(ErrorCode::RateLimited.because("One reaction a second, please."));
        }
        viewer.reacted_at = Some(now);
        self.audience.tell_all(&ServerMessage::Reacted { seat, reaction });
        Ok(())
    }

    /// Closes the sockets that have ended. Call it only when nothing staged is uncommitted.
    pub fn drop_departed(&mut self, app: &App, now: Millis) {
        let viewers = &mut self.audience.viewers;
        let departed: Vec<_> =
            viewers.extract_if(.., |viewer| viewer.link.fate.is_some()).collect();
        if !departed.is_empty() {
            self.audience.roster_changed();
        }
        for Viewer { link, caller, seat, .. } in departed {
            if seat.is_some() && self.audience.viewers.iter().all(|other| other.seat != seat) {
                self.room.set_connected(caller.id, false, now);
            }
            link.close(app, Farewell::GONE);
        }
    }
}
