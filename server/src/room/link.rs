//! One client's socket. Its owner reads and writes without ever waiting on it.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, Wake, Waker, ready},
    time::Duration,
};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::{SinkExt, StreamExt, task::AtomicWaker};
use governor::DefaultDirectRateLimiter;
use memory_maze_protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};
use tokio::time::{self, Instant};
use tokio_tungstenite::tungstenite;

use crate::{
    app::App,
    http::Client,
    limits,
    telemetry::{self, OpenSocket},
};

/// Shorter than the 30 seconds after which some proxies cut an idle connection.
const QUIET_BEFORE_PING: Duration = Duration::from_secs(25);
const TIME_TO_ANSWER_PING: Duration = Duration::from_secs(15);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// Why a socket ends: a close code and its reason.
#[derive(Clone, Copy, PartialEq)]
pub struct Farewell(u16, &'static str);

impl Farewell {
    pub const GONE: Self = Self(close_code::AWAY, "no answer");
    pub const REFUSED: Self = Self(close_code::POLICY, "refused");
    pub const RESTARTING: Self = Self(close_code::RESTART, "the server is restarting");
    pub const TRY_AGAIN: Self = Self(close_code::AGAIN, "try again");
    const TOO_LARGE: Self = Self(close_code::SIZE, "a message has at most 4096 bytes");

    /// What to tell a client whose room's node closed with this code.
    pub fn with_code(code: u16) -> Self {
        let known = [Self::GONE, Self::REFUSED, Self::TRY_AGAIN];
        known.into_iter().find(|farewell| farewell.0 == code).unwrap_or(Self::RESTARTING)
    }
}

pub enum Heard {
    Message(ClientMessage),
    /// Already answered with `bad_message`.
    Nonsense,
    /// A ping or pong frame.
    Heartbeat,
}

pub struct Link {
    socket: Box<WebSocket>,
    outbox: VecDeque<Message>,
    /// How many of `outbox` may be sent. The rest wait for a commit.
    released: usize,
    backlog_bytes: usize,
    flushing: bool,
    signal: Arc<Signal>,
    heard_at: Instant,
    pinged_at: Option<Instant>,
    allowance: Option<DefaultDirectRateLimiter>,
    /// Set once the socket is to end.
    pub fate: Option<Farewell>,
    _client: Client,
    _counted: OpenSocket,
}

/// Marks which socket woke the owner, so that a room need not poll all of them.
#[derive(Default)]
struct Signal {
    woken: AtomicBool,
    owner: AtomicWaker,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.woken.store(true, Ordering::Release);
        self.owner.wake();
    }
}

/// Serialises a message once, for any number of sockets.
pub fn encode(message: &impl serde::Serialize) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message is plain data").into()
}

impl Link {
    pub fn new(socket: WebSocket, client: Client, limits: &limits::Limits) -> Self {
        Self {
            socket: Box::new(socket),
            outbox: VecDeque::new(),
            released: 0,
            backlog_bytes: 0,
            flushing: false,
            signal: Arc::new(Signal { woken: true.into(), ..Signal::default() }),
            heard_at: Instant::now(),
            pinged_at: None,
            allowance: limits.messages(),
            fate: None,
            _client: client,
            _counted: OpenSocket::new(),
        }
    }

    /// Whether there may be something to read or write. If not, `context` is woken when there is.
    pub fn poll_woken(&self, context: &Context<'_>) -> bool {
        self.signal.owner.register(context.waker());
        self.fate.is_some() || self.signal.woken.load(Ordering::Acquire)
    }

    pub async fn woken(&mut self) {
        poll_fn(
            move |context| if self.poll_woken(context) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await
    }

    /// The next thing that the client has sent, if there is one now.
    pub fn receive(&mut self, now: Instant) -> Option<Heard> {
        if self.fate.is_some() || !self.signal.woken.swap(false, Ordering::AcqRel) {
            return None;
        }
        let waker = Waker::from(self.signal.clone());
        let Poll::Ready(frame) = self.socket.poll_next_unpin(&mut Context::from_waker(&waker))
        else {
            return None;
        };
        self.signal.woken.store(true, Ordering::Release);
        (self.heard_at, self.pinged_at) = (now, None);
        if self.allowance.as_ref().is_some_and(|allowance| allowance.check().is_err()) {
            self.fail(
                ErrorCode::RateLimited
                    .because("Too many messages on this connection: over 50 a second."),
            );
            return None;
        }
        let problem = match frame {
            Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                Ok(message) => return Some(Heard::Message(message)),
                Err(error) => format!("That message was not understood: {error}."),
            },
            Some(Ok(Message::Binary(_))) => "Send each message as JSON in a text frame.".into(),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Some(Heard::Heartbeat),
            ending => {
                let too_large = matches!(ending, Some(Err(error)) if is_too_large(&error));
                self.fate = Some(if too_large { Farewell::TOO_LARGE } else { Farewell::GONE });
                return None;
            }
        };
        self.tell_off(ErrorCode::BadMessage.because(problem));
        Some(Heard::Nonsense)
    }

