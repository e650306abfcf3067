//! What every request and room shares.

use std::time::Instant;

use bytes::Bytes;
use tokio::sync::Mutex;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    cluster::Cluster,
    config::Config,
    engine::Engine,
    limits::Limits,
    room::Rooms,
    store::{Store, Unavailable, nodes::NodeId},
};

pub struct App {
    pub config: Config,
    pub store: Store,
    /// None for a lone node.
    pub cluster: Option<Cluster>,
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

impl App {
    /// The id under which this node may host rooms now. A lone node always may, and needs none.
    pub fn node(&self) -> Result<Option<NodeId>, Unavailable> {
        self.cluster.as_ref().map(|cluster| cluster.lease.current().ok_or(Unavailable)).transpose()
    }
}
