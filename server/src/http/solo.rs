//! The classic maze, and the scores of practice and the daily maze.

use axum::{Json, extract::State};
use memory_maze_game::{Classic, Day, Seed};
use memory_maze_protocol::{ClassicMaze, ClassicRun, ClassicScore, Daily, PracticeBest};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    Reply, Shared,
    extract::{Body, Query},
};
use crate::{store::scores, token::Caller};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Layout {
    /// 6, 10 or 14.
    size: i64,
    seed: String,
}

/// A classic maze's walls.
#[utoipa::path(
    get, path = "/classic",
    params(Layout),
    responses((status = 200, body = ClassicMaze))
)]
pub async fn classic(Query(Layout { size, seed }): Query<Layout>) -> Reply<ClassicMaze> {
    Ok(Json(Classic::new(size, &seed)?.layout()))
}

/// Scores a run that reached the exit.
#[utoipa::path(
    post, path = "/classic/results", request_body = ClassicRun,
    responses((status = 200, body = ClassicScore))
)]
pub async fn score_classic(Body(run): Body<ClassicRun>) -> Reply<ClassicScore> {
    Ok(Json(Classic::new(run.size, &run.seed)?.score(&run.steps)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichSeed {
    seed: String,
}

/// Your best practice score on a seed.
#[utoipa::path(
    get, path = "/practice/best",
    params(WhichSeed),
    responses((status = 200, body = PracticeBest)),
    security(("token" = []))
)]
pub async fn practice_best(
    State(app): Shared,
    caller: Caller,
    Query(WhichSeed { seed }): Query<WhichSeed>,
) -> Reply<PracticeBest> {
    let seed = Seed::new(&seed)?;
    let best = app.store.read(move |db| scores::best(db, caller.id, &seed)).await?;
    Ok(Json(PracticeBest { best }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichDay {
    /// Days since 1970; today by default.
    day: Option<Day>,
}

/// Your attempt at a day's maze, and everyone's scores.
#[utoipa::path(
    get, path = "/daily",
    params(WhichDay),
    responses((status = 200, body = Daily)),
    security(("token" = []))
)]
pub async fn daily(
    State(app): Shared,
    caller: Caller,
    Query(WhichDay { day }): Query<WhichDay>,
) -> Reply<Daily> {
    Ok(Json(app.store.read(move |db| scores::daily(db, caller.id, day)).await?))
}
