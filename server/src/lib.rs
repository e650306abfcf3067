//! The Memory Maze server: HTTP, sockets, room tasks and storage.

mod app;
mod code;
mod config;
mod engine;
mod http;
mod limits;
mod name;
mod room;
mod server;
mod store;
mod sweep;
mod token;

pub use self::{config::Config, server::Server};
