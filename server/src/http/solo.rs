//! The classic maze, and the scores of practice and the daily maze.

use axum::{Json, extract::State};
use memory_maze_game::{Classic, Day, Seed};
use memory_maze_protocol::{ClassicMaze, ClassicRun, ClassicScore, Daily, PracticeBest};
use serde::Deserialize;

use super::{
    Reply, Shared,
    extract::{Body, Query},
};
use crate::{store::scores, token::Caller};

#[derive(Deserialize)]
pub struct Layout {
    size: i64,
    seed: String,
}

pub async fn classic(Query(Layout { size, seed }): Query<Layout>) -> Reply<ClassicMaze> {
    Ok(Json(Classic::new(size, &seed)?.layout()))
}

pub async fn score_classic(Body(run): Body<ClassicRun>) -> Reply<ClassicScore> {
    Ok(Json(Classic::new(run.size, &run.seed)?.score(&run.steps)?))
}

#[derive(Deserialize)]
pub struct WhichSeed {
    seed: String,
}

pub async fn practice_best(
    State(app): Shared,
    caller: Caller,
    Query(WhichSeed { seed }): Query<WhichSeed>,
) -> Reply<PracticeBest> {
    let seed = Seed::new(&seed)?;
    let best = app.store.read(move |db| scores::best(db, caller.id, &seed)).await?;
    Ok(Json(PracticeBest { best }))
}

#[derive(Deserialize)]
pub struct WhichDay {
    /// Days since 1970; today by default.
    day: Option<Day>,
}

pub async fn daily(
    State(app): Shared,
    caller: Caller,
    Query(WhichDay { day }): Query<WhichDay>,
) -> Reply<Daily> {
    Ok(Json(app.store.read(move |db| scores::daily(db, caller.id, day)).await?))
}
