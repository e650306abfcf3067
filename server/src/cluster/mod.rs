//! Several nodes on one PostgreSQL, which decides who is alive and who hosts what.

mod forward;
mod lease;
mod voucher;

use std::sync::Arc;

use anyhow::{Context, Result};

pub use self::{
    forward::{ask_owner, forward},
    lease::Lease,
    voucher::Voucher,
};
use crate::store::{Database, secrets};

pub struct Cluster {
    pub lease: Arc<Lease>,
    /// Known only to those who can read the database.
    key: Vec<u8>,
}

impl Cluster {
    /// Blocks until this node has its first lease.
    pub fn join(database: &Database, address: &str) -> Result<Self> {
        let db = &mut *database.connect(false)?;
        let key = secrets::key(db, "nodes")?;
        Ok(Self { key, lease: Lease::take(db, address).context("cannot join the cluster")?.into() })
    }
}
