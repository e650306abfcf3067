//! A move's steps: checked against public facts, then walked through the maze.

use memory_maze_protocol::{Cell, Edge, ErrorCode, Move, Pawn, Refusal, Step};
use serde::{Deserialize, Serialize};

use crate::grid::{EdgeSet, crossing};

pub const STEPS: usize = 3;
pub const DOUBLE_STEPS: usize = 6;

/// Up to six steps. Part of the stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Two bits a step, the first lowest: its place in `Step::ALL`.
    steps: u16,
    length: u8,
    pub double_chance: bool,
}

/// What a move revealed. The steps planned beyond a wall are not in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub tried: Plan,
    /// Whether the last step tried hit a wall.
    pub blocked: bool,
}

impl Plan {
    /// Accepts `steps` if they are legal for `pawn`, and drops any after its goal.
    pub fn check(
        steps: &[Step],
        double_chance: bool,
        pawn: &Pawn,
        known_walls: EdgeSet,
    ) -> Result<Self, Refusal> {
        if double_chance && pawn.double_chances == 0 {
            return Err(ErrorCode::NoDoubleChance.because("You have no Double Chance left."));
        }
        let length = if double_chance { DOUBLE_STEPS } else { STEPS };
        if steps.len() > length || (steps.len() < length && !aims_at_goal(steps, pawn)) {
            let message =
                format!("This move needs {length} steps, or fewer if it reaches your goal.");
            return Err(ErrorCode::WrongLength.because(message));
        }
        let (mut plan, mut at) = (Self { double_chance, ..Self::default() }, pawn.at);
        for (number, &step) in (1..).zip(steps) {
            let Some((edge, to)) = crossing(at, step) else {
                return Err(ErrorCode::OffBoard.because(format!("Step {number} leaves the board.")));
            };
            if known_walls.contains(edge) {
                let message = format!("Step {number} runs into a wall that is already known.");
                return Err(ErrorCode::KnownWall.because(message));
            }
            (plan, at) = (plan.then(step), to);
            if at == pawn.goal {
                break;
            }
        }
        Ok(plan)
    }

    pub fn for_turn(self, turn: u32) -> Move {
        Move { turn: turn.into(), steps: self.steps().collect(), double_chance: self.double_chance }
    }

    pub(crate) fn then(self, step: Step) -> Self {
        let steps = self.steps | (step as u16) << (2 * self.length);
        Self { steps, length: self.length + 1, ..self }
    }

    pub(crate) fn len(self) -> usize {
        self.length.into()
    }

    /// These steps as a move: all of them if they need a Double Chance and `may_double`, else three.
    pub(crate) fn as_move(self, may_double: bool) -> Self {
        if may_double && self.len() > STEPS {
            return Self { double_chance: true, ..self };
        }
        let steps = self.steps & ((1 << (2 * STEPS)) - 1);
        Self { steps, length: self.length.min(STEPS as u8), double_chance: false }
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        let indices = 0..usize::from(self.length).min(DOUBLE_STEPS);
        indices.map(move |index| Step::ALL[usize::from(self.steps >> (2 * index)) % 4])
    }

    /// Each edge that the steps cross, with the cell beyond it.
    pub fn crossings(self, from: Cell) -> impl Iterator<Item = (Edge, Cell)> {
        self.steps().scan(from, |at, step| crossing(*at, step).inspect(|&(_, to)| *at = to))
    }

    pub fn walk(self, from: Cell, walls: EdgeSet) -> Walk {
        let mut tried = Self { double_chance: self.double_chance, ..Self::default() };
        for (step, (edge, _)) in self.steps().zip(self.crossings(from)) {
            tried = tried.then(step);
            if walls.contains(edge) {
                return Walk { tried, blocked: true };
            }
        }
        Walk { tried, blocked: false }
    }
}

/// Ignores walls and the board's edge, because a wrong length is reported before either.
fn aims_at_goal(steps: &[Step], pawn: &Pawn) -> bool {
    let (mut row, mut column) = (i16::from(pawn.at.0), i16::from(pawn.at.1));
    steps.iter().any(|step| {
        match step {
            Step::Up => row -= 1,
            Step::Left => column -= 1,
            Step::Down => row += 1,
            Step::Right => column += 1,
        }
        (row, column) == (pawn.goal.0.into(), pawn.goal.1.into())
    })
}
