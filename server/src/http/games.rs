//! Finished games.

use axum::{Json, extract::State};
use memory_maze_protocol::{ErrorCode, Replay, Seat};
use serde::Deserialize;

use super::{
    Failure, Reply, Shared,
    extract::{Query, Segment},
};
use crate::{
    store::{
        games::{self, StoredGame},
        rooms,
    },
    token::Caller,
};

#[derive(Deserialize)]
pub struct Whose {
    #[serde(default)]
    seat: Seat,
}

pub async fn replay(
    State(app): Shared,
    caller: Result<Caller, Failure>,
    Segment(id): Segment,
    Query(Whose { seat }): Query<Whose>,
) -> Reply<Replay> {
    let unknown = || ErrorCode::NotFound.because("No finished game has that link.");
    let id = id.trim().parse().map_err(|_| unknown())?;
    let stored = app.store.read(move |db| games::find(db, id)).await?;
    let StoredGame { room, ended_at } = stored.ok_or_else(unknown)?;
    if !room.may_be_seen_by(caller.ok().map(|caller| caller.id)) {
        return Err(ErrorCode::NotFound.because(rooms::private_room().message).into());
    }
    let players = room.players(0);
    if usize::from(seat) >= players.len() {
        return Err(ErrorCode::InvalidValue.because("Nobody sat in that seat.").into());
    }
    Ok(Json(Replay {
        id: id.simple().to_string(),
        mode: room.mode(),
        settings: room.rules().settings(),
        players,
        seat,
        game: room.game(Some(seat), 0).ok_or_else(unknown)?,
        result: room.result().ok_or_else(unknown)?,
        ended_at: ended_at / 1000,
    }))
}
