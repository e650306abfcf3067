//! Bearer tokens: a player's id, then a secret. Only the hash is stored.

use memory_maze_game::PlayerId;
use memory_maze_protocol::{ErrorCode, Refusal};
use sha2::{Digest, Sha256};

use crate::store::{Store, players};

#[derive(Clone, Copy)]
pub struct Credential {
    pub player: PlayerId,
    pub hash: [u8; 32],
}

/// A player who has shown a valid token.
#[derive(Clone)]
pub struct Caller {
    pub id: PlayerId,
    pub name: String,
}

impl Credential {
    /// A new token, and what to store for it.
    pub fn issue(player: PlayerId) -> (String, Self) {
        let token = format!("{}{}", player.simple(), hex::encode(rand::random::<[u8; 24]>()));
        let hash = Sha256::digest(&token).into();
        (token, Self { player, hash })
    }

    fn parse(token: &str) -> Option<Self> {
        Some(Self { player: token.get(..32)?.parse().ok()?, hash: Sha256::digest(token).into() })
    }
}

pub async fn authenticate(store: &Store, token: &str) -> Result<Caller, Refusal> {
    let unauthorized = || {
        ErrorCode::Unauthorized
            .because("This needs a player's token, and got none that this server knows.")
    };
    let credential = Credential::parse(token.trim()).ok_or_else(unauthorized)?;
    let name = store.look_up(move |db| players::authenticate(db, &credential)).await?;
    Ok(Caller { id: credential.player, name: name.ok_or_else(unauthorized)? })
}
