//! Once a minute, clears away what has expired.

use std::{sync::Arc, time::Duration};

use tokio::time;

use crate::{
    app::App,
    code::Code,
    room,
    store::{Unavailable, clock, players, rooms},
};

const INTERVAL: Duration = Duration::from_secs(60);
/// Small, so that the moves which share a commit with this work are not held up.
const BATCH: u32 = 20;

pub async fn run(app: Arc<App>) {
    loop {
        app.limits.prune();
        // What a failure leaves undone is still there next minute.
        let _ = sweep(&app).await;
        time::sleep(INTERVAL).await;
    }
}

async fn sweep(app: &Arc<App>) -> Result<(), Unavailable> {
    app.store.write(clock::tick_service_clock).await?;
    while app.store.write(|db| players::delete_expired(db, BATCH)).await? > 0 {}
    loop {
        let codes = app.store.write(|db| rooms::take_expired(db, BATCH)).await?;
        if codes.is_empty() {
            return Ok(());
        }
        let codes = codes.iter().filter_map(|code| Code::parse(code).ok());
        futures_util::future::try_join_all(codes.map(|code| expire(app, code))).await?;
    }
}

async fn expire(app: &Arc<App>, code: Code) -> Result<(), Unavailable> {
    let deleted = !app.rooms.is_loaded(code)
        && app.store.write(move |db| rooms::delete_if_finished(db, code)).await?;
    if !deleted {
        room::expire(app, code).await;
    }
    Ok(())
}
