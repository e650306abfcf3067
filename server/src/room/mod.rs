//! Live rooms: one task each, which owns the room's state, its timer and its sockets.

mod audience;
mod host;
mod link;
mod log;
mod registry;
mod session;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use memory_maze_game::{Millis, Plan, Room};
use memory_maze_protocol::{Refusal, RoomSummary};
use tokio::{sync::oneshot, time::Instant};

pub use self::{
    link::{Farewell, Heard, Link, encode},
    registry::Rooms,
};
use crate::{
    app::App,
    cluster,
    code::Code,
    http::Client,
    limits::Address,
    store::{Unavailable, moderation::Ruling, rooms},
    token::Caller,
};

/// What a room's task can be sent.
enum Visit {
    Enter(Box<Newcomer>),
    /// Dropping the sender means that the room cannot say now.
    Summarise(oneshot::Sender<Result<RoomSummary, Refusal>>),
    /// The room's time to go unvisited is up. The sender is dropped once that is dealt with.
    Expire(oneshot::Sender<()>),
    /// What the bot decided when the room's `seq` was this.
    BotMove(u32, Plan),
    Enforce(Arc<[Ruling]>),
    /// The server is stopping, or its lease has changed.
    Rouse,
}

/// A socket whose `hello` was good.
pub struct Newcomer {
    pub link: Link,
    pub caller: Caller,
    pub token: String,
    pub spectate: bool,
    pub address: Address,
    /// Whether another node passed it on.
    pub forwarded: bool,
    pub arrived: Instant,
    /// Set for an address that has guessed too many codes: it may only return to a seat.
    pub unless_seated: Option<Refusal>,
}

impl Newcomer {
    pub fn turn_away(self, app: &App, refusal: Refusal) {
        let refusal = self.unless_seated.unwrap_or(refusal);
        app.limits.note_refusal(&refusal, self.address);
        self.link.refuse(app, refusal);
    }
}

impl Visit {
    fn turn_away(self, app: &App, refusal: &Refusal) {
        if let Self::Enter(newcomer) = self {
            newcomer.turn_away(app, refusal.clone());
        }
    }
}

/// Hands a socket to its room, loading the room if need be.
pub fn enter(app: &Arc<App>, code: Code, newcomer: Newcomer) {
    registry::deliver(app, code, Visit::Enter(newcomer.into()));
}

pub async fn expire(app: &Arc<App>, code: Code) {
    let (done, finished) = oneshot::channel();
    registry::deliver(app, code, Visit::Expire(done));
    let _ = finished.await;
}

/// Looks at a room without loading it.
pub async fn summarise(app: &App, code: Code, client: &Client) -> Result<RoomSummary, Refusal> {
    let (reply, summary) = oneshot::channel();
    if app.rooms.send_if_loaded(code, Visit::Summarise(reply))
        && let Ok(summary) = summary.await
    {
        return summary;
    }
    let loaded: Result<_, Unavailable> = app.store.write(move |db| rooms::look_at(db, code)).await;
    let (room, owner) = loaded??;
    let stored = summary_of(&room, code, 0)?;
    Ok(match app.cluster.as_ref().zip(owner).filter(|_| client.voucher.is_none()) {
        Some((cluster, owner)) => {
            cluster::ask_owner(cluster, code, &owner, client.address).await.unwrap_or(stored)
        }
        None => stored,
    })
}

fn summary_of(room: &Room, code: Code, now: Millis) -> Result<RoomSummary, Refusal> {
    let summary = room.may_be_seen_by(None).then(|| room.summary(code.to_string(), now));
    summary.ok_or_else(rooms::private_room)
}
