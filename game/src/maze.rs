//! The hidden maze.

use rand_chacha::{
    ChaCha12Rng,
    rand_core::{Rng, SeedableRng},
};
use sha2::{Digest, Sha256};

use crate::grid::{ALL_CELLS, EdgeSet, GOALS, STARTS, bit};

pub const WALLS: u32 = 32;
const SHORTEST_LEGAL_ROUTE: u32 = 14;

/// A legal maze. It is neither `Serialize` nor `Debug`, so no message or log line can hold it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Maze {
    walls: EdgeSet,
    shortest_route: u32,
}

impl Maze {
    /// Legal means 32 walls, every cell reachable, and two equal routes of 14 steps or more.
    pub fn new(walls: EdgeSet) -> Option<Self> {
        let gaps = !walls;
        if walls.len() != WALLS || gaps.cells() != ALL_CELLS {
            return None;
        }
        let (route, reached) = gaps.flood(STARTS[0], GOALS[0]);
        let shortest_route = route.filter(|&steps| steps >= SHORTEST_LEGAL_ROUTE)?;
        (reached == ALL_CELLS && gaps.flood(STARTS[1], GOALS[1]).0 == route)
            .then_some(Self { walls, shortest_route })
    }

    /// The seed's maze, with every legal maze equally likely. This can never change.
    ///
    /// Each candidate walls every edge with chance 3/8 and is then topped up to 32 at random.
    /// No edge is favoured, so all sets of 32 are equally likely. Dropping a candidate that already
    /// encloses a cell skews nothing, since more walls could not make it legal.
    pub fn from_seed(seed: &str) -> Self {
        let mut random = ChaCha12Rng::from_seed(Sha256::digest(seed).into());
        loop {
            let mut word = || random.next_u64() & (random.next_u64() | random.next_u64());
            let walls = EdgeSet::from_words(word(), word());
            if (!walls).cells() == ALL_CELLS
                && walls.len() <= WALLS
                && let Some(maze) = Self::new(top_up(walls, &mut random))
            {
                return maze;
            }
        }
    }

    pub fn walls(&self) -> EdgeSet {
        self.walls
    }

    pub fn shortest_route(&self) -> u32 {
        self.shortest_route
    }
}

/// How far 32 walls are from being a legal maze: 0 if they are one.
pub(crate) fn flaws(walls: EdgeSet) -> u32 {
    let (gaps, mut reached, mut routes) = (!walls, STARTS.map(bit), [0, 0]);
    // Both floods at once, which takes hardly longer than one.
    loop {
        for side in 0..2 {
            routes[side] += u32::from(reached[side] & bit(GOALS[side]) == 0);
        }
        let further = reached.map(|cells| gaps.spread(cells));
        if (further[0] ^ reached[0]) | (further[1] ^ reached[1]) == 0 {
            break;
        }
        reached = further;
    }
    let too_short = routes.map(|steps| u32::from(steps < SHORTEST_LEGAL_ROUTE));
    (ALL_CELLS & !reached[0]).count_ones()
        + too_short[0]
        + too_short[1]
        + u32::from(routes[0] != routes[1])
}

/// Adds walls, each equally likely, until there are 32.
fn top_up(mut walls: EdgeSet, random: &mut impl Rng) -> EdgeSet {
    let mut missing = WALLS - walls.len();
    while missing > 0 {
        for byte in random.next_u64().to_le_bytes() {
            let candidate = EdgeSet::from_bits(u128::from(missing > 0) << (byte % 128)) & !walls;
            missing -= u32::from(!candidate.is_empty());
            walls |= candidate;
        }
    }
    walls
}
