//! A room as a state machine: `decide` and `due` make events, and `apply` folds them in.
//!
//! Playing, recovering after a crash and replaying a finished game are all that one fold.

mod apply;
mod decide;
mod due;
mod view;

use memory_maze_protocol::{BotLevel, Mode, Phase, Seat, Turn};
use uuid::Uuid;

pub use self::apply::{Change, Notice};
use crate::{
    BOT, Board, CorruptLog, Day, Event, Millis, Opening, PlayerId, Rules, View, play::Play,
};

#[derive(Clone, PartialEq)]
pub struct Room {
    /// Counts events.
    seq: u32,
    /// `seq` when this lobby opened.
    opened_at: u32,
    round: u32,
    rules: Rules,
    seats: Vec<Occupant>,
    barred: Vec<PlayerId>,
    play: Option<Play>,
    closed: bool,
    /// Not in the log. Until it is set, every daily maze counts as today's.
    today: Day,
}

#[derive(Clone, PartialEq)]
struct Occupant {
    id: PlayerId,
    wins: u32,
    ready: bool,
    rematch: bool,
    /// Not in the log, so that renaming or deleting a player rewrites no game. Empty once deleted.
    name: String,
    /// Not in the log. None while connected.
    absent_since: Option<Millis>,
}

impl Occupant {
    fn new(id: PlayerId, wins: u32, now: Millis) -> Self {
        let (name, absent_since) = (String::new(), (id != BOT).then_some(now));
        Self { id, wins, ready: false, rematch: false, name, absent_since }
    }

    fn is_connected(&self) -> bool {
        self.absent_since.is_none()
    }

    fn is_bot(&self) -> bool {
        self.id == BOT
    }

    fn is_ready(&self) -> bool {
        self.ready || self.is_bot()
    }
}

impl Room {
    /// Folds a log or a record. Nobody is connected, and any clock waits for its player.
    pub fn restore(log: &[u8], now: Millis) -> Result<Self, CorruptLog> {
        let mut events = Event::read_all(log)?.into_iter();
        let Some(Event::Opened(opening)) = events.next() else { return Err(CorruptLog) };
        let mut room = Self::open(*opening, now);
        for event in events {
            room.apply(event, now)?;
        }
        room.interrupt(now);
        Ok(room)
    }

    fn open(Opening { seq, round, rules, seats, barred }: Opening, now: Millis) -> Self {
        let seats = seats.into_iter().map(|(id, wins)| Occupant::new(id, wins, now)).collect();
        Self {
            seq,
            opened_at: seq,
            round,
            rules,
            seats,
            barred,
            play: None,
            closed: false,
            today: 0,
        }
    }

    fn lobby_log(&self) -> Vec<u8> {
        let opening = Opening {
            seq: self.seq,
            round: self.round,
            rules: self.rules.clone(),
            seats: self.seats.iter().map(|seat| (seat.id, seat.wins)).collect(),
            barred: self.barred.clone(),
        };
        Event::Opened(opening.into()).to_log()
    }

    /// An outage costs no turn and counts toward no claim.
    pub fn interrupt(&mut self, now: Millis) {
        if let Some(countdown) = self.play.as_mut().and_then(|play| play.countdown.as_mut()) {
            countdown.interrupt();
        }
        for since in self.seats.iter_mut().filter_map(|seat| seat.absent_since.as_mut()) {
            *since = now;
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn mode(&self) -> Mode {
        self.rules.mode()
    }

    pub fn phase(&self) -> Phase {
        match &self.play {
            None => Phase::Lobby,
            Some(play) if play.ending.is_none() => Phase::Playing,
            Some(_) => Phase::Ended,
        }
    }

    pub fn set_today(&mut self, today: Day) {
        self.today = today;
    }

    /// A daily maze is its player's alone, and its seed is withheld, until its day is over.
    pub fn is_private(&self) -> bool {
        self.rules.day().is_some_and(|day| day >= self.today)
    }

    pub fn may_be_seen_by(&self, viewer: Option<PlayerId>) -> bool {
        !self.is_private() || viewer.is_some_and(|player| self.seat_of(player).is_some())
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// In seat order. A bot, whose seat is the last, is left out.
    pub fn player_ids(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter(|seat| !seat.is_bot()).map(|seat| seat.id)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.player_ids().position(|id| id == player).map(|seat| seat as Seat)
    }

    pub fn is_barred(&self, player: PlayerId) -> bool {
        self.barred.contains(&player)
    }

    pub fn set_name(&mut self, player: PlayerId, name: &str) {
        if let Some(occupant) = self.occupant_mut(player) {
            name.clone_into(&mut occupant.name);
        }
    }

    pub fn set_connected(&mut self, player: PlayerId, connected: bool, now: Millis) {
        if let Some(Occupant { absent_since, .. }) = self.occupant_mut(player) {
            *absent_since = if connected { None } else { absent_since.or(Some(now)) };
        }
    }

    fn occupant_mut(&mut self, player: PlayerId) -> Option<&mut Occupant> {
        self.seats.iter_mut().find(|seat| seat.id == player)
    }

    /// What this viewer knows of the maze.
    pub fn board(&self, viewer: Option<Seat>) -> Option<&Board> {
        self.play.as_ref()?.board(viewer)
    }

    /// The bot whose turn it is, and all that it may know.
    pub fn bot_to_move(&self) -> Option<(BotLevel, Turn, View)> {
        let (level, board) = (self.rules.bot()?, self.board(None)?);
        let turn = board.turn(None).filter(|turn| turn.seat == 1)?;
        Some((level, turn, View::of_mover(board)))
    }

    /// The shortest log that gives this room, taken just as a lobby opens or a game starts or ends.
    pub fn snapshot(&self) -> Vec<u8> {
        self.play.as_ref().map_or_else(|| self.lobby_log(), |play| play.record.clone())
    }

    /// The id under which an ended game's snapshot is kept for good, if anybody moved in it.
    pub fn replay_id(&self) -> Option<Uuid> {
        self.play.as_ref()?.replay_id()
    }

    fn running(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| play.ending.is_none())
    }
}
