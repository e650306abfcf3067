//! Quick matches, and the ratings that they give.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Extension, Json, extract::State, http::header, response::IntoResponse};
use memory_maze_game::PlayerId;
use memory_maze_protocol::{Leaderboard, Pairing};
use tokio::time;

use super::{Client, Failure, Reply, Shared};
use crate::{
    app::App,
    limits::Rate,
    store::{ratings, seekers, sql::Sql},
    token::Caller,
};

const LEADERBOARD_AGE: Duration = Duration::from_secs(5);
const LOOKS: u32 = 5;
const BETWEEN_LOOKS: Duration = Duration::from_millis(400);

/// Takes a player out of the queue if their request is dropped, as it is when they disconnect.
struct Seeker(Option<(Arc<App>, PlayerId)>);

impl Drop for Seeker {
    fn drop(&mut self) {
        if let Some((app, player)) = self.0.take() {
            tokio::spawn(
                async move { app.store.write(move |db| seekers::withdraw(db, player)).await },
            );
        }
    }
}

/// Waits up to two seconds for a rated duel. You can be paired only while this request is open.
#[utoipa::path(
    post, path = "/quick",
    responses((status = 200, body = Pairing)),
    security(("token" = []))
)]
pub async fn seek(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Caller { id, .. }: Caller,
) -> Reply<Pairing> {
    // Any request may end in a new room.
    app.limits.spend(Rate::Rooms, client.address)?;
    let (mut seeker, mut looks_left) = (Seeker(Some((app.clone(), id))), LOOKS);
    loop {
        let pairing = app.store.write(move |db| seekers::seek(db, id, looks_left > 0)).await?;
        if pairing.code.is_some() || looks_left == 0 {
            seeker.0 = None;
            return Ok(Json(pairing));
        }
        looks_left -= 1;
        time::sleep(BETWEEN_LOOKS).await;
    }
}

/// The best established ratings, at most five seconds old.
#[utoipa::path(get, path = "/leaderboard", responses((status = 200, body = Leaderboard)))]
pub async fn leaderboard(State(app): Shared) -> Result<impl IntoResponse, Failure> {
    let mut latest = app.leaderboard.lock().await;
    let json = match latest.as_ref().filter(|(made, _)| made.elapsed() < LEADERBOARD_AGE) {
        Some((_, json)) => json.clone(),
        None => {
            let write_up = |db: &mut dyn Sql| {
                Ok(serde_json::to_vec(&Leaderboard { players: ratings::leaderboard(db)? })?)
            };
            let json = app.store.read(write_up).await?.into();
            latest.insert((Instant::now(), json)).1.clone()
        }
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], json))
}
