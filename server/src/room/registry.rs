//! Which rooms have a task, and each task's life from loading to unloading.

use std::{collections::HashMap, sync::Arc};

use memory_maze_protocol::ErrorCode;
use parking_lot::Mutex;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::{Farewell, Visit, host};
use crate::{app::App, code::Code, store::moderation::Ruling, telemetry};

/// The mailboxes are unbounded, but every visit holds one of a bounded number of connections.
#[derive(Default)]
pub struct Rooms(Mutex<HashMap<Code, UnboundedSender<Visit>>>);

impl Rooms {
    pub fn is_loaded(&self, code: Code) -> bool {
        self.0.lock().contains_key(&code)
    }

    pub(super) fn send_if_loaded(&self, code: Code, visit: Visit) -> bool {
        self.0.lock().get(&code).is_some_and(|mailbox| mailbox.send(visit).is_ok())
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    pub fn rouse_all(&self) {
        self.send_all(|| Visit::Rouse);
    }

    pub fn enforce(&self, rulings: &Arc<[Ruling]>) {
        self.send_all(|| Visit::Enforce(rulings.clone()));
    }

    fn send_all(&self, visit: impl Fn() -> Visit) {
        for mailbox in self.0.lock().values() {
            let _ = mailbox.send(visit());
        }
    }
}

pub(super) fn deliver(app: &Arc<App>, code: Code, visit: Visit) {
    let mut rooms = app.rooms.0.lock();
    if app.stopping.is_cancelled() {
        if let Visit::Enter(newcomer) = visit {
            newcomer.link.close(app, Farewell::RESTARTING);
        }
        return;
    }
    if rooms.len() >= app.config.max_rooms as usize && !rooms.contains_key(&code) {
        let full = ErrorCode::Unavailable
            .because(format!("The server has all the rooms that it can take: {}.", rooms.len()));
        return visit.turn_away(app, &full);
    }
    let mailbox = rooms.entry(code).or_insert_with(|| {
        let (sender, receiver) = mpsc::unbounded_channel();
        metrics::gauge!(telemetry::ROOMS).increment(1);
        app.tasks.spawn(live(Mailbox { app: app.clone(), code, receiver }));
        sender
    });
    let _ = mailbox.send(visit);
}

/// A room's entry in the registry, which lasts as long as this does.
pub(super) struct Mailbox {
    pub app: Arc<App>,
    pub code: Code,
    pub receiver: UnboundedReceiver<Visit>,
}

impl Mailbox {
    /// Leaves the registry unless a visit is waiting. Visits are sent under the same lock.
    fn retire(&self) -> bool {
        let mut rooms = self.app.rooms.0.lock();
        self.receiver.is_empty() && rooms.remove(&self.code).is_some()
    }
}

/// After a panic the room's sockets drop, and their next `hello` loads it afresh.
impl Drop for Mailbox {
    fn drop(&mut self) {
        metrics::gauge!(telemetry::ROOMS).decrement(1);
        if !self.receiver.is_closed() {
            self.app.rooms.0.lock().remove(&self.code);
        }
    }
}

async fn live(mut mailbox: Mailbox) {
    loop {
        host::run(&mut mailbox).await;
        if mailbox.retire() {
            return;
        }
    }
}
