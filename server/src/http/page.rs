//! The web page, which is the same on every route but for its head.

use std::sync::LazyLock;

use axum::{
    http::{StatusCode, Uri, header},
    response::{Html, IntoResponse},
};
use memory_maze_web::PAGE;
use sha2::{Digest, Sha256};

use crate::code::Code;

/// The page names its assets by their hashes, so its own hash changes whenever any of them does.
pub static BUILD: LazyLock<String> = LazyLock::new(|| hex::encode(&Sha256::digest(PAGE)[..6]));

const BASE: &str = r#"<base href="/" />"#;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; \
    form-action 'none'; frame-ancestors 'none'";

/// The title that a chat app shows for a link. It reads no room, so it is no way to test codes.
fn link_title(path: &str) -> Option<String> {
    let segments: Vec<_> = path.trim_matches('/').split('/').collect();
    Some(match segments[..] {
        ["r", code] => match Code::parse(code) {
            Ok(code) => format!("Join my game of Memory Maze: room {code}"),
            Err(_) => "Join my game of Memory Maze".into(),
        },
        ["g", _] => "A replay from Memory Maze".into(),
        ["practice"] => "Try this maze in Memory Maze".into(),
        ["daily"] => "Today’s maze in Memory Maze".into(),
        ["classic"] => "A classic maze in Memory Maze".into(),
        ["" | "guide" | "leaderboard" | "me" | "quick"] => "Memory Maze".into(),
        _ => return None,
    })
}

pub async fn serve(uri: Uri) -> impl IntoResponse {
    let title = link_title(uri.path());
    let status = if title.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    // Relative, so that the game works under whatever prefix a proxy gives it.
    let up = "../".repeat(uri.path().matches('/').count().saturating_sub(1));
    let head = format!(
        r#"<base href="./{up}" />
    <meta name="build" content="{}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Memory Maze" />
    <meta property="og:title" content="{}" />
    <meta property="og:description" content="A race through a maze that nobody can see. No sign-up." />"#,
        *BUILD,
        title.as_deref().unwrap_or("Memory Maze"),
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (status, headers, Html(PAGE.replacen(BASE, &head, 1)))
}
