//! Glicko-2 ratings, which only quick matches change.

use anyhow::Result;
use memory_maze_game::PlayerId;
use memory_maze_protocol::{Profile, Rating, RatingChange};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{
    clock::{self, DAY_MS},
    sql::{Sql, params},
};

/// A rating grows less certain for each of these without a game.
const PERIOD_MS: i64 = 7 * DAY_MS;
const RECENT_MS: i64 = 30 * DAY_MS;
/// The schema's index of established ratings has this number too.
const ESTABLISHED_DEVIATION: f64 = 110.0;

#[derive(Default)]
struct Rated {
    glicko: Glicko2Rating,
    games: u32,
    rated_at: i64,
}

fn find(db: &mut dyn Sql, player: PlayerId) -> Result<Option<Rated>> {
    let sql =
        "SELECT rating, deviation, volatility, games, rated_at FROM ratings WHERE player = $1";
    Ok(db.first(sql, params![player])?.map(|(rating, deviation, volatility, games, rated_at)| {
        Rated { glicko: Glicko2Rating { rating, deviation, volatility }, games, rated_at }
    }))
}

pub fn points(db: &mut dyn Sql, player: PlayerId) -> Result<f64> {
    Ok(find(db, player)?.unwrap_or_default().glicko.rating)
}

pub fn shown(db: &mut dyn Sql, player: PlayerId) -> Result<Option<Rating>> {
    let recently = clock::now(db)? - RECENT_MS;
    Ok(find(db, player)?.map(|Rated { glicko, games, rated_at }| Rating {
        points: glicko.rating.round() as i32,
        games,
        established: glicko.deviation <= ESTABLISHED_DEVIATION && rated_at > recently,
    }))
}

/// Counts one game. The players and their changes are in seat order.
pub fn rate(
    db: &mut dyn Sql,
    players: [PlayerId; 2],
    first_won: bool,
) -> Result<[RatingChange; 2]> {
    db.exclude_others("ratings")?;
    let now = clock::now(db)?;
    let mut current = |player| -> Result<_> {
        let Some(Rated { glicko, rated_at, .. }) = find(db, player)? else {
            return Ok(Glicko2Rating::new());
        };
        Ok((0..(now - rated_at) / PERIOD_MS).fold(glicko, |glicko, _| decay_deviation(&glicko)))
    };
    let before = [current(players[0])?, current(players[1])?];
    let outcome = if first_won { Outcomes::WIN } else { Outcomes::LOSS };
    let after: [_; 2] = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
    for (player, Glicko2Rating { rating, deviation, volatility }) in players.into_iter().zip(after)
    {
        db.execute(
            "INSERT INTO ratings AS old (player, rating, deviation, volatility, games, rated_at)
             SELECT id, $2, $3, $4, 1, $5 FROM players WHERE id = $1
             ON CONFLICT (player) DO UPDATE
             SET rating = $2, deviation = $3, volatility = $4, games = old.games + 1, rated_at = $5",
            params![player, rating, deviation, volatility, now],
        )?;
    }
    let whole = |glicko: Glicko2Rating| glicko.rating.round() as i32;
    Ok([0, 1].map(|seat| RatingChange { before: whole(before[seat]), after: whole(after[seat]) }))
}

pub fn leaderboard(db: &mut dyn Sql) -> Result<Vec<Profile>> {
    let sql = format!(
        "SELECT id, name, rating, games FROM ratings JOIN players ON id = player
         WHERE deviation <= {ESTABLISHED_DEVIATION} AND rated_at > (SELECT ms FROM db_time) - $1
         ORDER BY rating DESC LIMIT 100"
    );
    let rows: Vec<(PlayerId, String, f64, u32)> = db.all(&sql, params![RECENT_MS])?;
    let profile = |(id, name, rating, games): (PlayerId, String, f64, u32)| {
        let rating = Some(Rating { points: rating.round() as i32, games, established: true });
        Profile { id: id.to_string(), name, rating }
    };
    Ok(rows.into_iter().map(profile).collect())
}
