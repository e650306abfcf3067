//! Turns what a viewer asks for into events, or refuses it. Nothing here reads the maze.

use memory_maze_protocol::{
    ClientMessage, ErrorCode, Mode, Move, Phase, Reason, Refusal, Seat, Start,
};

use super::Room;
use crate::{
    Event, Millis, Opening, Opponent, Plan, PlayerId, Rules, board::MISSED_TURNS_TO_FORFEIT,
};

const HOST: Seat = 0;
const ABSENCE_TO_FORFEIT: Millis = 90_000;
/// Keeps the log of a lobby that never starts from growing without end.
const MAX_LOBBY_EVENTS: u32 = 5000;

type Decision = Result<Vec<Event>, Refusal>;

fn require(allowed: bool, message: &str) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(ErrorCode::NotAllowed.because(message)) }
}

fn not_playing() -> Refusal {
    ErrorCode::NotPlaying.because("You have no game under way in this room.")
}

impl Room {
    /// Seats a newcomer, if a seat is free.
    pub fn join(&self, player: PlayerId) -> Option<Event> {
        let free = self.phase() == Phase::Lobby && self.seats.len() < self.rules.seats();
        let welcome = self.seat_of(player).is_none() && !self.is_barred(player);
        (free && welcome && self.lobby_can_change()).then_some(Event::Joined(player))
    }

    /// Call `due` first, so that a turn that has run out has already ended.
    pub fn decide(&self, viewer: Option<Seat>, message: &ClientMessage, now: Millis) -> Decision {
        use ClientMessage as Asked;
        let seat =
            viewer.filter(|&seat| usize::from(seat) < self.seats.len()).ok_or_else(|| {
                let code = match message {
                    Asked::Ready | Asked::Start(_) | Asked::Claim => ErrorCode::NotAllowed,
                    _ => ErrorCode::NotAPlayer,
                };
                code.because("You are watching this room; only its players can do that.")
            })?;
        match message {
            Asked::Move(request) => self.make_move(seat, request, now),
            Asked::Ready => self.ready(seat),
            Asked::Start(start) => self.start_race(seat, start),
            Asked::Resign => self.resign(seat),
            Asked::Claim => self.claim(seat, now),
            Asked::Leave => self.leave(seat),
            Asked::Remove { player } => self.remove(seat, player),
            Asked::SetClock { move_seconds } => self.set_clock(seat, *move_seconds),
            Asked::Rematch => self.rematch(seat),
            Asked::Hello(_) | Asked::Ping | Asked::React { .. } => Ok(Vec::new()),
        }
    }

    fn make_move(&self, seat: Seat, request: &Move, now: Millis) -> Decision {
        let board = self.board(Some(seat)).ok_or_else(not_playing)?;
        let turn = board.turn(None).ok_or_else(not_playing)?;
        if request.turn != i64::from(turn.number) {
            let message =
                format!("That move was for another turn; it is now turn {}.", turn.number);
            return Err(ErrorCode::StaleTurn.because(message));
        }
        if seat != turn.seat {
            return Err(ErrorCode::NotYourTurn.because("It is your opponent's turn."));
        }
        let plan =
            Plan::check(&request.steps, request.double_chance, board.mover(), board.walls())?;
        let elapsed_ms = match (self.mode(), self.rules.clock_ms(), self.clock(now)) {
            (Mode::Race, Some(full), Some(clock)) => full.saturating_sub(clock.remaining_ms),
            _ => 0,
        };
        Ok(vec![Event::Moved { seat, plan, elapsed_ms }])
    }

    fn lobby_can_change(&self) -> bool {
        self.seq - self.opened_at < MAX_LOBBY_EVENTS
    }

    fn require_lobby(&self) -> Result<(), Refusal> {
        require(self.phase() == Phase::Lobby, "The game has already begun.")
    }

    fn require_host_in_lobby(&self, seat: Seat) -> Result<(), Refusal> {
        require(!self.rules.is_rated(), "A quick match has no host.")?;
        require(seat == HOST, "Only the host can do that.")?;
        self.require_lobby()
    }

    fn ready(&self, seat: Seat) -> Decision {
        self.require_lobby()?;
        require(self.mode() != Mode::Race, "A race needs no `ready`: its host starts it.")?;
        let already = self.seats[usize::from(seat)].ready;
        Ok(if already { Vec::new() } else { vec![Event::Ready(seat)] })
    }

