//! One game, from the coin flip to the reveal. Only this joins the maze to the boards.

use memory_maze_protocol::{GameResult, Mode, PastTurn, Reason, Seat, Standing};

use crate::{
    Board, CorruptLog, EdgeSet, Maze, Millis, Plan, Rules, Secret, board::Entry,
    countdown::Countdown,
};

#[derive(Clone, PartialEq)]
pub struct Play {
    mode: Mode,
    secret: Secret,
    maze: Maze,
    pub commitment: String,
    /// One for a duel; otherwise one for each seat.
    boards: Vec<Board>,
    /// Seats in the order in which they reached the goal.
    finishers: Vec<Seat>,
    /// None in practice and after the end.
    pub countdown: Option<Countdown>,
    pub ending: Option<Ending>,
    /// This game's events, as its permanent record.
    pub record: Vec<u8>,
    anyone_moved: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ending {
    pub winner: Option<Seat>,
    pub reason: Reason,
}

impl Play {
    pub fn new(
        rules: &Rules,
        secret: Secret,
        seats: usize,
        now: Millis,
    ) -> Result<Self, CorruptLog> {
        let mode = rules.mode();
        Ok(Self {
            mode,
            maze: Maze::new(EdgeSet::from_bits(secret.walls)).ok_or(CorruptLog)?,
            commitment: secret.commitment(),
            boards: match mode {
                Mode::Duel => vec![Board::duel(secret.first_seat)],
                _ => (0..seats as Seat).map(Board::solo).collect(),
            },
            secret,
            finishers: Vec::new(),
            countdown: rules.clock_ms().map(|ms| Countdown::start(ms, now)),
            ending: None,
            record: Vec::new(),
            anyone_moved: false,
        })
    }

    /// The board that this viewer may see. A race's spectator has none.
    pub fn board(&self, viewer: Option<Seat>) -> Option<&Board> {
        self.boards.get(self.board_index(viewer)?)
    }

    fn board_index(&self, viewer: Option<Seat>) -> Option<usize> {
        if self.mode == Mode::Race { viewer.map(usize::from) } else { Some(0) }
    }

    fn open_board(&mut self, seat: Seat) -> Result<&mut Board, CorruptLog> {
        let board = self.board_index(Some(seat)).and_then(|index| self.boards.get_mut(index));
        board.filter(|board| !board.is_over()).ok_or(CorruptLog)
    }

    /// Walks `plan`, or passes the turn if there is none, and sets the clock to `remaining_ms`.
    pub fn end_turn(
        &mut self,
        seat: Seat,
        plan: Option<Plan>,
        seq: u32,
        remaining_ms: Option<u32>,
        now: Millis,
    ) -> Result<PastTurn, CorruptLog> {
        let walls = self.maze.walls();
        let board = self.open_board(seat)?;
        let walk = plan.map(|plan| plan.walk(board.mover().at, walls));
        let told = board.record(Entry { seq, walk, remaining_ms });
        if board.escaped().is_some() {
            self.finishers.push(seat);
        }
        self.anyone_moved |= plan.is_some();
        self.countdown = remaining_ms.map(|ms| Countdown::start(ms, now));
        Ok(told)
    }

    pub fn resign(&mut self, seat: Seat) -> Result<(), CorruptLog> {
        self.open_board(seat).map(Board::resign)
    }

    pub fn end(&mut self, ending: Ending) {
        self.boards.iter_mut().for_each(Board::stop);
        (self.ending, self.countdown) = (Some(ending), None);
    }

    /// How the game must end, if nobody has a turn left.
    pub fn verdict(&self) -> Option<Ending> {
        let reason = match self.mode {
            _ if !self.boards.iter().all(Board::is_over) => return None,
            _ if !self.finishers.is_empty() => Reason::Goal,
            Mode::Duel => Reason::Abandoned,
            _ => Reason::Resigned,
        };
        Some(self.ending_by(reason))
    }

    /// An ending that the best finisher wins, if there is one.
    pub fn ending_by(&self, reason: Reason) -> Ending {
        let best = self.standings().first().filter(|best| best.finished).map(|best| best.seat);
        Ending { winner: best.or(self.finishers.first().copied()), reason }
    }

    /// Finishers by moves, walls and time; then those who did not resign; then the rest.
    pub fn standings(&self) -> Vec<Standing> {
        if self.mode == Mode::Duel {
            return Vec::new();
        }
        let standing = |seat: Seat| {
            let board = &self.boards[usize::from(seat)];
            let (moves, walls_hit) = (board.turns_played(), board.walls().len());
            let finished = board.escaped().is_some();
            Standing { seat, finished, resigned: !finished && board.gave_up(), moves, walls_hit }
        };
        let mut ranked: Vec<_> = self.finishers.iter().copied().map(standing).collect();
        ranked.sort_by_key(|each| (each.moves, each.walls_hit));
        let mut others: Vec<_> = (0..self.boards.len() as Seat).map(standing).collect();
        others.retain(|each| !each.finished);
        others.sort_by_key(|each| each.resigned);
        ranked.append(&mut others);
        ranked
    }

    /// The replay's id, for an ended game that is worth keeping.
    pub fn replay_id(&self) -> Option<uuid::Uuid> {
        (self.ending.is_some() && self.anyone_moved).then_some(self.secret.id)
    }

    /// Like `result`, this opens only after the end.
    pub fn seed(&self) -> Option<&str> {
        self.ending.map(|_| self.secret.seed.as_str())
    }

    /// The way out for the secrets, which opens only after the end.
    pub fn result(&self) -> Option<GameResult> {
        let Ending { winner, reason } = self.ending?;
        Some(GameResult {
            winner,
            reason,
            walls: self.maze.walls().iter().collect(),
            shortest_route: self.maze.shortest_route(),
            first_seat: self.secret.first_seat,
            nonce: hex::encode(self.secret.nonce),
            seed: Some(self.secret.seed.clone()),
            standings: self.standings(),
            replay: self.replay_id().map(|id| id.simple().to_string()),
        })
    }
}
