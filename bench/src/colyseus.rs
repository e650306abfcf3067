//! Speaks to the duel in `bench/colyseus`: a protocol byte, then a type and a payload in MessagePack.

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use memory_maze_protocol::{Game, Move, Seat, ServerMessage};
use rmp_serde::from_slice;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::{Api, Viewer};

const JOIN_ROOM: u8 = 10;
const ERROR: u8 = 11;
const ROOM_DATA: u8 = 13;
/// MessagePack's marker for a short string, whose length is in the low five bits.
const SHORT_STRING: u8 = 0xa0;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reservation {
    process_id: String,
    room_id: String,
    session_id: String,
}

/// Two players whose duel has begun.
pub async fn start_duel(api: &Api) -> Result<Vec<Viewer>> {
    let reserve = async |path: &str| api.call::<Reservation>("POST", path, "", &json!({})).await;
    let host = reserve("/matchmake/create/duel").await?;
    let guest = reserve(&format!("/matchmake/joinById/{}", host.room_id)).await?;
    let mut players = vec![join(api, host, 0).await?, join(api, guest, 1).await?];
    for player in &mut players {
        player.socket.send(frame("ready", &Value::Null)?).await?;
    }
    for player in &mut players {
        player.wait_for(|message| matches!(message, ServerMessage::Started { .. })).await?;
    }
    Ok(players)
}

async fn join(api: &Api, reservation: Reservation, seat: Seat) -> Result<Viewer> {
    let Reservation { process_id, room_id, session_id } = reservation;
    let mut socket = api.open(&format!("/{process_id}/{room_id}?sessionId={session_id}")).await?;
    while socket.next().await.context("no seat")??.into_data().first() != Some(&JOIN_ROOM) {}
    socket.send(Message::binary(vec![JOIN_ROOM])).await?;
    let state = serde_json::from_value(json!({
        "seq": 0, "code": room_id, "mode": "duel", "phase": "lobby", "you": seat, "players": [],
        "spectators": 0, "settings": {"known_maze": false, "rated": false}, "standings": [], "build": "",
    }))?;
    Ok(Viewer { socket, token: session_id, state, turn: None, view: None })
}

pub fn move_frame(request: &Move) -> Result<Message> {
    frame("move", request)
}

fn frame(kind: &str, payload: &impl Serialize) -> Result<Message> {
    let mut bytes = Vec::with_capacity(64);
    bytes.extend([ROOM_DATA, SHORT_STRING | kind.len() as u8]);
    bytes.extend(kind.as_bytes());
    rmp_serde::encode::write_named(&mut bytes, payload)?;
    Ok(Message::binary(bytes))
}

/// None for a frame that says nothing of the game.
pub(crate) fn decode(bytes: &[u8]) -> Result<Option<ServerMessage>> {
    #[derive(Deserialize)]
    struct Started {
        seq: u32,
        game: Game,
    }
    let named = match bytes {
        [ROOM_DATA, marker, rest @ ..] => rest.split_at_checked((marker ^ SHORT_STRING).into()),
        [ERROR, ..] => None,
        _ => return Ok(None),
    };
    Ok(Some(match named {
        Some((b"moved", payload)) => ServerMessage::Moved(from_slice(payload)?),
        Some((b"timed_out", payload)) => ServerMessage::TimedOut(from_slice(payload)?),
        Some((b"started", payload)) => {
            let Started { seq, game } = from_slice(payload)?;
            ServerMessage::Started { seq, game }
        }
        _ => bail!("Colyseus said {}", String::from_utf8_lossy(bytes)),
    }))
}
