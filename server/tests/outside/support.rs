//! Short ways to say what the tests do over and over.

use std::time::Duration;

use futures_util::StreamExt;
use memory_maze_bench::{Api, Socket, Viewer};
use memory_maze_protocol::{ErrorCode, Moved, Refusal};
use serde_json::{Value, json};
use tokio::time;
use tokio_tungstenite::tungstenite::Message;

/// Only turns a hang into a failure; no test depends on how long something takes.
const PATIENCE: Duration = Duration::from_secs(120);

pub async fn patiently<T>(work: impl Future<Output = T>) -> T {
    time::timeout(PATIENCE, work).await.expect("it never happened")
}

/// Asks until there is an answer.
pub async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    patiently(async {
        loop {
            match ask().await {
                Some(answer) => return answer,
                None => time::sleep(Duration::from_millis(25)).await,
            }
        }
    })
    .await
}

pub trait Talk {
    async fn say(&mut self, kind: &str);
    /// Skips to the next message of this type.
    async fn until(&mut self, kind: &str) -> Value;
    /// Sends a message, and returns the code that it is refused with.
    async fn refusal(&mut self, message: Value) -> Value;
    async fn rejoin(&self, api: &Api) -> Viewer;
}

impl Talk for Viewer {
    async fn say(&mut self, kind: &str) {
        self.send(&json!({"type": kind})).await.unwrap();
    }

    async fn until(&mut self, kind: &str) -> Value {
        json!(patiently(self.wait_for(|message| json!(message)["type"] == kind)).await.unwrap())
    }

    async fn refusal(&mut self, message: Value) -> Value {
        self.send(&message).await.unwrap();
        self.until("error").await["code"].clone()
    }

    async fn rejoin(&self, api: &Api) -> Viewer {
        Viewer::join(api, &self.state.code, &self.token, false).await.unwrap()
    }
}

pub async fn token(api: &Api) -> String {
    api.guest().await.unwrap().token
}

pub async fn newcomer(api: &Api, code: &str) -> Viewer {
    Viewer::join(api, code, &token(api).await, false).await.unwrap()
}

pub async fn lobby(api: &Api, options: Value) -> Viewer {
    let token = token(api).await;
    Viewer::join(api, &api.room(&token, &options).await.unwrap(), &token, false).await.unwrap()
}

pub async fn turned_away(api: &Api, code: &str, token: &str) -> ErrorCode {
    Viewer::join(api, code, token, false).await.err().unwrap().downcast::<Refusal>().unwrap().code
}

pub async fn duel(api: &Api) -> Vec<Viewer> {
    Viewer::start_game(api, &json!({"mode": "duel"}), 2).await.unwrap()
}

/// A practice run that has begun.
pub async fn practice(api: &Api, token: &str, options: Value) -> Viewer {
    let code = api.room(token, &options).await.unwrap();
    let mut player = [Viewer::join(api, &code, token, false).await.unwrap()];
    Viewer::begin(&mut player).await.unwrap();
    let [player] = player;
    player
}

/// Makes one careful move, and checks that every viewer is told the same.
pub async fn play_turn(viewers: &mut [Viewer]) -> Moved {
    viewers
        .iter_mut()
        .find(|viewer| viewer.is_on_turn())
        .unwrap()
        .send_careful_move()
        .await
        .unwrap();
    let mut told = Vec::new();
    for viewer in viewers {
        told.push(patiently(viewer.wait_for_move()).await.unwrap());
    }
    assert!(told.iter().all(|moved| *moved == told[0]));
    told.remove(0)
}

/// Plays to the end, and returns the result.
pub async fn play_out(viewers: &mut [Viewer]) -> Value {
    while play_turn(viewers).await.next.is_some() {}
    let mut result = Value::Null;
    for viewer in viewers {
        result = viewer.until("ended").await["result"].take();
    }
    result
}

/// The status and the JSON body.
pub async fn fetch(api: &Api, method: &str, path: &str, token: &str, body: Value) -> (u16, Value) {
    let reply = api.send(method, path, token, &body).await.unwrap();
    (reply.status().as_u16(), serde_json::from_slice(reply.body()).unwrap_or_default())
}

pub async fn get(api: &Api, path: &str, token: &str) -> Value {
    fetch(api, "GET", path, token, Value::Null).await.1
}

/// Waits for a quick match, and joins it.
pub async fn quick_match(api: &Api, token: &str) -> Viewer {
    let seek = async || fetch(api, "POST", "/api/quick", token, json!({})).await.1["code"].take();
    let code = eventually(async || seek().await.as_str().map(String::from)).await;
    Viewer::join(api, &code, token, false).await.unwrap()
}

/// Reads to the end: the codes of the errors on the way, and the close code.
pub async fn closing(socket: &mut Socket) -> (Vec<String>, u16) {
    let mut errors = Vec::new();
    loop {
        match patiently(socket.next()).await.unwrap().unwrap() {
            Message::Close(frame) => return (errors, frame.unwrap().code.into()),
            Message::Text(text) => {
                let message: Value = serde_json::from_str(&text).unwrap();
                errors.extend(
                    message["code"]
                        .as_str()
                        .filter(|_| message["type"] == "error")
                        .map(String::from),
                );
            }
            _ => {}
        }
    }
}
