//! The 7×7 grid in machine words: cell `[row, column]` is bit `8 × row + column`.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use memory_maze_protocol::{Cell, Edge, Step};

pub const SIZE: u8 = 7;
pub const STARTS: [Cell; 2] = [Cell(6, 0), Cell(6, 6)];
pub const GOALS: [Cell; 2] = [Cell(0, 6), Cell(0, 0)];

pub const ALL_CELLS: u64 = 0x007f_7f7f_7f7f_7f7f;
const CELLS_WITH_RIGHT: u64 = 0x003f_3f3f_3f3f_3f3f;
const CELLS_WITH_DOWN: u64 = 0x0000_7f7f_7f7f_7f7f;

pub const fn index(cell: Cell) -> usize {
    (cell.0 * 8 + cell.1) as usize
}

pub const fn bit(cell: Cell) -> u64 {
    1 << index(cell)
}

pub const fn cell_at(index: u32) -> Cell {
    Cell(index as u8 / 8, index as u8 % 8)
}

/// A set of inner edges. The low word has those right of each cell, the high word those below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EdgeSet(u128);

impl EdgeSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(CELLS_WITH_RIGHT as u128 | (CELLS_WITH_DOWN as u128) << 64);

    /// Bits that stand for no inner edge are dropped.
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn from_words(right: u64, down: u64) -> Self {
        Self::from_bits(right as u128 | (down as u128) << 64)
    }

    pub const fn bits(self) -> u128 {
        self.0
    }

    /// The edges right of each cell, and those below.
    pub const fn words(self) -> (u64, u64) {
        (self.0 as u64, (self.0 >> 64) as u64)
    }

    /// Just this edge, which must part two neighbours.
    pub const fn of(Edge(lesser, greater): Edge) -> Self {
        let word = if lesser.0 == greater.0 { 0 } else { 64 };
        Self::from_bits(1 << (word + index(lesser)))
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, edge: Edge) -> bool {
        !(self & Self::of(edge)).is_empty()
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = Edge> {
        let (right, down) = self.words();
        let cells = (0..56).filter(move |index| (right | down) >> index & 1 == 1).map(cell_at);
        cells
            .flat_map(|cell| [Step::Right, Step::Down].map(|step| crossing(cell, step)))
            .filter_map(move |crossing| {
                crossing.map(|(edge, _)| edge).filter(|&e| self.contains(e))
            })
    }

    /// Each edge as a set of its own, in the order of their bits.
    pub fn singles(self) -> impl Iterator<Item = Self> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| Self(rest & rest.wrapping_neg()))
    }

    /// `cells`, and the cells one step from them through these edges.
    pub const fn spread(self, cells: u64) -> u64 {
        let (right, down) = self.words();
        cells
            | (cells & right) << 1
            | (cells >> 1 & right)
            | (cells & down) << 8
            | (cells >> 8 & down)
    }

    /// The cells that touch at least one of these edges.
    pub const fn cells(self) -> u64 {
        let (right, down) = self.words();
        right | right << 1 | down | down << 8
    }

    /// Floods through these edges. Returns the steps to `to` if it is reached, and all cells reached.
    pub fn flood(self, from: Cell, to: Cell) -> (Option<u32>, u64) {
        let (mut reached, mut steps) = (bit(from), 0);
        loop {
            steps += u32::from(reached & bit(to) == 0);
            let further = self.spread(reached);
            if further == reached {
                return ((reached & bit(to) != 0).then_some(steps), reached);
            }
            reached = further;
        }
    }
}

/// The edge that a step crosses and the cell beyond it, unless it leaves the board.
pub fn crossing(from: Cell, step: Step) -> Option<(Edge, Cell)> {
    from.neighbour(step, SIZE).map(|to| (Edge::between(from, to), to))
}

impl BitOr for EdgeSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for EdgeSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for EdgeSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for EdgeSet {
    type Output = Self;
    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

impl FromIterator<Edge> for EdgeSet {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        edges.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}
