//! Logs and Prometheus metrics.

use std::{
    io::{self, IsTerminal},
    net::SocketAddr,
};

use anyhow::{Context, Result};
use memory_maze_protocol::ErrorCode;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::PrometheusBuilder;
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use crate::config::LogFormat;

pub const ROOMS: &str = "maze_rooms";
const SOCKETS: &str = "maze_sockets";
pub const MOVES: &str = "maze_moves_total";
const REFUSALS: &str = "maze_refusals_total";
pub const COMMIT_SECONDS: &str = "maze_commit_seconds";
pub const MOVE_SECONDS: &str = "maze_move_seconds";
const BUCKETS: [f64; 11] = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1.0, 5.0];

pub fn start_logs(format: LogFormat) {
    // Reporting a failed write would panic when the log's disk is full.
    let lines = fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let ours = Targets::new().with_default(Level::WARN).with_target("memory_maze", Level::INFO);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

pub fn serve_metrics(address: SocketAddr) -> Result<()> {
    let exporter = PrometheusBuilder::new().with_http_listener(address).set_buckets(&BUCKETS)?;
    exporter.install().with_context(|| {
        format!("cannot listen on {address}. Choose another address with --metrics-listen")
    })?;
    describe_gauge!(ROOMS, "Rooms in use");
    describe_gauge!(SOCKETS, "Open WebSockets");
    describe_counter!(MOVES, "Moves stored");
    describe_counter!(REFUSALS, "Requests and messages refused, by error code");
    describe_histogram!(COMMIT_SECONDS, "Time that a group commit took");
    describe_histogram!(MOVE_SECONDS, "Time from reading a move until it could be sent on");
    gauge!(ROOMS).set(0);
    gauge!(SOCKETS).set(0);
    counter!(MOVES).increment(0);
    Ok(())
}

pub fn count_refusal(code: ErrorCode) {
    let code = serde_json::json!(code).as_str().unwrap_or_default().to_owned();
    counter!(REFUSALS, "code" => code).increment(1);
}

/// Counts one socket for as long as it is held.
pub struct OpenSocket(());

impl OpenSocket {
    pub fn new() -> Self {
        gauge!(SOCKETS).increment(1);
        Self(())
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        gauge!(SOCKETS).decrement(1);
    }
}
