//! A `View` in machine words, to be played forward millions of times in imagined mazes.

use memory_maze_protocol::{Pawn, Step};

use crate::{EdgeSet, Plan, View, grid::index};

/// A cell, as its bit's index.
pub type Square = u8;

/// The bit index in an `EdgeSet` of the edge that a step crosses. Off the board, it is no edge's.
pub fn edge_index(from: Square, step: Step) -> usize {
    usize::from(from.wrapping_add([56, 127, 64, 0][step as usize]) % 128)
}

/// Empty for a step off the board.
pub fn edge(from: Square, step: Step) -> EdgeSet {
    EdgeSet::from_bits(1 << edge_index(from, step))
}

pub fn beyond(from: Square, step: Step) -> Square {
    from.wrapping_add_signed([-8, -1, 8, 1][step as usize]) % 64
}

#[derive(Clone, Copy)]
pub struct Runner {
    pub at: Square,
    pub start: Square,
    pub goal: Square,
    pub double_chances: u8,
}

impl From<Pawn> for Runner {
    fn from(Pawn { at, start, goal, double_chances }: Pawn) -> Self {
        let [at, start, goal] = [at, start, goal].map(|cell| index(cell) as Square);
        Self { at, start, goal, double_chances }
    }
}

#[derive(Clone, Copy)]
pub struct Known {
    pub walls: EdgeSet,
    pub explored: EdgeSet,
}

impl Known {
    pub fn untested(self) -> EdgeSet {
        !(self.walls | self.explored)
    }

    /// Makes a move in `maze`, and returns whether it reached the goal.
    pub fn play(&mut self, runner: &mut Runner, plan: Plan, maze: EdgeSet) -> bool {
        runner.double_chances -= u8::from(plan.double_chance);
        for step in plan.steps() {
            let crossed = edge(runner.at, step);
            if !(crossed & maze).is_empty() {
                self.walls |= crossed;
                runner.at = runner.start;
                break;
            }
            self.explored |= crossed;
            runner.at = beyond(runner.at, step);
        }
        runner.at == runner.goal
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    pub known: Known,
    pub me: Runner,
    pub opponent: Option<Runner>,
}

impl From<&View> for Position {
    fn from(view: &View) -> Self {
        let known = Known { walls: view.walls, explored: view.explored };
        Self { known, me: view.me.into(), opponent: view.opponent.map(Runner::from) }
    }
}
