//! Which nodes are alive. A node is alive for exactly as long as its row is there.

use anyhow::Result;
use uuid::Uuid;

use super::sql::{Sql, params};

pub type NodeId = Uuid;

#[derive(Clone)]
pub struct Node {
    pub id: NodeId,
    /// `HOST:PORT`
    pub address: String,
}

pub fn join(db: &mut dyn Sql, node: &Node, lease_ms: u32) -> Result<()> {
    let sql = "INSERT INTO nodes (id, address, expires_at) SELECT $1, $2, ms + $3 FROM db_time";
    db.execute(sql, params![node.id, node.address.as_str(), lease_ms]).map(drop)
}

/// False if the node has been given up for dead.
pub fn renew(db: &mut dyn Sql, id: NodeId, lease_ms: u32) -> Result<bool> {
    let sql = "UPDATE nodes SET expires_at = (SELECT ms FROM db_time) + $2 WHERE id = $1";
    Ok(db.execute(sql, params![id, lease_ms])? > 0)
}

pub fn leave(db: &mut dyn Sql, id: NodeId) -> Result<()> {
    db.execute("DELETE FROM nodes WHERE id = $1", params![id]).map(drop)
}

/// Gives up on the nodes whose leases have run out, and returns the others.
pub fn survivors(db: &mut dyn Sql) -> Result<Vec<NodeId>> {
    db.execute("DELETE FROM nodes WHERE expires_at <= (SELECT ms FROM db_time)", &[])?;
    db.column("SELECT id FROM nodes ORDER BY id", &[])
}

pub fn if_alive(db: &mut dyn Sql, id: Option<NodeId>) -> Result<Option<Node>> {
    let Some(id) = id else { return Ok(None) };
    let address = db.scalar("SELECT address FROM nodes WHERE id = $1", params![id])?;
    Ok(address.map(|address| Node { id, address }))
}
