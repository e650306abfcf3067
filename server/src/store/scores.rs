//! Scores in practice and in the daily maze.

use anyhow::Result;
use memory_maze_game::{Day, PlayerId, Rules, Seed};
use memory_maze_protocol::{Daily, DailyAttempt, Score, Tally};

use super::{
    clock::{self, DAY_MS},
    secrets,
    sql::{Sql, params},
};

/// Stands for `moves` when the player gave up.
const GAVE_UP: u32 = 0;

pub fn keep_if_best(db: &mut dyn Sql, player: PlayerId, seed: &str, score: Score) -> Result<()> {
    db.execute(
        "INSERT INTO practice_bests AS best (player, seed, moves, walls_hit)
         SELECT id, $2, $3, $4 FROM players WHERE id = $1
         ON CONFLICT (player, seed) DO UPDATE SET moves = $3, walls_hit = $4
         WHERE (excluded.moves, excluded.walls_hit) < (best.moves, best.walls_hit)",
        params![player, Vec::from(seed), score.moves, score.walls_hit],
    )
    .map(drop)
}

pub fn best(db: &mut dyn Sql, player: PlayerId, seed: &Seed) -> Result<Option<Score>> {
    let sql = "SELECT moves, walls_hit FROM practice_bests WHERE player = $1 AND seed = $2";
    let row = db.first(sql, params![player, Vec::from(seed.as_str())])?;
    Ok(row.map(|(moves, walls_hit)| Score { moves, walls_hit }))
}

pub fn daily_rules(db: &mut dyn Sql, day: Day) -> Result<Rules> {
    Ok(Rules::daily(day, &secrets::key(db, "daily")?))
}

/// Does nothing unless this is the player's first attempt that day.
pub fn begin_daily(db: &mut dyn Sql, player: PlayerId, day: Day, code: &str) -> Result<()> {
    db.execute(
        "INSERT INTO daily_attempts (player, day, code) SELECT id, $2, $3 FROM players WHERE id = $1
         ON CONFLICT DO NOTHING",
        params![player, day, code],
    )
    .map(drop)
}

pub fn end_daily(
    db: &mut dyn Sql,
    player: PlayerId,
    day: Day,
    code: &str,
    score: Option<Score>,
) -> Result<()> {
    let Score { moves, walls_hit } = score.unwrap_or(Score { moves: GAVE_UP, walls_hit: 0 });
    let counts = db.execute(
        "UPDATE daily_attempts SET moves = $4, walls_hit = $5
         WHERE player = $1 AND day = $2 AND code = $3 AND moves IS NULL",
        params![player, day, code, moves, walls_hit],
    )?;
    if counts > 0 {
        db.execute(
            "INSERT INTO daily_spread AS tally (day, moves, players) VALUES ($1, $2, 1)
             ON CONFLICT (day, moves) DO UPDATE SET players = tally.players + 1",
            params![day, moves],
        )?;
    }
    Ok(())
}

pub fn daily_attempt(db: &mut dyn Sql, player: PlayerId, day: Day) -> Result<Option<DailyAttempt>> {
    let row = db.first::<(String, Option<u32>, Option<u32>)>(
        "SELECT code, moves, walls_hit FROM daily_attempts WHERE player = $1 AND day = $2",
        params![player, day],
    )?;
    Ok(row.map(|(code, moves, walls_hit)| {
        let escaped = moves.filter(|&moves| moves != GAVE_UP).zip(walls_hit);
        let score = escaped.map(|(moves, walls_hit)| Score { moves, walls_hit });
        DailyAttempt { code, ended: moves.is_some(), score }
    }))
}

/// Today's, unless `day` names another.
pub fn daily(db: &mut dyn Sql, player: PlayerId, day: Option<Day>) -> Result<Daily> {
    let now = clock::now(db)?;
    let day = day.unwrap_or((now / DAY_MS) as Day);
    let attempt = daily_attempt(db, player, day)?;
    // The scores say how hard the maze is, so they wait until this player's is in.
    let sql = "SELECT moves, players FROM daily_spread WHERE day = $1 ORDER BY moves";
    let ended = attempt.as_ref().is_some_and(|attempt| attempt.ended);
    let rows: Vec<(u32, u32)> = if ended { db.all(sql, params![day])? } else { Vec::new() };
    let tally = |(moves, players)| Tally { moves: (moves != GAVE_UP).then_some(moves), players };
    let next_in_seconds = ((DAY_MS - now % DAY_MS) as u32).div_ceil(1000);
    Ok(Daily { day, next_in_seconds, attempt, spread: rows.into_iter().map(tally).collect() })
}
