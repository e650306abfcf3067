//! A room's change of phase, and all that is stored in the same transaction.

use anyhow::Result;
use memory_maze_game::{PlayerId, Room, Rules};
use memory_maze_protocol::{Mode, Phase, Score, Seat};
use uuid::Uuid;

use super::{
    games, players, ratings,
    rooms::{self, Claim},
    scores,
    sql::{Sql, params},
};

pub struct Milestone {
    /// None once closed.
    phase: Option<Phase>,
    rules: Rules,
    players: Vec<PlayerId>,
    replay: Option<Uuid>,
    winner: Option<Seat>,
    /// The seed and score of a practice run that reached the goal.
    escape: Option<(String, Score)>,
}

impl Milestone {
    pub fn of(room: &Room) -> Self {
        let phase = (!room.is_closed()).then(|| room.phase());
        Self {
            phase,
            rules: room.rules().clone(),
            players: room.player_ids().collect(),
            replay: phase.and(room.replay_id()),
            winner: room.winner(),
            escape: room.escape().map(|(seed, score)| (seed.into(), score)),
        }
    }

    /// Replaces the room's log with `snapshot`. Returns false if the room has been taken over.
    pub fn store(&self, db: &mut dyn Sql, claim: Claim, snapshot: Vec<u8>) -> Result<bool> {
        let (phase, lifetime) = rooms::stored(self.phase);
        let base = claim.position + snapshot.len() as i64;
        let in_room = (self.phase.is_some() && self.replay.is_none()).then(|| snapshot.clone());
        let updated = db.execute(
            "UPDATE rooms SET phase = $3, snapshot = $4, game = $5, base = $6,
                 expires = (SELECT minutes FROM service_clock) + $7
             WHERE id = $1 AND epoch = $2",
            params![claim.room, claim.epoch, phase, in_room, self.replay, base, lifetime],
        )?;
        if updated == 0 {
            return Ok(false);
        }
        db.forget_log(claim.room)?;
        if self.phase == Some(Phase::Playing) {
            self.players.iter().try_for_each(|&player| players::keep(db, player))?;
        }
        if let Some(id) = self.replay {
            self.keep_game(db, id, snapshot)?;
        }
        if let (Mode::Practice, &[player]) = (self.rules.mode(), &self.players[..]) {
            self.score_practice(db, player, claim.code.as_str())?;
        }
        Ok(true)
    }

    fn keep_game(&self, db: &mut dyn Sql, id: Uuid, record: Vec<u8>) -> Result<()> {
        let game = games::insert(db, id, record)?;
        let changes = match (self.winner, &self.players[..]) {
            (Some(winner), &[first, second]) if self.rules.is_rated() => {
                ratings::rate(db, [first, second], winner == 0)?.into()
            }
            _ => Vec::new(),
        };
        self.players.iter().enumerate().try_for_each(|(seat, &player)| {
            games::add_to_history(db, player, game, changes.get(seat).copied())
        })
    }

    fn score_practice(&self, db: &mut dyn Sql, player: PlayerId, code: &str) -> Result<()> {
        if let Some((seed, score)) = &self.escape {
            scores::keep_if_best(db, player, seed, *score)?;
        }
        let score = self.escape.as_ref().map(|(_, score)| *score);
        match (self.rules.day(), self.phase) {
            (Some(day), Some(Phase::Playing)) => scores::begin_daily(db, player, day, code),
            (Some(day), Some(Phase::Ended)) => scores::end_daily(db, player, day, code, score),
            _ => Ok(()),
        }
    }
}
