//! The built web client.

use memory_serve::CacheControl;

/// The one HTML page behind every screen.
pub const PAGE: &str = include_str!(concat!(env!("MAZE_WEB_BUILT"), "/index.html"));

/// The scripts, styles and images, to be mounted at `/assets`. Each name holds a hash.
pub fn assets<S: Clone + Send + Sync + 'static>() -> axum::Router<S> {
    memory_serve::load!()
        .index_file(None)
        .enable_gzip(true)
        .cache_control(CacheControl::Long)
        .into_router()
}
