//! This node's right to host rooms: one row, renewed twice a second, whatever the number of rooms.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use parking_lot::RwLock;
use tokio::sync::watch;
use uuid::Uuid;

use crate::{
    app::App,
    store::{
        Database, Worker,
        nodes::{self, Node, NodeId},
        sql::Sql,
    },
};

/// On the database's clock.
const LEASE_MS: u32 = 5000;
/// On this node's stopwatch, from before it asked. So it stops before another node can start.
const TRUSTED_FOR: Duration = Duration::from_secs(4);
const RENEWAL_INTERVAL: Duration = Duration::from_millis(500);

pub struct Lease {
    address: String,
    /// This node's id, and until when it may act under it.
    held: RwLock<(NodeId, Instant)>,
    pub alive: watch::Sender<Vec<NodeId>>,
}

impl Lease {
    pub fn take(db: &mut dyn Sql, address: &str) -> Result<Self> {
        let held = RwLock::new((Uuid::nil(), Instant::now()));
        let lease = Self { address: address.into(), held, alive: watch::Sender::default() };
        lease.renew(db)?;
        Ok(lease)
    }

    /// None while the lease may have lapsed.
    pub fn current(&self) -> Option<NodeId> {
        let (id, until) = *self.held.read();
        (Instant::now() < until).then_some(id)
    }

    fn renew(&self, db: &mut dyn Sql) -> Result<()> {
        let (mut id, asked) = (self.held.read().0, Instant::now());
        if !nodes::renew(db, id, LEASE_MS)? {
            if !id.is_nil() {
                tracing::warn!("this node's lease ran out, so others may have taken its rooms");
            }
            id = Uuid::now_v7();
            nodes::join(db, &Node { id, address: self.address.clone() }, LEASE_MS)?;
        }
        *self.held.write() = (id, asked + TRUSTED_FOR);
        let alive = nodes::survivors(db)?;
        self.alive.send_if_modified(|known| std::mem::replace(known, alive) != *known);
        Ok(())
    }

    /// On a thread and a connection of its own, so that no load on the node can starve it.
    pub fn keep(self: Arc<Self>, app: Arc<App>, database: &Database) -> Result<()> {
        let mut worker = Worker::new(database);
        thread::Builder::new().name("lease".into()).spawn(move || {
            let mut known = self.current();
            while !app.stopping.is_cancelled() {
                worker.attempt(|db| self.renew(db));
                if std::mem::replace(&mut known, self.current()) != known {
                    app.rooms.rouse_all();
                }
                thread::sleep(RENEWAL_INTERVAL);
            }
        })?;
        Ok(())
    }
}
