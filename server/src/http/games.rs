//! Finished games: their replays and reviews.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{FromRequestParts, State},
    http::request::Parts,
};
use memory_maze_game::bot::{self, GameRecord};
use memory_maze_protocol::{ErrorCode, Mode, Refusal, Replay, Review, Score, Seat};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::{
    Client, Failure, Reply, Shared,
    extract::{Query, Segment},
};
use crate::{
    app::App,
    engine,
    store::{
        games::{self, StoredGame},
        rooms,
    },
    token::Caller,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Whose {
    /// Whose board, in a race.
    seat: Option<Seat>,
}

/// The game and seat that a request names, if its sender may see them.
pub struct Finished {
    id: Uuid,
    seat: Seat,
    game: StoredGame,
}

fn unknown() -> Refusal {
    ErrorCode::NotFound.because("No finished game has that link.")
}

impl FromRequestParts<Arc<App>> for Finished {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let Segment(id) = Segment::from_request_parts(parts, app).await?;
        let Query(Whose { seat }) = Query::from_request_parts(parts, app).await?;
        let (id, seat) = (id.trim().parse().map_err(|_| unknown())?, seat.unwrap_or(0));
        let game = app.store.read(move |db| games::find(db, id)).await?.ok_or_else(unknown)?;
        if game.room.is_private() {
            let caller = Caller::from_request_parts(parts, app).await.ok();
            if !game.room.may_be_seen_by(caller.map(|caller| caller.id)) {
                return Err(ErrorCode::NotFound.because(rooms::private_room().message).into());
            }
        }
        if usize::from(seat) >= game.room.players(0).len() {
            return Err(ErrorCode::InvalidValue.because("Nobody sat in that seat.").into());
        }
        Ok(Self { id, seat, game })
    }
}

impl Finished {
    fn record(&self) -> Result<GameRecord, Refusal> {
        self.game.room.record_of(self.seat).ok_or_else(unknown)
    }
}

/// A finished game. Today's daily maze needs its player's token.
#[utoipa::path(
    get, path = "/games/{id}",
    params(("id" = String, Path), Whose),
    responses((status = 200, body = Replay))
)]
pub async fn replay(State(app): Shared, Finished { id, seat, game }: Finished) -> Reply<Replay> {
    let StoredGame { number, room, ended_at } = game;
    let mut ratings = Vec::new();
    if room.rules().is_rated() && room.winner().is_some() {
        for player in room.player_ids() {
            ratings.push(app.store.read(move |db| games::rating_change(db, player, number)).await?);
        }
    }
    Ok(Json(Replay {
        id: id.simple().to_string(),
        mode: room.mode(),
        settings: room.rules().settings(),
        players: room.players(0),
        seat,
        game: room.game(Some(seat), 0).ok_or_else(unknown)?,
        result: room.result().ok_or_else(unknown)?,
        ratings,
        ended_at: ended_at / 1000,
    }))
}

/// The engine's opinion of each move.
#[utoipa::path(
    get, path = "/games/{id}/review",
    params(("id" = String, Path), Whose),
    responses((status = 200, body = Review))
)]
pub async fn review(
    State(app): Shared,
    Extension(client): Extension<Client>,
    finished: Finished,
) -> Reply<Review> {
    let board = if finished.game.room.mode() == Mode::Race { finished.seat } else { 0 };
    let subject = [&b"review 1"[..], finished.id.as_bytes(), &[board]].concat();
    let record = finished.record()?;
    let work = move || bot::review(&record);
    engine::analyse(app, client.address, subject, finished.game.number, work).await.map(Json)
}

/// The hard bot's score, playing alone on this game's maze.
#[utoipa::path(
    get, path = "/games/{id}/par",
    params(("id" = String, Path)),
    responses((status = 200, body = Score))
)]
pub async fn par(
    State(app): Shared,
    Extension(client): Extension<Client>,
    finished: Finished,
) -> Reply<Score> {
    let maze = finished.record()?.maze;
    let subject = [&b"par 1"[..], &maze.bits().to_le_bytes()].concat();
    let work = move || bot::par(maze);
    engine::analyse(app, client.address, subject, finished.game.number, work).await.map(Json)
}
