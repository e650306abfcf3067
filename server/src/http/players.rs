//! Guests: their identity, rating and history.

use axum::{Extension, Json, extract::State, http::StatusCode};
use memory_maze_protocol::{
    ErrorCode, Guest, History, Identity, NameRequest, Profile, Redemption, Refusal, Transfer,
};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;
use uuid::Uuid;

use super::{
    Client, Failure, Reply, Shared,
    extract::{Body, Query},
};
use crate::{
    code::TransferCode,
    limits::Rate,
    name::Name,
    store::{history, players, ratings},
    token::{Caller, Credential},
};

const TRANSFER_SECONDS: u32 = 600;

/// Makes a guest.
#[utoipa::path(
    post, path = "/players", request_body = NameRequest,
    responses((status = 201, body = Guest))
)]
pub async fn create_player(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(request): Body<NameRequest>,
) -> Result<(StatusCode, Json<Guest>), Failure> {
    let name = Name::or_random(request.name.as_deref())?;
    app.limits.spend(Rate::Guests, client.address)?;
    let (token, credential) = Credential::issue(Uuid::now_v7());
    let player = Identity { id: credential.player.to_string(), name: name.as_str().into() };
    app.store.write(move |db| players::create(db, &credential, &name)).await?;
    Ok((StatusCode::CREATED, Json(Guest { player, token })))
}

/// Your name and rating.
#[utoipa::path(
    get, path = "/players/me",
    responses((status = 200, body = Profile)),
    security(("token" = []))
)]
pub async fn profile(State(app): Shared, Caller { id, name }: Caller) -> Reply<Profile> {
    let rating = app.store.read(move |db| ratings::shown(db, id)).await?;
    Ok(Json(Profile { id: id.to_string(), name, rating }))
}

/// Changes your name. A room sees it at your next `hello`.
#[utoipa::path(
    patch, path = "/players/me", request_body = NameRequest,
    responses((status = 200, body = Identity)),
    security(("token" = []))
)]
pub async fn rename(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<NameRequest>,
) -> Reply<Identity> {
    let name = Name::or_random(request.name.as_deref())?;
    let renamed = Identity { id: caller.id.to_string(), name: name.as_str().into() };
    app.store.write(move |db| players::rename(db, caller.id, &name)).await?;
    Ok(Json(renamed))
}

/// Deletes you for good. Your games stay, without your name.
#[utoipa::path(delete, path = "/players/me", responses((status = 204)), security(("token" = [])))]
pub async fn delete_player(State(app): Shared, caller: Caller) -> Result<StatusCode, Failure> {
    app.store.write(move |db| players::delete(db, caller.id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// The `next` of the page before.
    before: Option<i64>,
}

/// Your finished games, 20 at a time.
#[utoipa::path(
    get, path = "/players/me/games",
    params(Page),
    responses((status = 200, body = History)),
    security(("token" = []))
)]
pub async fn past_games(
    State(app): Shared,
    caller: Caller,
    Query(Page { before }): Query<Page>,
) -> Reply<History> {
    let before = before.unwrap_or(i64::MAX);
    Ok(Json(app.store.read(move |db| history::page(db, caller.id, before)).await?))
}

fn hash(code: TransferCode) -> Vec<u8> {
    Sha256::digest(code.as_str()).to_vec()
}

/// Makes a code with which another device can become you.
#[utoipa::path(
    post, path = "/transfers",
    responses((status = 201, body = Transfer)),
    security(("token" = []))
)]
pub async fn offer_transfer(
    State(app): Shared,
    caller: Caller,
) -> Result<(StatusCode, Json<Transfer>), Failure> {
    let code = TransferCode::random();
    app.store
        .write(move |db| players::offer_transfer(db, caller.id, hash(code), TRANSFER_SECONDS))
        .await?;
    let transfer = Transfer { code: code.to_string(), expires_in_seconds: TRANSFER_SECONDS };
    Ok((StatusCode::CREATED, Json(transfer)))
}

/// Uses up a transfer code, for a token of the player who made it.
#[utoipa::path(
    post, path = "/transfers/redeem", request_body = Redemption,
    responses((status = 200, body = Guest))
)]
pub async fn redeem_transfer(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(Redemption { code }): Body<Redemption>,
) -> Reply<Guest> {
    let code = TransferCode::parse(&code)
        .map_err(|refusal| Refusal { code: ErrorCode::InvalidValue, ..refusal })?;
    app.limits.may_try_code(client.address)?;
    app.limits.spend(Rate::Guests, client.address)?;
    let redeemed = app.store.write(move |db| {
        let Some(id) = players::take_transfer(db, hash(code))? else { return Ok(None) };
        let (token, credential) = Credential::issue(id);
        players::add_token(db, &credential)?;
        let name = players::authenticate(db, &credential)?;
        Ok(name.map(|name| Guest { player: Identity { id: id.to_string(), name }, token }))
    });
    redeemed.await?.map(Json).ok_or_else(|| {
        let _ = app.limits.spend(Rate::WrongCodes, client.address);
        let message =
            "That code is wrong, used or out of date. Make a new one on the other device.";
        ErrorCode::NotFound.because(message).into()
    })
}