    pub fn tell(&mut self, message: &impl serde::Serialize) {
        self.stage(encode(message));
    }

    pub fn tell_off(&mut self, refusal: Refusal) {
        telemetry::count_refusal(refusal.code);
        self.tell(&ServerMessage::Error(refusal));
    }

    /// Queues a message, which `flush` sends. A client that has fallen behind is dropped instead.
    pub fn stage(&mut self, text: Utf8Bytes) {
        if self.backlog_bytes > limits::BACKLOG_BYTES {
            self.fate.get_or_insert(Farewell::TRY_AGAIN);
        }
        if self.fate.is_none() {
            self.backlog_bytes += text.len();
            self.outbox.push_back(Message::Text(text));
        }
    }

    /// Drops what was staged since the last `flush`.
    pub fn unstage(&mut self) {
        self.backlog_bytes -= self.outbox.drain(self.released..).map(|m| size(&m)).sum::<usize>();
    }

    /// Stages an error, as the last thing that this socket is told.
    pub fn fail(&mut self, refusal: Refusal) {
        let passing = matches!(refusal.code, ErrorCode::Unavailable | ErrorCode::RateLimited);
        self.tell_off(refusal);
        self.fate.get_or_insert(if passing { Farewell::TRY_AGAIN } else { Farewell::REFUSED });
    }

    /// Pings a quiet client or gives up on it, and returns when to look again.
    pub fn beat(&mut self, now: Instant) -> Instant {
        if self.pinged_at.is_none() && now >= self.heard_at + QUIET_BEFORE_PING {
            self.outbox.push_back(Message::Ping(Default::default()));
            self.pinged_at = Some(now);
        }
        let Some(pinged_at) = self.pinged_at else { return self.heard_at + QUIET_BEFORE_PING };
        if now >= pinged_at + TIME_TO_ANSWER_PING {
            self.fate.get_or_insert(Farewell::GONE);
        }
        pinged_at + TIME_TO_ANSWER_PING
    }

    /// Sends as much as the socket takes now.
    pub fn flush(&mut self) {
        if self.flushing || !self.outbox.is_empty() {
            let waker = Waker::from(self.signal.clone());
            let flushed = self.poll_flush(&mut Context::from_waker(&waker));
            self.flushing = flushed.is_pending();
            self.released = self.outbox.len();
            if matches!(flushed, Poll::Ready(Err(_))) {
                self.fate.get_or_insert(Farewell::GONE);
            }
        }
    }

    fn poll_flush(&mut self, context: &mut Context<'_>) -> Poll<Result<(), axum::Error>> {
        // Nothing is added to the socket's own buffer while it is stuck, so `backlog_bytes` counts it all.
        if self.flushing {
            ready!(self.socket.poll_flush_unpin(context))?;
        }
        while !self.outbox.is_empty() {
            ready!(self.socket.poll_ready_unpin(context))?;
            if let Some(message) = self.outbox.pop_front() {
                self.backlog_bytes -= size(&message);
                self.socket.start_send_unpin(message)?;
            }
        }
        self.socket.poll_flush_unpin(context)
    }

    pub fn refuse(mut self, app: &App, refusal: Refusal) {
        self.fail(refusal);
        self.close(app, Farewell::REFUSED);
    }

    /// Sends what is queued and a close frame, on a task of its own that gives up soon.
    pub fn close(mut self, app: &App, unless_fated: Farewell) {
        let farewell @ Farewell(code, reason) = self.fate.unwrap_or(unless_fated);
        self.outbox.push_back(Message::Close(Some(CloseFrame { code, reason: reason.into() })));
        app.tasks.spawn(time::timeout(TIME_TO_CLOSE, async move {
            let _ = poll_fn(|context| self.poll_flush(context)).await;
            while let Some(Ok(_)) = self.socket.next().await {}
            if farewell == Farewell::TOO_LARGE {
                // Closing on unread bytes resets the connection, which could overtake the frame.
                time::sleep(TIME_TO_CLOSE / 4).await;
            }
        }));
    }
}

fn size(message: &Message) -> usize {
    if let Message::Text(text) = message { text.len() } else { 0 }
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
