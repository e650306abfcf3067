//! How one node tells another whose request it is passing on.

use axum::http::HeaderValue;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::Cluster;
use crate::limits::Address;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voucher {
    pub client: Address,
    /// The client has tried too many wrong codes on the first node.
    pub guessing: bool,
}

impl Voucher {
    pub const HEADER: &str = "x-maze-voucher";

    /// Good for this path alone. The key itself never crosses the network.
    pub fn sign(self, cluster: &Cluster, path: &str) -> String {
        let terms = format!("{} {}", self.client.0, self.guessing);
        let signature = signer(cluster, &terms, path).finalize().into_bytes();
        format!("{terms} {}", hex::encode(signature))
    }

    pub fn check(header: &HeaderValue, cluster: &Cluster, path: &str) -> Option<Self> {
        let (terms, signature) = header.to_str().ok()?.rsplit_once(' ')?;
        signer(cluster, terms, path).verify_slice(&hex::decode(signature).ok()?).ok()?;
        let (client, guessing) = terms.split_once(' ')?;
        Some(Self { client: Address(client.parse().ok()?), guessing: guessing.parse().ok()? })
    }
}

fn signer(cluster: &Cluster, terms: &str, path: &str) -> Hmac<Sha256> {
    let signer = Hmac::new_from_slice(&cluster.key).expect("HMAC takes a key of any length");
    Mac::chain_update(signer, format!("{terms} {path}"))
}
