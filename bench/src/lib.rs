//! A client for driving a server from outside, shared by the benchmarks and the server's tests.

mod api;
pub mod colyseus;
mod postgres;
mod viewer;

pub use self::{
    api::{Api, Socket},
    postgres::{Postgres, free_port},
    viewer::Viewer,
};
