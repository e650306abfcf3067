//! What has been revealed: the pawns, the walls hit, the gaps crossed and whose turn it is.

use memory_maze_protocol::{Moved, PastTurn, Pawn, Seat, TimedOut, Turn};

use crate::{
    grid::{EdgeSet, GOALS, STARTS},
    plan::{Plan, Walk},
};

const DOUBLE_CHANCES: u8 = 2;
pub const MAX_TURNS: usize = 1000;
pub const MISSED_TURNS_TO_FORFEIT: u8 = 3;

/// A duel has one board for both players; in practice and races each player has their own.
/// It never sees the maze, so whatever is built from it is safe to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    kind: Kind,
    pawns: [Pawn; 2],
    /// For each pawn, how many of its latest turns ran out.
    missed: [u8; 2],
    walls: EdgeSet,
    explored: EdgeSet,
    history: Vec<Entry>,
    resigned: bool,
    /// The game ended, whatever this board's own state.
    stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Duel { first_seat: Seat },
    Solo { seat: Seat },
}

/// One finished turn, from which its message can be made again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub seq: u32,
    /// None for a timeout.
    pub walk: Option<Walk>,
    /// What the clock showed as the next turn began.
    pub remaining_ms: Option<u32>,
}

impl Board {
    pub fn duel(first_seat: Seat) -> Self {
        Self::new(Kind::Duel { first_seat })
    }

    pub fn solo(seat: Seat) -> Self {
        Self::new(Kind::Solo { seat })
    }

    fn new(kind: Kind) -> Self {
        let pawn = |side: usize| Pawn {
            at: STARTS[side],
            start: STARTS[side],
            goal: GOALS[side],
            double_chances: DOUBLE_CHANCES,
        };
        Self {
            kind,
            pawns: [pawn(0), pawn(1)],
            missed: [0; 2],
            walls: EdgeSet::EMPTY,
            explored: EdgeSet::EMPTY,
            history: Vec::new(),
            resigned: false,
            stopped: false,
        }
    }

    pub fn pawns(&self) -> &[Pawn] {
        match self.kind {
            Kind::Duel { .. } => &self.pawns,
            Kind::Solo { .. } => &self.pawns[..1],
        }
    }

    /// The pawn whose turn it is, or would be.
    pub fn mover(&self) -> &Pawn {
        &self.pawns[self.side()]
    }

    /// The mover's place in `pawns`.
    pub fn side(&self) -> usize {
        match self.kind {
            Kind::Duel { first_seat } => (usize::from(first_seat) + self.history.len()) % 2,
            Kind::Solo { .. } => 0,
        }
    }

    fn seat(&self) -> Seat {
        match self.kind {
            Kind::Duel { .. } => self.side() as Seat,
            Kind::Solo { seat } => seat,
        }
    }

    pub fn walls(&self) -> EdgeSet {
        self.walls
    }

    pub fn explored(&self) -> EdgeSet {
        self.explored
    }

    pub fn turns_played(&self) -> u32 {
        self.history.len() as u32
    }

    pub fn missed_turns(&self, seat: Seat) -> u8 {
        self.missed[usize::from(seat) % 2]
    }

    /// The place in `pawns` of the one that stands on its goal.
    pub fn escaped(&self) -> Option<usize> {
        self.pawns().iter().position(|pawn| pawn.at == pawn.goal)
    }

    pub fn gave_up(&self) -> bool {
        self.resigned || self.history.len() >= MAX_TURNS
    }

    pub fn is_over(&self) -> bool {
        self.stopped
            || self.escaped().is_some()
            || self.gave_up()
            || self.missed.iter().all(|&turns| turns >= MISSED_TURNS_TO_FORFEIT)
    }

    pub fn turn(&self, remaining_ms: Option<u32>) -> Option<Turn> {
        let number = self.turns_played() + 1;
        (!self.is_over()).then(|| Turn { number, seat: self.seat(), remaining_ms })
    }

    pub(crate) fn resign(&mut self) {
        self.resigned = true;
    }

    pub(crate) fn stop(&mut self) {
        self.stopped = true;
    }

    /// Ends the current turn, and returns the message that tells of it.
    pub(crate) fn record(&mut self, entry: Entry) -> PastTurn {
        let (seq, turn, seat, side) =
            (entry.seq, self.turns_played() + 1, self.seat(), self.side());
        self.history.push(entry);
        let Some(Walk { tried, blocked }) = entry.walk else {
            self.missed[side] = self.missed[side].saturating_add(1);
            let next = self.turn(entry.remaining_ms);
            return PastTurn::TimedOut(TimedOut { seq, turn, seat, next });
        };
        self.missed[side] = 0;
        let pawn = &mut self.pawns[side];
        let (mut walked, mut wall) = (Vec::new(), None);
        let mut crossings = tried.crossings(pawn.at).peekable();
        while let Some((edge, to)) = crossings.next() {
            if blocked && crossings.peek().is_none() {
                self.walls |= EdgeSet::of(edge);
                (wall, pawn.at) = (Some(edge), pawn.start);
            } else {
                self.explored |= EdgeSet::of(edge);
                walked.push(to);
                pawn.at = to;
            }
        }
        let double_chance = tried.double_chance;
        pawn.double_chances = pawn.double_chances.saturating_sub(double_chance.into());
        let (at, next) = (pawn.at, self.turn(entry.remaining_ms));
        PastTurn::Moved(Moved { seq, turn, seat, walked, wall, at, double_chance, next })
    }

    /// Plays one turn outside any room, or passes it.
    pub fn advance(&mut self, plan: Option<Plan>, maze: EdgeSet) {
        let walk = plan.map(|plan| plan.walk(self.mover().at, maze));
        self.record(Entry { seq: 0, walk, remaining_ms: None });
    }

    pub fn at_the_start(&self) -> Self {
        Self::new(self.kind)
    }

    pub fn history(&self) -> Vec<PastTurn> {
        let mut board = self.at_the_start();
        self.history.iter().map(|&entry| board.record(entry)).collect()
    }
}
