//! The public facts that a player plans from.

use memory_maze_protocol::{Edge, Game, Moved, Pawn, Seat};

use crate::{Board, EdgeSet};

/// A position as one player sees it. It has no room for a hidden wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub me: Pawn,
    /// Only in a duel.
    pub opponent: Option<Pawn>,
    pub walls: EdgeSet,
    pub explored: EdgeSet,
}

impl View {
    /// As the player whose turn it is sees it.
    pub fn of_mover(board: &Board) -> Self {
        let (me, opponent) = (*board.mover(), board.pawns().get(1 - board.side()).copied());
        Self { me, opponent, walls: board.walls(), explored: board.explored() }
    }

    /// From a `state` or `started` message.
    pub fn of_game(game: &Game, seat: Seat) -> Option<Self> {
        let side = if game.pawns.len() > 1 { usize::from(seat % 2) } else { 0 };
        Some(Self {
            me: *game.pawns.get(side)?,
            opponent: game.pawns.get(1 - side).copied(),
            walls: game.walls.iter().copied().collect(),
            explored: game.explored.iter().copied().collect(),
        })
    }

    pub fn learn(&mut self, moved: &Moved, mine: bool) {
        let pawn = self.opponent.as_mut().filter(|_| !mine).unwrap_or(&mut self.me);
        for &to in &moved.walked {
            self.explored |= EdgeSet::of(Edge::between(pawn.at, to));
            pawn.at = to;
        }
        pawn.at = moved.at;
        pawn.double_chances = pawn.double_chances.saturating_sub(moved.double_chance.into());
        self.walls |= moved.wall.into_iter().collect();
    }
}
