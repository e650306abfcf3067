//! Making a room, and looking at one.

use anyhow::Result;
use axum::{Extension, Json, extract::State, http::StatusCode};
use memory_maze_game::{Event, PlayerId, Rules};
use memory_maze_protocol::{ErrorCode, RoomCreated, RoomRequest, RoomSummary};

use super::{
    Client, Failure, Reply, Shared,
    extract::{Body, Segment},
};
use crate::{
    code::Code,
    limits::{OPEN_ROOMS_A_GUEST, Rate},
    room,
    store::{clock, rooms, scores, sql::Sql},
    token::Caller,
};

/// Makes a room, and keeps seat 0 for you.
#[utoipa::path(
    post, path = "/rooms", request_body = RoomRequest,
    responses((status = 201, body = RoomCreated)),
    security(("token" = []))
)]
pub async fn create_room(
    State(app): Shared,
    Extension(client): Extension<Client>,
    caller: Caller,
    Body(request): Body<RoomRequest>,
) -> Result<(StatusCode, Json<RoomCreated>), Failure> {
    let rules = Rules::new(&request)?;
    app.limits.spend(Rate::Rooms, client.address)?;
    let created = app.store.write(move |db| match request.daily {
        Some(true) => open_daily(db, caller.id),
        _ => open(db, caller.id, rules),
    });
    let code = created.await?.ok_or_else(|| {
        ErrorCode::RateLimited.because(format!(
            "You have {OPEN_ROOMS_A_GUEST} unfinished rooms. Finish one, or wait for one to expire."
        ))
    })?;
    Ok((StatusCode::CREATED, Json(RoomCreated { code })))
}

/// None if the player has too many rooms already.
fn open(db: &mut dyn Sql, player: PlayerId, rules: Rules) -> Result<Option<String>> {
    if rooms::count_open(db, player)? >= OPEN_ROOMS_A_GUEST {
        return Ok(None);
    }
    Ok(Some(rooms::create(db, player, &Event::open(rules, &[player]))?.to_string()))
}

/// While the attempt that counts is under way, there is no other to scout in.
fn open_daily(db: &mut dyn Sql, player: PlayerId) -> Result<Option<String>> {
    let today = clock::today(db)?;
    if let Some(attempt) = scores::daily_attempt(db, player, today)?.filter(|first| !first.ended) {
        return Ok(Some(attempt.code));
    }
    let rules = scores::daily_rules(db, today)?;
    open(db, player, rules)
}

/// Looks at a room, and takes no seat.
#[utoipa::path(
    get, path = "/rooms/{code}",
    params(("code" = String, Path)),
    responses((status = 200, body = RoomSummary))
)]
pub async fn room_summary(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Segment(code): Segment,
) -> Reply<RoomSummary> {
    let code = Code::parse(&code)?;
    app.limits.may_try_code(client.address)?;
    let summary = room::summarise(&app, code, &client).await;
    Ok(Json(summary.inspect_err(|refusal| app.limits.note_refusal(refusal, client.address))?))
}
