//! Making a room, and looking at one.

use axum::{Extension, Json, extract::State, http::StatusCode};
use memory_maze_game::{Event, Rules};
use memory_maze_protocol::{ErrorCode, RoomCreated, RoomRequest, RoomSummary};

use super::{
    Client, Failure, Reply, Shared,
    extract::{Body, Segment},
};
use crate::{
    code::Code,
    limits::{OPEN_ROOMS_A_GUEST, Rate},
    room,
    store::rooms,
    token::Caller,
};

pub async fn create(
    State(app): Shared,
    Extension(client): Extension<Client>,
    caller: Caller,
    Body(request): Body<RoomRequest>,
) -> Result<(StatusCode, Json<RoomCreated>), Failure> {
    let opened = Event::open(Rules::new(&request)?, &[caller.id]);
    app.limits.spend(Rate::Rooms, client.address)?;
    let created = app.store.write(move |db| {
        let allowed = rooms::count_open(db, caller.id)? < OPEN_ROOMS_A_GUEST;
        allowed.then(|| rooms::create(db, caller.id, &opened)).transpose()
    });
    let code = created.await?.ok_or_else(|| {
        ErrorCode::RateLimited.because(format!(
            "You have {OPEN_ROOMS_A_GUEST} unfinished rooms. Finish one, or wait for one to expire."
        ))
    })?;
    Ok((StatusCode::CREATED, Json(RoomCreated { code: code.to_string() })))
}

pub async fn show(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Segment(code): Segment,
) -> Reply<RoomSummary> {
    let code = Code::parse(&code)?;
    app.limits.may_try_code(client.address)?;
    let summary = room::summarise(&app, code).await;
    Ok(Json(summary.inspect_err(|refusal| app.limits.note_refusal(refusal, client.address))?))
}
