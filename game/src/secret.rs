//! What the server commits to before the first move, and reveals after the last.

use memory_maze_protocol::Seat;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{EdgeSet, Maze, Rules};

/// A source of unguessable bytes.
pub trait Entropy: FnMut() -> [u8; 16] {}
impl<F: FnMut() -> [u8; 16]> Entropy for F {}

/// Serialised only into the database, as part of an `Event`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    /// Names the game's replay.
    pub id: Uuid,
    pub seed: String,
    pub nonce: [u8; 16],
    pub first_seat: Seat,
    /// `EdgeSet::bits`, so that a stored game does not depend on the generator.
    pub walls: u128,
}

impl Secret {
    pub fn draw(rules: &Rules, entropy: &mut impl Entropy) -> Self {
        let seed = rules.source().seed().map_or_else(|| hex::encode(entropy()), String::from);
        Self {
            id: Uuid::from_bytes(entropy()),
            walls: Maze::from_seed(&seed).walls().bits(),
            seed,
            nonce: entropy(),
            first_seat: if matches!(rules, Rules::Duel { .. }) { entropy()[0] % 2 } else { 0 },
        }
    }

    pub fn commitment(&self) -> String {
        let walls = EdgeSet::from_bits(self.walls);
        let bits = EdgeSet::ALL.iter().map(|edge| if walls.contains(edge) { '1' } else { '0' });
        let mut text = format!("{}:{}:", hex::encode(self.nonce), self.first_seat);
        text.extend(bits);
        hex::encode(Sha256::digest(text))
    }
}
