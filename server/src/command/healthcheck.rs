//! Asks a server whether it is ready, for an image that has no other program in it.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result};

use super::serve::on_this_machine;

pub fn run(listen: SocketAddr) -> Result<()> {
    let url = format!("http://{}/readyz", on_this_machine(listen));
    let request = ureq::get(&url).config().proxy(None).timeout_global(Some(Duration::from_secs(8)));
    request.build().call().map(drop).with_context(|| format!("{url} is not ready"))
}
