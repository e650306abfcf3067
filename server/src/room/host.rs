//! A room's task. It works in rounds: take what has arrived, commit the events, then send.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::Poll,
    time::Duration,
};

use memory_maze_game::Millis;
use memory_maze_protocol::{ClientMessage, Refusal, ServerMessage};
use tokio::{
    task::coop,
    time::{self, Instant, Sleep},
};

use super::{
    Farewell, Heard, Visit, audience::Audience, registry::Mailbox, session::Session, summary_of,
};
use crate::{
    cluster,
    store::{
        Unavailable,
        nodes::Node,
        rooms::{self, Found, Loaded},
    },
    telemetry,
};

/// A commit that takes longer is an outage, and the room's clock does not count it.
const SLOW_COMMIT: Duration = Duration::from_millis(200);
const RELOAD_INTERVAL: Duration = Duration::from_millis(500);
const LONGEST_SLEEP: Duration = Duration::from_secs(25);

/// Hosts the room until it has nobody to serve and no clock to run.
pub async fn run(mailbox: &mut Mailbox) {
    let timer = pin!(time::sleep(LONGEST_SLEEP));
    let mut audience = Audience::new(mailbox.code);
    let mut host = Host { mailbox, timer, origin: Instant::now() };
    // Boxed, so that a live room does not carry the space that loading needs.
    while let Some(loaded) = Box::pin(host.load(&mut audience)).await {
        let mut session = Session::new(loaded, audience, host.now());
        if host.serve(&mut session).await.is_ok() {
            return;
        }
        audience = session.audience;
        audience.viewers.iter_mut().for_each(|viewer| viewer.link.unstage());
        audience.tell_all(&ServerMessage::Error(Unavailable.into()));
        if !Box::pin(host.wait_out(&mut audience)).await {
            return;
        }
    }
}

struct Host<'a> {
    mailbox: &'a mut Mailbox,
    timer: Pin<&'a mut Sleep>,
    /// When the room's clock read 0.
    origin: Instant,
}

