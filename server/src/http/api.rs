//! The API's routes, and their descriptions, which are made from the same handlers and types.

use std::sync::Arc;

use axum::{Json, Router, routing::get};
use memory_maze_protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};
use serde_json::{Value, json};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Failure, games, players, quick, rooms, solo};
use crate::app::App;

#[derive(OpenApi)]
#[openapi(info(title = "Memory Maze"), servers((url = ".")), components(schemas(Refusal)))]
struct HttpTypes;

#[derive(OpenApi)]
#[openapi(components(schemas(ClientMessage, ServerMessage)))]
struct SocketTypes;

fn described_routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(HttpTypes::openapi())
        .routes(routes!(players::create_player))
        .routes(routes!(players::profile, players::rename, players::delete_player))
        .routes(routes!(players::past_games))
        .routes(routes!(players::offer_transfer))
        .routes(routes!(players::redeem_transfer))
        .routes(routes!(rooms::create_room))
        .routes(routes!(rooms::room_summary))
        .routes(routes!(quick::seek))
        .routes(routes!(quick::leaderboard))
        .routes(routes!(games::replay))
        .routes(routes!(games::review))
        .routes(routes!(games::par))
        .routes(routes!(solo::practice_best))
        .routes(routes!(solo::daily))
        .routes(routes!(solo::classic))
        .routes(routes!(solo::score_classic))
}

pub fn router() -> Router<Arc<App>> {
    let (router, description) = described_routes().split_for_parts();
    router
        .route("/openapi.json", get(async move || Json(with_failures(description))))
        .route("/socket.schema.json", get(async || Json(socket_schema())))
        .fallback(async || Failure::from(ErrorCode::NotFound.because("The API has no such route.")))
}

fn with_failures(mut description: utoipa::openapi::OpenApi) -> Value {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    let mut description = json!(description);
    let paths = description["paths"].as_object_mut().into_iter().flat_map(|all| all.values_mut());
    for operation in paths.filter_map(Value::as_object_mut).flat_map(|path| path.values_mut()) {
        operation["responses"]["default"] = json!({
            "description": "A failure",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}},
        });
    }
    description
}

fn socket_schema() -> Value {
    let types = json!(SocketTypes::openapi().components.unwrap_or_default().schemas).to_string();
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A message on a Memory Maze socket",
        "oneOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": types.replace("#/components/schemas/", "#/$defs/").parse::<Value>().ok(),
    })
}
