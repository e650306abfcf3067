//! A room's events on their way to the database.

use std::mem;

use memory_maze_game::{Change, CorruptLog, Event, Millis, Room};

use crate::store::{Store, Unavailable, milestone::Milestone, rooms::Claim, sql::Append};

pub struct Log {
    pub claim: Claim,
    /// Not yet committed: events, after a snapshot if there is a milestone.
    pending: Vec<u8>,
    milestone: Option<Box<Milestone>>,
    pending_moves: usize,
}

impl Log {
    pub fn new(claim: Claim) -> Self {
        Self { claim, pending: Vec::new(), milestone: None, pending_moves: 0 }
    }

    /// The only way to change a room's stored state, so that nothing is applied and not logged.
    pub fn apply(
        &mut self,
        room: &mut Room,
        event: Event,
        now: Millis,
    ) -> Result<Change, CorruptLog> {
        let phase = room.phase();
        event.append_to(&mut self.pending);
        self.pending_moves += usize::from(matches!(event, Event::Moved { .. }));
        let change = room.apply(event, now)?;
        if room.phase() != phase || room.is_closed() {
            self.pending = room.snapshot();
            self.milestone = Some(Milestone::of(room).into());
        }
        Ok(change)
    }

    /// Then the room must commit before it goes on, or the next milestone would replace this one.
    pub fn at_milestone(&self) -> bool {
        self.milestone.is_some()
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Returns how many moves it stored.
    /// After a failure only the database knows what was stored, and the room must be loaded again.
    pub async fn commit(&mut self, store: &Store) -> Result<usize, Unavailable> {
        let (claim, bytes) = (self.claim, mem::take(&mut self.pending));
        self.claim.position += bytes.len() as i64;
        let accepted = match self.milestone.take() {
            Some(milestone) => store.write(move |db| milestone.store(db, claim, bytes)).await?,
            None => {
                let Claim { room, epoch, position, .. } = claim;
                store.append(Append { room, epoch, position, bytes }).await?
            }
        };
        if accepted { Ok(mem::take(&mut self.pending_moves)) } else { Err(Unavailable) }
    }
}
