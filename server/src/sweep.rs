//! Work in the background: clearing away what has expired, and passing on the host's rulings.

use std::{sync::Arc, time::Duration};

use tokio::time;

use crate::{
    app::App,
    code::Code,
    room,
    store::{Unavailable, clock, games, moderation, players, rooms},
};

const INTERVAL: Duration = Duration::from_secs(60);
const RULINGS_INTERVAL: Duration = Duration::from_secs(2);
/// Small and spaced out, so that the moves which share a commit with this work are not held up.
const BATCH: u32 = 5;
const BETWEEN_BATCHES: Duration = Duration::from_millis(10);

pub async fn run(app: Arc<App>) {
    tokio::join!(sweep_every_minute(&app), pass_on_rulings(&app));
}

/// They are made by another process, so the database is the only way to hear of them.
async fn pass_on_rulings(app: &App) {
    let mut seen = 0;
    loop {
        if let Ok((rulings, last)) = app.store.read(move |db| moderation::since(db, seen)).await
            && last > std::mem::replace(&mut seen, last)
        {
            app.rooms.enforce(&rulings.into());
        }
        time::sleep(RULINGS_INTERVAL).await;
    }
}

async fn sweep_every_minute(app: &Arc<App>) {
    loop {
        app.limits.prune();
        // What a failure leaves undone is still there next minute.
        let _ = sweep(app).await;
        time::sleep(INTERVAL).await;
    }
}

async fn sweep(app: &Arc<App>) -> Result<(), Unavailable> {
    app.store.write(clock::tick_service_clock).await?;
    while app.store.write(|db| players::delete_expired(db, BATCH)).await? > 0 {
        time::sleep(BETWEEN_BATCHES).await;
    }
    if let Some(days) = app.config.keep_games_days {
        while app.store.write(move |db| games::delete_old(db, days, BATCH)).await? > 0 {
            time::sleep(BETWEEN_BATCHES).await;
        }
    }
    loop {
        let codes = app.store.write(|db| rooms::take_expired(db, BATCH)).await?;
        if codes.is_empty() {
            return Ok(());
        }
        let codes = codes.iter().filter_map(|code| Code::parse(code).ok());
        futures_util::future::try_join_all(codes.map(|code| expire(app, code))).await?;
        time::sleep(BETWEEN_BATCHES).await;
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
