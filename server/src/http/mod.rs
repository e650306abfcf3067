//! The HTTP interface: the API, the sockets' upgrade and the web page.

mod connection;
mod extract;
mod failure;
mod games;
pub mod page;
mod players;
mod rooms;
mod socket;
mod solo;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
use memory_maze_protocol::ErrorCode;
use tower_http::catch_panic::CatchPanicLayer;

pub use self::connection::{Client, serve_connection};
use self::failure::Failure;
use crate::{app::App, limits};

type Shared = axum::extract::State<Arc<App>>;
type Reply<T> = Result<axum::Json<T>, Failure>;

pub fn router(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/players", post(players::create))
        .route("/players/me", get(players::show).patch(players::rename))
        .route("/rooms", post(rooms::create))
        .route("/rooms/{code}", get(rooms::show))
        .route("/games/{id}", get(games::replay))
        .route("/practice/best", get(solo::practice_best))
        .route("/daily", get(solo::daily))
        .route("/classic", get(solo::classic))
        .route("/classic/results", post(solo::score_classic))
        .fallback(async || {
            Failure::from(ErrorCode::NotFound.because("The API has no such route."))
        });
    Router::new()
        .route("/healthz", get(async || "ok"))
        .route("/ws/{code}", get(socket::open))
        .nest("/api", api)
        .nest("/assets", memory_maze_web::assets().fallback(async || failure::no_such_file()))
        .method_not_allowed_fallback(async || failure::wrong_method())
        .fallback(get(page::serve).fallback(async || failure::no_such_file()))
        .layer((
            DefaultBodyLimit::max(limits::BODY_BYTES),
            CatchPanicLayer::custom(failure::panicked),
        ))
        .with_state(app)
}
