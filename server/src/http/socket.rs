//! A socket's way from the upgrade to its room.

use std::sync::Once;

use axum::{
    Extension,
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};
use memory_maze_protocol::{ClientMessage, ErrorCode, Hello, MAX_MESSAGE_BYTES, Refusal, VERSION};
use tokio::{
    task,
    time::{self, Instant},
};

use super::{Client, Failure, Shared, extract::Segment};
use crate::{
    app::App,
    cluster::Voucher,
    code::Code,
    limits::{self, Rate},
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
    let upgrade = upgrade
        .map_err(|_| not_an_upgrade())?
        .read_buffer_size(READ_BUFFER_BYTES)
        // The write buffer never shrinks, so it is kept to one message.
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let (address, voucher) = (client.address, client.voucher);
        let mut link = Link::new(socket, client, &app.limits);
        match (check_hello(&app, &mut link).await, Code::parse(&code)) {
            (Ok(Some((caller, Hello { token, spectate, .. }))), Ok(code)) => {
                let allowed = match voucher {
                    Some(Voucher { guessing: true, .. }) => {
                        Err(Rate::WrongCodes.refusal(std::time::Instant::now()))
                    }
                    _ => app.limits.may_try_code(address),
                };
                let unless_seated = allowed.err().map(|limit| limit.refusal);
                let (forwarded, arrived) = (voucher.is_some(), Instant::now());
                let newcomer = Newcomer {
                    link,
                    caller,
                    token,
                    spectate,
                    address,
                    forwarded,
                    arrived,
                    unless_seated,
                };
                room::enter(&app, code, newcomer);
            }
            (Ok(None), _) => link.close(&app, Farewell::REFUSED),
            (Err(refusal), _) | (_, Err(refusal)) => link.refuse(&app, refusal),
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
    let first = async {
        while link.fate.is_none() {
            link.woken().await;
            match link.receive(Instant::now()) {
                Some(Heard::Message(message)) => return Some(message),
                Some(Heard::Nonsense) => break,
                _ => task::consume_budget().await,
            }
        }
        None
    };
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
