//! The classic maze: visible, with exactly one route between any two cells.

use memory_maze_protocol::{Cell, ClassicMaze, ClassicScore, Edge, ErrorCode, Refusal, Step};
use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};
use sha2::{Digest, Sha256};

use crate::Seed;

const SIZES: [u8; 3] = [6, 10, 14];
const RULES_VERSION: u32 = 1;
const ENTRANCE: Cell = Cell(0, 0);

pub struct Classic {
    size: u8,
    seed: Seed,
    /// For each cell, the one that it was carved from. Those pairs are the passages.
    carved_from: Vec<Option<Cell>>,
}

impl Classic {
    /// Carves depth-first. A size and seed's maze can never change.
    pub fn new(size: i64, seed: &str) -> Result<Self, Refusal> {
        let size = SIZES.into_iter().find(|&known| i64::from(known) == size);
        let size = size.ok_or_else(|| invalid("A classic maze has size 6, 10 or 14."))?;
        let seed = Seed::new(seed)?;
        let key = Sha256::digest(format!("classic:{size}:{}", seed.as_str()));
        let mut random = ChaCha20Rng::from_seed(key.into());
        let mut maze = Self { size, seed, carved_from: vec![None; usize::from(size).pow(2)] };
        let mut digger = Some(ENTRANCE);
        while let Some(at) = digger {
            let neighbours = Step::ALL.into_iter().filter_map(|step| at.neighbour(step, size));
            let unvisited: Vec<_> =
                neighbours.filter(|&to| to != ENTRANCE && maze.parent(to).is_none()).collect();
            digger = if unvisited.is_empty() {
                maze.parent(at)
            } else {
                let choice = (u64::from(random.next_u32()) * unvisited.len() as u64) >> 32;
                let to = unvisited[choice as usize];
                let index = maze.index(to);
                maze.carved_from[index] = Some(at);
                Some(to)
            };
        }
        Ok(maze)
    }

    fn index(&self, Cell(row, column): Cell) -> usize {
        usize::from(row) * usize::from(self.size) + usize::from(column)
    }

    fn parent(&self, cell: Cell) -> Option<Cell> {
        self.carved_from[self.index(cell)]
    }

    fn is_open(&self, a: Cell, b: Cell) -> bool {
        self.parent(a) == Some(b) || self.parent(b) == Some(a)
    }

    pub fn layout(&self) -> ClassicMaze {
        let size = self.size;
        let cells = (0..size).flat_map(|row| (0..size).map(move |column| Cell(row, column)));
        let edges = cells.flat_map(|cell| {
            [Step::Right, Step::Down]
                .map(|step| cell.neighbour(step, size).map(|to| Edge(cell, to)))
        });
        let walls = edges.flatten().filter(|&Edge(a, b)| !self.is_open(a, b)).collect();
        ClassicMaze { size, seed: self.seed.as_str().into(), walls, rules_version: RULES_VERSION }
    }

    pub fn score(&self, steps: &[Step]) -> Result<ClassicScore, Refusal> {
        let end = (1..).zip(steps).try_fold(ENTRANCE, |at, (number, &step)| {
            let to = at.neighbour(step, self.size).filter(|&to| self.is_open(at, to));
            to.ok_or_else(|| invalid(&format!("Step {number} crosses a wall.")))
        })?;
        if end != Cell(self.size - 1, self.size - 1) {
            return Err(invalid("The steps do not end on the exit."));
        }
        // In a tree, the only route is the way back to the root.
        let route = std::iter::successors(self.parent(end), |&cell| self.parent(cell));
        let (steps, shortest_route) = (steps.len() as u32, route.count() as u32);
        Ok(ClassicScore { steps, shortest_route, extra_steps: steps - shortest_route })
    }
}

fn invalid(message: &str) -> Refusal {
    ErrorCode::InvalidValue.because(message)
}