    fn start_race(&self, seat: Seat, start: &Start) -> Decision {
        require(self.mode() == Mode::Race, "Only a race takes `start`; send `ready` instead.")?;
        self.require_host_in_lobby(seat)?;
        require(self.seats.len() >= 2, "A race needs at least two players.")?;
        Ok(vec![Event::Configured(self.rules.starting(start)?.into()), Event::Ready(HOST)])
    }

    fn resign(&self, seat: Seat) -> Decision {
        self.board(Some(seat)).filter(|board| !board.is_over()).ok_or_else(not_playing)?;
        Ok(vec![match self.mode() {
            Mode::Duel => Event::Ended { winner: Some(seat ^ 1), reason: Reason::Resigned },
            _ => Event::Resigned(seat),
        }])
    }

    fn claim(&self, seat: Seat, now: Millis) -> Decision {
        require(
            self.forfeit_in(seat ^ 1, now) == Some(0),
            "You can claim a duel once your opponent has let three turns in a row run out, \
             or one turn and has been away for 90 seconds.",
        )?;
        Ok(vec![Event::Ended { winner: Some(seat), reason: Reason::Left }])
    }

    /// How soon a win can be claimed against `seat`, if nothing else happens.
    pub(super) fn forfeit_in(&self, seat: Seat, now: Millis) -> Option<u32> {
        let board = self.running().filter(|_| self.mode() == Mode::Duel)?.board(None)?;
        match board.missed_turns(seat) {
            0 => None,
            MISSED_TURNS_TO_FORFEIT.. => Some(0),
            _ => {
                let since = self.seats.get(usize::from(seat))?.absent_since?;
                Some((since + ABSENCE_TO_FORFEIT).saturating_sub(now) as u32)
            }
        }
    }

    fn leave(&self, seat: Seat) -> Decision {
        self.require_lobby()?;
        Ok(vec![Event::Left { seat, barred: false }])
    }

    fn remove(&self, host: Seat, player: &str) -> Decision {
        self.require_host_in_lobby(host)?;
        let seat = player.parse().ok().and_then(|id| self.seat_of(id)).filter(|&seat| seat != HOST);
        let absent = || ErrorCode::NotAllowed.because("No other player here has that id.");
        Ok(vec![Event::Left { seat: seat.ok_or_else(absent)?, barred: true }])
    }

    fn set_clock(&self, seat: Seat, move_seconds: i64) -> Decision {
        require(self.mode() == Mode::Duel, "Only a duel has a clock for each move.")?;
        self.require_host_in_lobby(seat)?;
        require(
            self.lobby_can_change(),
            "This lobby has been changed too often; make a new room.",
        )?;
        let rules =
            Rules::duel(move_seconds, self.rules.bot().map_or(Opponent::Friend, Opponent::Bot))?;
        Ok(if rules == self.rules { Vec::new() } else { vec![Event::Configured(rules.into())] })
    }

    fn rematch(&self, seat: Seat) -> Decision {
        require(self.phase() == Phase::Ended, "A rematch has to wait until this game is over.")?;
        match self.mode() {
            Mode::Duel if self.seats[usize::from(seat)].rematch => Ok(Vec::new()),
            Mode::Duel => Ok(vec![Event::RematchOffered(seat)]),
            Mode::Race => {
                // Whoever is left takes over from a host who has gone.
                let first_here = self.seats.iter().position(|seat| seat.is_connected());
                require(first_here == Some(seat.into()), "Only the host can start another race.")?;
                Ok(vec![self.reopen()])
            }
            Mode::Practice => Err(ErrorCode::NotAllowed.because("Practice has no rematch.")),
        }
    }

    /// The next round's lobby, for the players who are still here.
    pub(super) fn reopen(&self) -> Event {
        let here = self.seats.iter().filter(|seat| seat.is_connected());
        Event::Opened(Box::new(Opening {
            seq: self.seq + 1,
            round: self.round + 1,
            rules: self.rules.again(),
            seats: here.map(|seat| (seat.id, seat.wins)).collect(),
            barred: self.barred.clone(),
        }))
    }
}
