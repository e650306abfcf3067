//! The queue for quick matches.

use anyhow::Result;
use memory_maze_game::{Event, PlayerId, Rules};
use memory_maze_protocol::Pairing;

use super::{
    clock, ratings, rooms,
    sql::{Sql, params},
};

/// Covers a node that dies while it holds a seeker's request.
const HERE_FOR_MS: i64 = 1500;
/// A seeker who is back within this long has gone on waiting.
const BREAK_MS: i64 = 5000;
const FIRST_RATING_GAP: f64 = 100.0;
const RATING_GAP_A_MS: f64 = 0.04;

/// Pairs the player if it can. If not and they are `staying`, others can pair with them meanwhile.
pub fn seek(db: &mut dyn Sql, player: PlayerId, staying: bool) -> Result<Pairing> {
    db.exclude_others("seekers")?;
    let (now, rating) = (clock::now(db)?, ratings::points(db, player)?);
    db.execute("DELETE FROM seekers WHERE here_until < $1", params![now - BREAK_MS])?;
    let own = db.first::<(i64, Option<String>)>(
        "INSERT INTO seekers (player, rating, since, here_until)
         SELECT id, $2, $3, $4 FROM players WHERE id = $1
         ON CONFLICT (player) DO UPDATE SET here_until = $4 RETURNING since, code",
        params![player, rating, now, if staying { now + HERE_FOR_MS } else { now - 1 }],
    )?;
    let (since, mut code) = own.unwrap_or((now, None));
    let others: Vec<(PlayerId, f64, i64, i64)> = db.all(
        "SELECT player, rating, since, here_until FROM seekers WHERE player != $1 AND code IS NULL",
        params![player],
    )?;
    let suitable = others.iter().filter(|&&(_, theirs, their_since, here_until)| {
        let waited = (now - since.min(their_since)) as f64;
        here_until > now && (theirs - rating).abs() <= FIRST_RATING_GAP + RATING_GAP_A_MS * waited
    });
    let nearest = suitable.min_by(|a, b| (a.1 - rating).abs().total_cmp(&(b.1 - rating).abs()));
    if let (None, Some(&(other, ..))) = (&code, nearest) {
        let room = rooms::create(db, other, &Event::open(Rules::quick_match(), &[other, player]))?;
        db.execute(
            "UPDATE seekers SET code = $2 WHERE player = $1",
            params![other, room.as_str()],
        )?;
        code = Some(room.to_string());
    }
    if code.is_some() {
        withdraw(db, player)?;
    }
    // One who is between two requests still counts, but not one who has stopped asking.
    let others_waiting = others.iter().filter(|other| other.3 > now - HERE_FOR_MS).count() as u32;
    Ok(Pairing { code, others_waiting })
}

pub fn withdraw(db: &mut dyn Sql, player: PlayerId) -> Result<()> {
    db.exclude_others("seekers")?;
    db.execute("DELETE FROM seekers WHERE player = $1", params![player]).map(drop)
}
