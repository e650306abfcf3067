//! Lets a SQLite commit write one page however many rooms are in it.
//!
//! A row for each event in `events` would dirty a page for each room. So a commit adds one row to
//! `journal`, and each room's bytes move to `events` much later and many at a time. Most games end
//! first, and never move at all.

use std::collections::{HashMap, VecDeque};

use anyhow::Result;
use uuid::Uuid;

use super::sql::{Append, Sql, params};

/// The most appends that the journal holds, which bounds the work at start-up.
const CAPACITY: i64 = if cfg!(test) { 16 } else { 100_000 };

/// A row of `journal` is a list of these in postcard: room, position, bytes.
type Entry<'a> = (Uuid, i64, &'a [u8]);

#[derive(Default)]
pub struct Journal {
    /// A row's id counts the appends up to and including its own.
    last_id: i64,
    unsettled: HashMap<Uuid, Run>,
    /// Each run's first row and room, oldest first. Forgotten runs stay until their turn.
    order: VecDeque<(i64, Uuid)>,
}

struct Run {
    first_id: i64,
    position: i64,
    bytes: Vec<u8>,
}

impl Journal {
    pub fn recover(db: &mut dyn Sql) -> Result<Self> {
        let mut journal = Self::default();
        let rows: Vec<(i64, Vec<u8>)> =
            db.all("SELECT id, appends FROM journal ORDER BY id", &[])?;
        for (id, row) in rows {
            journal.remember(id, &postcard::from_bytes::<Vec<Entry>>(&row)?);
        }
        Ok(journal)
    }

    pub fn append(&mut self, db: &mut dyn Sql, appends: &[Append]) -> Result<()> {
        let entries: Vec<Entry> =
            appends.iter().map(|each| (each.room, each.position, &each.bytes[..])).collect();
        let id = self.last_id + entries.len() as i64;
        let row = postcard::to_allocvec(&entries)?;
        db.execute("INSERT INTO journal (id, appends) VALUES ($1, $2)", params![id, row])?;
        self.remember(id, &entries);
        // Twice what came in: enough to keep up, and too little to stall a commit.
        self.settle(db, CAPACITY, 2 * entries.len())
    }

    fn remember(&mut self, id: i64, entries: &[Entry]) {
        self.last_id = id;
        for &(room, position, bytes) in entries {
            match self.unsettled.get_mut(&room) {
                Some(run) if run.position + run.bytes.len() as i64 == position => {
                    run.bytes.extend_from_slice(bytes);
                }
                // After a gap in positions, a snapshot has replaced what came before.
                _ => {
                    self.unsettled
                        .insert(room, Run { first_id: id, position, bytes: bytes.into() });
                    self.order.push_back((id, room));
                }
            }
        }
    }

    /// Moves up to `most` runs that began at least `age` appends ago.
    pub fn settle(&mut self, db: &mut dyn Sql, age: i64, most: usize) -> Result<()> {
        let (mut settled, waiting) = (0, self.order.len());
        while let Some(&(id, room)) = self.order.front() {
            if let Some(run) = self.unsettled.get(&room).filter(|run| run.first_id == id) {
                if self.last_id - id < age || settled == most {
                    break;
                }
                db.execute(
                    "INSERT OR REPLACE INTO events (room, position, bytes)
                     SELECT id, $2, $3 FROM rooms WHERE id = $1 AND base <= $2",
                    params![room, run.position, run.bytes.clone()],
                )?;
                self.unsettled.remove(&room);
                settled += 1;
            }
            self.order.pop_front();
        }
        if self.order.len() < waiting {
            let oldest = self.order.front().map_or(i64::MAX, |&(id, _)| id);
            db.execute("DELETE FROM journal WHERE id < $1", params![oldest])?;
        }
        Ok(())
    }

    pub fn unsettled(&self, room: Uuid) -> Option<(i64, Vec<u8>)> {
        self.unsettled.get(&room).map(|run| (run.position, run.bytes.clone()))
    }

    pub fn forget(&mut self, room: Uuid) {
        self.unsettled.remove(&room);
    }
}
