//! Drives the real binary over real sockets. `scripts/long-tests` runs the ignored tests.

mod bots;
mod chaos;
mod clock;
mod cluster;
mod commands;
mod crash;
mod docs;
mod duel;
mod expiry;
mod fuzz;
mod http;
mod limits;
mod nodes;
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
