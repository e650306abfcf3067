//! A player's finished games, a page at a time.

use anyhow::Result;
use memory_maze_game::PlayerId;
use memory_maze_protocol::{History, Mode, PastGame};

use super::{
    games::{self, StoredGame},
    players,
    sql::{Sql, params},
};

const PAGE: usize = 20;

pub fn page(db: &mut dyn Sql, player: PlayerId, before: i64) -> Result<History> {
    let mut rows: Vec<(i64, i64, Vec<u8>)> = db.all(
        "SELECT number, ended_at, record FROM participations JOIN games ON number = game
         WHERE player = $1 AND game < $2 ORDER BY game DESC LIMIT $3",
        params![player, before, PAGE as i64 + 1],
    )?;
    let next = (rows.len() > PAGE).then(|| rows[PAGE - 1].0);
    rows.truncate(PAGE);
    let mut games = Vec::new();
    for mut game in rows.into_iter().filter_map(games::restore) {
        if game.room.mode() == Mode::Duel {
            players::name_seats(db, &mut game.room)?;
        }
        let rated = game.room.rules().is_rated();
        let rating = if rated { games::rating_change(db, player, game.number)? } else { None };
        games.extend(summarise(&game, player).map(|past| PastGame { rating, ..past }));
    }
    Ok(History { games, next })
}

fn summarise(StoredGame { room, ended_at, .. }: &StoredGame, player: PlayerId) -> Option<PastGame> {
    let (seat, result, mut players) = (room.seat_of(player)?, room.result()?, room.players(0));
    let placed = (1..).zip(result.standings).find(|(_, standing)| standing.seat == seat);
    Some(PastGame {
        id: result.replay?,
        mode: room.mode(),
        settings: room.rules().settings(),
        seat,
        seats: players.len() as u32,
        opponent: (room.mode() == Mode::Duel).then(|| players.remove(usize::from(seat ^ 1)).name),
        winner: result.winner,
        reason: result.reason,
        standing: placed.map(|(_, standing)| standing),
        rank: placed.filter(|(_, standing)| standing.finished).map(|(rank, _)| rank),
        rating: None,
        ended_at: ended_at / 1000,
    })
}
