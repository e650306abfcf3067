//! A socket's way from the upgrade to its room.

use std::{
    future::poll_fn,
    sync::{Arc, Once},
    task::Poll,
};

use axum::{
    Extension,
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};
use memory_maze_protocol::{ClientMessage, ErrorCode, Hello, MAX_MESSAGE_BYTES, Refusal, VERSION};
use tokio::time::{self, Instant};

use super::{Client, Failure, Shared, extract::Segment};
use crate::{
    app::App,
    code::Code,
    limits,
    room::{self, Farewell, Heard, Link, Newcomer},
    token::{self, Caller},
};

/// The buffer is allocated whole and zeroed before each read, and a move is under 100 bytes.
const READ_BUFFER_BYTES: usize = 256;

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub async fn open(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Segment(code): Segment,
    upgrade: Upgrade,
) -> Result<Response, Failure> {
    let address = client.address;
    greet(app, client, upgrade, async move |app, link, caller, hello| match Code::parse(&code) {
        Ok(code) => {
            let unless_seated = app.limits.may_try_code(address).err().map(|limit| limit.refusal);
            let spectate = hello.spectate;
            room::enter(&app, code, Newcomer { link, caller, spectate, address, unless_seated });
        }
        Err(refusal) => link.refuse(&app, refusal),
    })
}

/// Upgrades the connection, and passes it on once its `hello` has been checked.
fn greet<F: Future<Output = ()> + Send>(
    app: Arc<App>,
    client: Client,
    upgrade: Upgrade,
    then: impl FnOnce(Arc<App>, Link, Caller, Hello) -> F + Send + 'static,
) -> Result<Response, Failure> {
    let upgrade = upgrade
        .map_err(|_| not_an_upgrade())?
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut link = Link::new(socket, client, &app.limits);
        match check_hello(&app, &mut link).await {
            Ok(Some((caller, hello))) => then(app, link, caller, hello).await,
            Ok(None) => link.close(&app, Farewell::REFUSED),
            Err(refusal) => link.refuse(&app, refusal),
        }
    }))
}

fn not_an_upgrade() -> Refusal {
    const CAUSE: &str = "A WebSocket request arrived without its Upgrade and Connection headers. \
        A proxy in front of the server must pass them on.";
    static WARNED: Once = Once::new();
    WARNED.call_once(|| tracing::warn!("{CAUSE}"));
    ErrorCode::UpgradeRequired.because(CAUSE)
}

/// None if the socket has ended, or has already been told what was wrong.
async fn check_hello(app: &App, link: &mut Link) -> Result<Option<(Caller, Hello)>, Refusal> {
    let first = poll_fn(|context| {
        while link.poll_woken(context) {
            match link.receive(Instant::now()) {
                Some(Heard::Message(message)) => return Poll::Ready(Some(message)),
                Some(Heard::Nonsense) => return Poll::Ready(None),
                _ if link.fate.is_some() => return Poll::Ready(None),
                _ => {}
            }
        }
        Poll::Pending
    });
    let hello = match time::timeout(limits::TIME_TO_SEND, first).await {
        Ok(Some(ClientMessage::Hello(hello))) => hello,
        Ok(None) => return Ok(None),
        _ => {
            let seconds = limits::TIME_TO_SEND.as_secs();
            let message = format!("The first message must be `hello`, within {seconds} seconds.");
            return Err(ErrorCode::BadMessage.because(message));
        }
    };
    if hello.protocol != VERSION {
        let message = format!("This server speaks protocol {VERSION}, not {}.", hello.protocol);
        return Err(ErrorCode::UnsupportedProtocol.because(message));
    }
    Ok(Some((token::authenticate(&app.store, &hello.token).await?, hello)))
}