impl Host<'_> {
    fn now(&self) -> Millis {
        self.origin.elapsed().as_millis() as Millis
    }

    /// Keeps trying for as long as anyone is waiting.
    async fn load(&mut self, audience: &mut Audience) -> Option<Loaded> {
        loop {
            let code = self.mailbox.code;
            let app = &self.mailbox.app;
            let claimed = async {
                let node = app.node()?;
                app.store.write(move |db| rooms::claim(db, code, node)).await
            };
            match claimed.await {
                Ok(Found::Here(loaded)) => return Some(*loaded),
                Ok(Found::Elsewhere(owner)) => {
                    self.send_on(audience, &owner);
                    return None;
                }
                Ok(Found::Nowhere(refusal)) => {
                    self.dismiss(audience, Some(&refusal));
                    return None;
                }
                Err(Unavailable) if self.wait_out(audience).await => {}
                Err(Unavailable) => return None,
            }
        }
    }

    /// Passes the newcomers to the room's owner. Any viewers from before it took over reconnect.
    fn send_on(&mut self, audience: &mut Audience, owner: &Node) {
        let Mailbox { app, code, receiver } = &mut self.mailbox;
        audience.viewers.drain(..).for_each(|viewer| viewer.link.close(app, Farewell::RESTARTING));
        while let Ok(visit) = receiver.try_recv() {
            if let Visit::Enter(newcomer) = visit {
                cluster::forward(app, *code, owner.clone(), *newcomer);
            }
        }
    }

    /// A node that may have lost a room says nothing more for it.
    fn check_lease(&self, session: &Session) -> Result<(), Unavailable> {
        if self.mailbox.app.node()? == session.log.claim.node { Ok(()) } else { Err(Unavailable) }
    }

    /// Keeps the sockets alive for a while without a database. Returns whether any are left.
    async fn wait_out(&mut self, audience: &mut Audience) -> bool {
        let (app, refusal) = (self.mailbox.app.clone(), Refusal::from(Unavailable));
        self.timer.as_mut().reset(Instant::now() + RELOAD_INTERVAL);
        while !app.stopping.is_cancelled() {
            let now = Instant::now();
            for viewer in &mut audience.viewers {
                match viewer.link.receive(now) {
                    Some(Heard::Message(ClientMessage::Ping)) => {
                        viewer.link.tell(&ServerMessage::Pong { clock: None })
                    }
                    Some(Heard::Message(_)) => viewer.link.tell_off(refusal.clone()),
                    _ => {}
                }
                viewer.link.beat(now);
                viewer.link.flush();
            }
            let departed = audience.viewers.extract_if(.., |viewer| viewer.link.fate.is_some());
            departed.for_each(|viewer| viewer.link.close(&app, Farewell::GONE));
            if audience.viewers.is_empty() {
                break;
            } else if self.timer.is_elapsed() {
                return true;
            } else if let Some(visit) = self.wait(audience).await {
                visit.turn_away(&app, &refusal);
            }
        }
        self.dismiss(audience, (!app.stopping.is_cancelled()).then_some(&refusal));
        false
    }

    /// Closes every socket, those still in the mailbox too: with a refusal, or to come straight back.
    fn dismiss(&mut self, audience: &mut Audience, refusal: Option<&Refusal>) {
        let app = &self.mailbox.app;
        for viewer in audience.viewers.drain(..) {
            match refusal {
                Some(refusal) => viewer.link.refuse(app, refusal.clone()),
                None => viewer.link.close(app, Farewell::RESTARTING),
            }
        }
        while let Ok(visit) = self.mailbox.receiver.try_recv() {
            match (visit, refusal) {
                (visit, Some(refusal)) => visit.turn_away(app, refusal),
                (Visit::Enter(newcomer), None) => newcomer.link.close(app, Farewell::RESTARTING),
                (_, None) => {}
            }
        }
    }

    /// Waits for a visit, a socket or the timer.
    async fn wait(&mut self, audience: &mut Audience) -> Option<Visit> {
        coop::consume_budget().await;
        poll_fn(|context| {
            if let Poll::Ready(visit) = self.mailbox.receiver.poll_recv(context) {
                return Poll::Ready(visit);
            }
            let woken = audience.viewers.iter_mut().any(|viewer| viewer.link.poll_woken(context));
            if woken { Poll::Ready(None) } else { self.timer.as_mut().poll(context).map(|()| None) }
        })
        .await
    }

    /// Returns once the room can unload, or with an error if a commit failed.
    async fn serve(&mut self, session: &mut Session) -> Result<(), Unavailable> {
        let mut visit = self.mailbox.receiver.try_recv().ok();
        self.timer.as_mut().reset(Instant::now() + LONGEST_SLEEP);
        while !self.mailbox.app.stopping.is_cancelled() {
            if let Err(unavailable) = self.check_lease(session) {
                visit
                    .into_iter()
                    .for_each(|it| it.turn_away(&self.mailbox.app, &Unavailable.into()));
                return Err(unavailable);
            }
            self.round(session, visit.take()).await?;
            if session.room.is_closed() {
                self.dismiss(&mut session.audience, Some(&rooms::closed_room()));
                return Ok(());
            }
            let deadline = session.room.deadline();
            if deadline.is_none()
                && session.audience.viewers.is_empty()
                && self.mailbox.receiver.is_empty()
            {
                return Box::pin(self.rest(session)).await;
            }
            if let Some(due) = deadline.into_iter().chain(session.audience.bulletin_due()).min() {
                self.wake_by(self.origin + Duration::from_millis(due));
            }
            visit = self.wait(&mut session.audience).await;
        }
        if let Some(Visit::Enter(newcomer)) = visit {
            newcomer.link.close(&self.mailbox.app, Farewell::RESTARTING);
        }
        self.dismiss(&mut session.audience, None);
        Ok(())
    }

    /// The timer only ever moves earlier, so that a move costs no timer work.
    fn wake_by(&mut self, instant: Instant) {
        if instant < self.timer.deadline() {
            self.timer.as_mut().reset(instant);
        }
    }

    async fn rest(&self, session: &mut Session) -> Result<(), Unavailable> {
        let (claim, phase) = (session.log.claim, session.room.phase());
        self.mailbox.app.store.write(move |db| rooms::release(db, claim, phase)).await
    }

    async fn round(
        &mut self,
        session: &mut Session,
        first: Option<Visit>,
    ) -> Result<(), Unavailable> {
        let (instant, now) = (Instant::now(), self.now());
        session.catch_up(now);
        let (mut askers, mut sweepers) = (Vec::new(), Vec::new());
        let mut next = first;
        while let Some(visit) = next {
            match visit {
                Visit::Enter(newcomer) => session.enter(&self.mailbox.app, *newcomer, now),
                Visit::Summarise(reply) => askers.push(reply),
                Visit::Expire(done) => sweepers.push(done),
                Visit::BotMove(seq, plan) => session.play_for_bot(seq, plan, now),
                Visit::Enforce(rulings) => session.enforce(&rulings),
                Visit::Rouse => {}
            }
            // A crowd comes in over several rounds, so that other rooms get their turn.
            let room_for_more = !session.log.at_milestone() && coop::has_budget_remaining();
            coop::consume_budget().await;
            next = room_for_more.then(|| self.mailbox.receiver.try_recv().ok()).flatten();
        }
        session.listen(instant, now);
        let deserted = session.audience.viewers.is_empty() && session.room.deadline().is_none();
        if !sweepers.is_empty() && deserted && !session.log.has_pending() {
            session.expire(now);
        }
        session.audience.send_bulletin_if_due(&session.room, now);
        if self.timer.deadline() <= instant {
            let beats = session.audience.viewers.iter_mut().map(|viewer| viewer.link.beat(instant));
            self.timer.as_mut().reset(beats.fold(instant + LONGEST_SLEEP, Instant::min));
        }

        if session.log.has_pending() {
            let moves = session.log.commit(&self.mailbox.app.store).await?;
            let waited = instant.elapsed();
            self.origin += waited.saturating_sub(SLOW_COMMIT);
            metrics::counter!(telemetry::MOVES).increment(moves as u64);
            metrics::histogram!(telemetry::MOVE_SECONDS).record_many(waited, moves);
        }

        self.check_lease(session)?;
        session.audience.viewers.iter_mut().for_each(|viewer| viewer.link.flush());
        session.drop_departed(&self.mailbox.app, now);
        session.prompt_bot(&self.mailbox.app, now);
        for reply in askers.into_iter().filter(|_| !session.room.is_closed()) {
            let _ = reply.send(summary_of(&session.room, self.mailbox.code, now));
        }
        Ok(())
    }
}
