//! The Memory Maze server: HTTP, sockets, room tasks and storage.

mod app;
mod cluster;
mod code;
mod command;
mod config;
mod engine;
mod http;
mod limits;
mod name;
mod room;
mod server;
mod store;
mod sweep;
mod telemetry;
mod token;

pub use self::{command::Arguments, config::Config, server::Server};
