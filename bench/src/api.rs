//! HTTP requests and WebSocket connections to one server.

use anyhow::{Context, Result};
use http_body_util::{BodyExt, Full};
use hyper::{Request, Response, body::Bytes, client::conn::http1};
use hyper_util::rt::TokioIo;
use memory_maze_protocol::{Guest, Refusal, RoomCreated};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig,
};

pub type Socket = WebSocketStream<TcpStream>;

#[derive(Clone)]
pub struct Api {
    /// `HOST:PORT`
    pub address: String,
}

impl Api {
    pub async fn connect(&self) -> Result<TcpStream> {
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// One request on a connection of its own.
    pub async fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl Into<Bytes>,
    ) -> Result<Response<Bytes>> {
        let request = Request::builder().method(method).uri(path).header("host", &self.address);
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (mut sender, connection) =
            http1::handshake(TokioIo::new(self.connect().await?)).await?;
        tokio::spawn(connection);
        let request = request.header("connection", "close").body(Full::new(body.into()))?;
        let (head, body) = sender.send_request(request).await?.into_parts();
        Ok(Response::from_parts(head, body.collect().await?.to_bytes()))
    }

    /// Sends JSON with a token, and returns the reply whatever its status.
    pub async fn send(
        &self,
        method: &str,
        path: &str,
        token: &str,
        body: &impl Serialize,
    ) -> Result<Response<Bytes>> {
        let bearer = format!("Bearer {token}");
        let headers = [("content-type", "application/json"), ("authorization", &bearer)];
        let body = if method == "GET" { Vec::new() } else { serde_json::to_vec(body)? };
        self.request(method, path, &headers, body).await
    }

    pub async fn call<T: DeserializeOwned>(
        &self,
        method: &str,
        path: &str,
        token: &str,
        body: &impl Serialize,
    ) -> Result<T> {
        let reply = self.send(method, path, token, body).await?;
        let (status, body) = (reply.status(), reply.body());
        if !status.is_success() {
            let failure = format!("{method} {path}: {status}");
            let refusal: Refusal = serde_json::from_slice(body).context(failure.clone())?;
            return Err(refusal).context(failure);
        }
        Ok(serde_json::from_slice(body)?)
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str, token: &str) -> Result<T> {
        self.call("GET", path, token, &()).await
    }

    pub async fn guest(&self) -> Result<Guest> {
        self.call("POST", "/api/players", "", &json!({})).await
    }

    /// Makes a room and returns its code.
    pub async fn room(&self, token: &str, options: &impl Serialize) -> Result<String> {
        Ok(self.call::<RoomCreated>("POST", "/api/rooms", token, options).await?.code)
    }

    pub async fn open(&self, path: &str) -> Result<Socket> {
        // tungstenite zeroes its whole read buffer, 128 KiB by default, before every read.
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let url = format!("ws://{}{path}", self.address);
        Ok(client_async_with_config(url, self.connect().await?, Some(config)).await?.0)
    }
}
