//! Drives the real binary over real sockets. `scripts/long-tests` runs the ignored tests.

mod bots;
mod clock;
mod commands;
mod crash;
mod docs;
mod duel;
mod expiry;
mod fuzz;
mod http;
mod limits;
mod outage;
mod players;
mod process;
mod quick;
mod releases;
mod rude;
mod secrets;
mod soak;
mod sockets;
mod solo;
mod startup;
mod storage;
mod support;
