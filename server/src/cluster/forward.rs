//! Passing a socket, or a question, to the node that hosts its room.

use std::{pin::pin, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use memory_maze_protocol::{ClientMessage, ErrorCode, Hello, RoomSummary, VERSION};
use tokio::{
    net::TcpStream,
    task,
    time::{self, Instant},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};

use super::{Cluster, Voucher};
use crate::{
    app::App,
    code::Code,
    limits::Address,
    room::{self, Farewell, Heard, Link, Newcomer},
    store::nodes::Node,
};

/// Long enough for a dead owner's lease to run out, so that its clients need not knock again.
const TIME_TO_FIND_OWNER: Duration = Duration::from_secs(9);
const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
const READ_BUFFER_BYTES: usize = 512;

type Upstream = WebSocketStream<TcpStream>;

pub fn forward(app: &Arc<App>, code: Code, owner: Node, newcomer: Newcomer) {
    // A socket makes one hop at most. The node that passed it on looks for the owner again.
    if newcomer.forwarded {
        return newcomer.link.close(app, Farewell::RESTARTING);
    }
    let owned = app.clone();
    app.tasks.spawn(async move {
        if let Some(cluster) = &owned.cluster {
            attend(&owned, cluster, code, &owner, newcomer).await;
        }
    });
}

/// Relays the socket to `owner` for as long as both last, or else sends it to look again.
async fn attend(
    app: &Arc<App>,
    cluster: &Cluster,
    code: Code,
    owner: &Node,
    mut newcomer: Newcomer,
) {
    let mut alive = cluster.lease.alive.subscribe();
    let mut parted = pin!(async {
        // An owner that joined a moment ago may not be on the list yet.
        let _ = time::timeout(TIME_TO_ANSWER, alive.wait_for(|ids| ids.contains(&owner.id))).await;
        let _ = alive.wait_for(|ids| !ids.contains(&owner.id)).await;
    });
    let mut stopping = pin!(app.stopping.cancelled());
    let attaching = Box::pin(attach(cluster, code, owner, &mut newcomer));
    let attached = tokio::select! {
        attached = time::timeout(TIME_TO_ANSWER, attaching) => attached.ok(),
        () = &mut parted => None,
        () = &mut stopping => None,
    };
    if let Some(Ok((mut upstream, greeting))) = attached {
        let link = &mut newcomer.link;
        pass_down(link, Some(greeting));
        tokio::select! {
            () = relay(link, &mut upstream) => {}
            () = parted => {}
            () = stopping => {}
        }
        return newcomer.link.close(app, Farewell::RESTARTING);
    }

    if newcomer.arrived.elapsed() > TIME_TO_FIND_OWNER {
        let why =
            attached.and_then(Result::err).map_or("no answer".into(), |error| format!("{error:#}"));
        tracing::warn!("cannot reach the node at {}; check its --advertise: {why}", owner.address);
        let unreachable = ErrorCode::Unavailable.because("This room's server cannot be reached.");
        return newcomer.turn_away(app, unreachable);
    }
    // Looking again costs a query, so it waits ever longer, or until some node comes or goes.
    let pause = newcomer.arrived.elapsed().clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    let mut news = cluster.lease.alive.subscribe();
    if news.borrow().contains(&owner.id) || attached.is_some() {
        let _ = time::timeout(pause, app.stopping.run_until_cancelled(news.changed())).await;
    }
    room::enter(app, code, newcomer);
}

/// Says the client's `hello` to the owner, and returns its answer.
async fn attach(
    cluster: &Cluster,
    code: Code,
    owner: &Node,
    newcomer: &mut Newcomer,
) -> Result<(Upstream, Message)> {
    let path = format!("/ws/{code}");
    let voucher = Voucher { client: newcomer.address, guessing: newcomer.unless_seated.is_some() };
    let request = ClientRequestBuilder::new(format!("ws://{}{path}", owner.address).parse()?)
        .with_header(Voucher::HEADER, voucher.sign(cluster, &path));
    let stream = TcpStream::connect(&owner.address).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let (mut upstream, _) = client_async_with_config(request, stream, Some(config)).await?;
    let hello =
        Hello { protocol: VERSION, token: newcomer.token.clone(), spectate: newcomer.spectate };
    upstream.send(Message::text(serde_json::to_string(&ClientMessage::Hello(hello))?)).await?;
    match upstream.next().await.context("it hung up")?? {
        greeting @ Message::Text(_) => Ok((upstream, greeting)),
        _ => bail!("it does not host the room"),
    }
}

/// Until either end has gone. The client's heartbeat and limits are this node's work.
async fn relay(link: &mut Link, upstream: &mut Upstream) {
    let mut next_beat = pin!(time::sleep_until(Instant::now()));
    while link.fate.is_none() {
        task::consume_budget().await;
        tokio::select! {
            frame = upstream.next() => pass_down(link, frame.and_then(Result::ok)),
            () = link.woken() => {
                if let Some(Heard::Message(message)) = link.receive(Instant::now())
                    && upstream.send(Message::text(room::encode(&message).as_str())).await.is_err()
                {
                    return;
                }
            }
            () = &mut next_beat => next_beat.as_mut().reset(link.beat(Instant::now())),
        }
        link.flush();
    }
}

fn pass_down(link: &mut Link, frame: Option<Message>) {
    match frame {
        Some(Message::Text(text)) => link.stage(text.as_str().into()),
        Some(Message::Close(Some(close))) => {
            link.fate = Some(Farewell::with_code(close.code.into()))
        }
        Some(Message::Close(None)) | None => link.fate = Some(Farewell::RESTARTING),
        Some(_) => {}
    }
}

/// Only the owner knows who is connected.
pub async fn ask_owner(
    cluster: &Cluster,
    code: Code,
    owner: &Node,
    client: Address,
) -> Option<RoomSummary> {
    let path = format!("/api/rooms/{code}");
    let voucher = Voucher { client, guessing: false }.sign(cluster, &path);
    let request =
        ureq::get(format!("http://{}{path}", owner.address)).header(Voucher::HEADER, voucher);
    let request = request.config().proxy(None).timeout_global(Some(Duration::from_secs(1))).build();
    task::spawn_blocking(|| request.call().ok()?.body_mut().read_json().ok()).await.ok()?
}
