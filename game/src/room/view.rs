//! What a viewer is shown, built up from their board.

use memory_maze_protocol::{
    Clock, Game, GameResult, Mode, Phase, Player, RoomSummary, Roster, Score, Seat, Standing, State,
};

use super::{Occupant, Room};
use crate::{Board, Event, Millis, PlayerId, bot::GameRecord};

impl Room {
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn clock(&self, now: Millis) -> Option<Clock> {
        Some(self.play.as_ref()?.countdown?.view(now))
    }

    pub fn players(&self, now: Millis) -> Vec<Player> {
        let seats = (0..).zip(&self.seats);
        seats
            .map(|(seat, occupant)| Player {
                id: self.shown_id(occupant).to_string(),
                name: match self.rules.bot().filter(|_| occupant.is_bot()) {
                    Some(level) => format!("{level:?} bot"),
                    None => occupant.name.clone(),
                },
                ready: occupant.is_ready(),
                connected: occupant.is_connected(),
                wins: occupant.wins,
                rematch: occupant.rematch,
                forfeit_in_ms: self.forfeit_in(seat, now),
            })
            .collect()
    }

    /// Nothing links a deleted player's finished games to each other.
    fn shown_id(&self, occupant: &Occupant) -> PlayerId {
        let deleted = occupant.name.is_empty() && !occupant.is_bot();
        if deleted && self.phase() == Phase::Ended { PlayerId::nil() } else { occupant.id }
    }

    pub fn winner(&self) -> Option<Seat> {
        self.play.as_ref()?.ending?.winner
    }

    /// One seat's part in a game that has ended, for the engine to judge.
    pub fn record_of(&self, seat: Seat) -> Option<GameRecord> {
        let (maze, board) = (self.result()?.walls.into_iter().collect(), self.board(Some(seat))?);
        let events = Event::read_all(&self.play.as_ref()?.record).ok()?;
        let turns = events.into_iter().filter_map(|event| match event {
            Event::Moved { seat: mover, plan, .. }
                if self.mode() == Mode::Duel || mover == seat =>
            {
                Some(Some(plan))
            }
            Event::TimedOut => Some(None),
            _ => None,
        });
        Some(GameRecord { maze, opening: board.at_the_start(), turns: turns.collect() })
    }

    pub fn roster(&self, spectators: u32, now: Millis) -> Roster {
        Roster { players: self.players(now), spectators, settings: self.rules.settings() }
    }

    pub fn summary(&self, code: String, now: Millis) -> RoomSummary {
        let (players, settings) = (self.players(now), self.rules.settings());
        RoomSummary { code, mode: self.mode(), phase: self.phase(), players, settings }
    }

    pub fn game(&self, viewer: Option<Seat>, now: Millis) -> Option<Game> {
        let commitment = self.play.as_ref()?.commitment.clone();
        let (board, clock) = (self.board(viewer), self.clock(now));
        Some(Game {
            round: self.round,
            turn: board.and_then(|board| board.turn(clock.map(|clock| clock.remaining_ms))),
            pawns: board.map(|board| board.pawns().to_vec()).unwrap_or_default(),
            walls: board.map(Board::walls).unwrap_or_default().iter().collect(),
            explored: board.map(Board::explored).unwrap_or_default().iter().collect(),
            commitment,
            history: board.map(Board::history).unwrap_or_default(),
            clock,
        })
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.play.as_ref().map(|play| play.standings()).unwrap_or_default()
    }

    pub fn result(&self) -> Option<GameResult> {
        let result = self.play.as_ref()?.result()?;
        Some(GameResult { seed: result.seed.filter(|_| !self.is_private()), ..result })
    }

    /// The seed and score of a practice run that has reached its goal. For the store alone.
    pub fn escape(&self) -> Option<(&str, Score)> {
        let play = self.play.as_ref().filter(|_| self.mode() == Mode::Practice)?;
        let Standing { moves, walls_hit, .. } =
            play.standings().pop().filter(|run| run.finished)?;
        Some((play.seed()?, Score { moves, walls_hit }))
    }

    pub fn state(
        &self,
        you: Option<Seat>,
        code: String,
        spectators: u32,
        build: String,
        now: Millis,
    ) -> State {
        State {
            seq: self.seq,
            code,
            mode: self.mode(),
            phase: self.phase(),
            you,
            players: self.players(now),
            spectators,
            settings: self.rules.settings(),
            game: self.game(you, now),
            standings: self.standings(),
            result: self.result(),
            build,
        }
    }
}
