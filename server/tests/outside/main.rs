//! Drives the real binary over real sockets.

mod bots;
mod clock;
mod crash;
mod docs;
mod duel;
mod expiry;
mod http;
mod players;
mod process;
mod quick;
mod secrets;
mod sockets;
mod solo;
mod support;
