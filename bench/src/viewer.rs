//! One socket in a room, and what it has been told.

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use memory_maze_game::{View, bot};
use memory_maze_protocol::{
    ClientMessage, Game, Hello, Mode, Moved, Phase, Seat, ServerMessage, State, Turn, VERSION,
};
use serde::Serialize;
use tokio_tungstenite::tungstenite::Message;

use crate::{Api, Socket, colyseus};

pub struct Viewer {
    pub socket: Socket,
    pub token: String,
    /// The latest `state`, with its phase, players and result kept up to date.
    pub state: Box<State>,
    pub turn: Option<Turn>,
    pub view: Option<View>,
}

impl Viewer {
    pub async fn join(api: &Api, code: &str, token: &str, spectate: bool) -> Result<Self> {
        let mut socket = api.open(&format!("/ws/{code}")).await?;
        let hello =
            ClientMessage::Hello(Hello { protocol: VERSION, token: token.into(), spectate });
        socket.send(Message::text(serde_json::to_string(&hello)?)).await?;
        let state = match read(&mut socket).await? {
            ServerMessage::State(state) => state,
            ServerMessage::Error(refusal) => return Err(refusal.into()),
            other => bail!("`hello` was answered by {other:?}"),
        };
        let mut viewer = Self { socket, token: token.into(), state, turn: None, view: None };
        viewer.see(viewer.state.game.clone().as_ref());
        Ok(viewer)
    }

    /// Makes a room with `players` new guests in it, and starts its game.
    pub async fn start_game(
        api: &Api,
        options: &impl Serialize,
        players: usize,
    ) -> Result<Vec<Self>> {
        Self::start_game_across(&vec![api; players], options).await
    }

    /// Like `start_game`, with each player's own server.
    pub async fn start_game_across(
        servers: &[&Api],
        options: &impl Serialize,
    ) -> Result<Vec<Self>> {
        let (mut viewers, mut code) = (Vec::new(), String::new());
        for api in servers {
            let token = api.guest().await?.token;
            if viewers.is_empty() {
                code = api.room(&token, options).await?;
            }
            viewers.push(Self::join(api, &code, &token, false).await?);
        }
        Self::begin(&mut viewers).await?;
        Ok(viewers)
    }

    /// Starts the game of a lobby whose players these are, the host first.
    pub async fn begin(viewers: &mut [Self]) -> Result<()> {
        for viewer in viewers.iter_mut() {
            match (viewer.state.mode, viewer.seat()) {
                (Mode::Race, 0) => viewer.send(&ClientMessage::Start(Default::default())).await?,
                (Mode::Race, _) => {}
                _ => viewer.send(&ClientMessage::Ready).await?,
            }
        }
        for viewer in viewers {
            viewer.wait_for(|message| matches!(message, ServerMessage::Started { .. })).await?;
        }
        Ok(())
    }

    /// A spectator sees a duel as seat 0 does.
    pub fn seat(&self) -> Seat {
        self.state.you.unwrap_or(0)
    }

    pub fn is_on_turn(&self) -> bool {
        self.turn.is_some_and(|turn| Some(turn.seat) == self.state.you)
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Result<()> {
        Ok(self.socket.send(Message::text(serde_json::to_string(message)?)).await?)
    }

    pub async fn send_careful_move(&mut self) -> Result<()> {
        let (turn, view) = self.turn.zip(self.view).context("there is no turn to play")?;
        self.send(&ClientMessage::Move(bot::careful(&view).for_turn(turn.number))).await
    }

    /// The next message, whatever it is.
    pub async fn receive(&mut self) -> Result<ServerMessage> {
        let message = read(&mut self.socket).await?;
        match &message {
            ServerMessage::State(state) => {
                self.state = state.clone();
                self.see(state.game.as_ref());
            }
            ServerMessage::Roster(roster) => self.state.players.clone_from(&roster.players),
            ServerMessage::Started { game, .. } => {
                (self.state.phase, self.state.result) = (Phase::Playing, None);
                self.see(Some(game));
            }
            ServerMessage::Moved(moved) => {
                let mine = moved.seat == self.seat();
                self.view.iter_mut().for_each(|view| view.learn(moved, mine));
                self.turn = moved.next;
            }
            ServerMessage::TimedOut(timed_out) => self.turn = timed_out.next,
            ServerMessage::Ended { result, .. } => {
                (self.state.phase, self.state.result) = (Phase::Ended, Some(result.clone()));
                self.turn = None;
            }
            _ => {}
        }
        Ok(message)
    }

    /// Skips to the first message that is `wanted`. An unwanted `error` is a failure.
    pub async fn wait_for(
        &mut self,
        wanted: impl Fn(&ServerMessage) -> bool,
    ) -> Result<ServerMessage> {
        loop {
            match self.receive().await? {
                message if wanted(&message) => return Ok(message),
                ServerMessage::Error(refusal) => return Err(refusal.into()),
                _ => {}
            }
        }
    }

    pub async fn wait_for_move(&mut self) -> Result<Moved> {
        match self.wait_for(|message| matches!(message, ServerMessage::Moved(_))).await? {
            ServerMessage::Moved(moved) => Ok(moved),
            other => bail!("expected a move, but got {other:?}"),
        }
    }

    fn see(&mut self, game: Option<&Game>) {
        self.turn = game.and_then(|game| game.turn);
        self.view = game.and_then(|game| View::of_game(game, self.seat()));
    }
}

async fn read(socket: &mut Socket) -> Result<ServerMessage> {
    loop {
        match socket.next().await.context("the server closed the socket")?? {
            // Read through the tagged enum, the commonest message would be buffered first.
            Message::Text(text) if text.starts_with(r#"{"type":"moved""#) => {
                return Ok(ServerMessage::Moved(serde_json::from_str(&text)?));
            }
            Message::Text(text) => return Ok(serde_json::from_str(&text)?),
            Message::Binary(bytes) => {
                if let Some(message) = colyseus::decode(&bytes)? {
                    return Ok(message);
                }
            }
            Message::Close(frame) => bail!("the server closed the socket: {frame:?}"),
            _ => {}
        }
    }
}
