//! The HTTP interface: the API, the sockets' upgrade and the web page.

mod api;
mod connection;
mod extract;
mod failure;
mod games;
pub mod page;
mod players;
mod quick;
mod rooms;
mod socket;
mod solo;

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    routing::get,
};
use tower_http::catch_panic::CatchPanicLayer;

pub use self::{
    connection::{Client, serve_connection},
    failure::Failure,
};
use crate::{app::App, limits, store::clock};

type Shared = State<Arc<App>>;
type Reply<T> = Result<axum::Json<T>, Failure>;

pub fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/healthz", get(async || "ok"))
        .route("/readyz", get(ready))
        .route("/ws/{code}", get(socket::open))
        .nest("/api", api::router())
        .nest("/assets", memory_maze_web::assets().fallback(async || failure::no_such_file()))
        .method_not_allowed_fallback(async || failure::wrong_method())
        .fallback(get(page::serve).fallback(async || failure::no_such_file()))
        .layer((
            DefaultBodyLimit::max(limits::BODY_BYTES),
            CatchPanicLayer::custom(failure::panicked),
        ))
        .with_state(app)
}

async fn ready(State(app): Shared) -> Result<&'static str, Failure> {
    app.node()?;
    app.store.write(clock::check_writable).await?;
    Ok("ok")
}
