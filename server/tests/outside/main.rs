//! Drives the real binary over real sockets.

mod clock;
mod crash;
mod docs;
mod duel;
mod expiry;
mod http;
mod process;
mod secrets;
mod sockets;
mod solo;
mod support;
