//! What every request and room shares.

use std::time::Instant;

use bytes::Bytes;
use tokio::sync::Mutex;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{config::Config, engine::Engine, limits::Limits, room::Rooms, store::Store};

pub struct App {
    pub config: Config,
    pub store: Store,
    pub engine: Engine,
    pub limits: Limits,
    pub rooms: Rooms,
    /// As JSON, and when that was made.
    pub leaderboard: Mutex<Option<(Instant, Bytes)>>,
    /// Cancelled when the server is asked to stop.
    pub stopping: CancellationToken,
    /// The work that a stopping server waits for.
    pub tasks: TaskTracker,
}
