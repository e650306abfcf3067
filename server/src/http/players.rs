//! Guests.

use axum::{Extension, Json, extract::State, http::StatusCode};
use memory_maze_protocol::{Guest, Identity, NameRequest};
use uuid::Uuid;

use super::{Client, Failure, Reply, Shared, extract::Body};
use crate::{
    limits::Rate,
    name::Name,
    store::players,
    token::{Caller, Credential},
};

pub async fn create(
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

pub async fn show(Caller { id, name }: Caller) -> Json<Identity> {
    Json(Identity { id: id.to_string(), name })
}

pub async fn rename(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<NameRequest>,
) -> Reply<Identity> {
    let name = Name::or_random(request.name.as_deref())?;
    let renamed = Caller { id: caller.id, name: name.as_str().into() };
    app.store.write(move |db| players::rename(db, caller.id, &name)).await?;
    Ok(show(renamed).await)
}
