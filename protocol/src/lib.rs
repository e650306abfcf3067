//! The messages that a Memory Maze server and its clients exchange, as JSON.
//!
//! Later versions add fields and messages, so a client should ignore what it does not know.

mod board;
mod client;
mod error;
mod http;
mod player;
mod review;
mod room;
mod server;
mod solo;
#[cfg(test)]
mod typescript;

pub use self::{
    board::*, client::*, error::*, http::*, player::*, review::*, room::*, server::*, solo::*,
};

/// The number that a client sends in `hello`.
pub const VERSION: u32 = 1;

/// A longer client message closes the socket.
pub const MAX_MESSAGE_BYTES: usize = 4096;
