//! One TCP connection: whose it is, whether there is room for it, and the headers on every reply.

use std::{
    convert::Infallible,
    io::Write,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Once},
};

use axum::{
    Router,
    http::{HeaderMap, HeaderValue, Request, header},
    response::{IntoResponse, Response},
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use memory_maze_protocol::Refusal;
use tokio::{net::TcpStream, sync::OwnedSemaphorePermit};
use tower::ServiceExt;

use super::failure::{self, Failure};
use crate::{
    app::App,
    config::Networks,
    limits::{self, Address, AddressPermit, Rate},
    telemetry,
};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// Who sent a request. Their connection counts against the limits for as long as this is held.
#[derive(Clone)]
pub struct Client {
    pub address: Address,
    _connection: Arc<Permits>,
    /// Behind a proxy, each request can be from another address.
    _forwarded: Option<Arc<AddressPermit>>,
}

type Permits = (OwnedSemaphorePermit, Option<AddressPermit>);

pub fn serve_connection(app: &Arc<App>, router: &Router, stream: TcpStream, peer: IpAddr) {
    let permits = match admit(app, peer) {
        Ok(permits) => Arc::new(permits),
        Err(refusal) => return turn_away(stream, &refusal),
    };
    let _ = stream.set_nodelay(true);
    let (app, router) = (app.clone(), router.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        let client = identify(&app, peer, request.headers(), permits.clone());
        let router = router.clone();
        async move {
            let response = match client {
                Ok(client) => {
                    request.extensions_mut().insert(client);
                    router.oneshot(request).await?
                }
                Err(failure) => failure.into_response(),
            };
            Ok::<_, Infallible>(with_common_headers(response))
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::TIME_TO_SEND)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    tokio::spawn(connection.with_upgrades());
}

fn admit(app: &App, peer: IpAddr) -> Result<Permits, Refusal> {
    let proxy = app.config.trusted_proxies.contains(peer);
    let by_address = if proxy { None } else { app.limits.connection_from(peer.into())? };
    Ok((app.limits.connection()?, by_address))
}

/// Answers without reading the request, so that a refused connection holds nothing.
fn turn_away(stream: TcpStream, refusal: &Refusal) {
    telemetry::count_refusal(refusal.code);
    let (status, body) = (failure::status(refusal.code), serde_json::json!(refusal).to_string());
    let reply = format!(
        "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\
         retry-after: {}\r\nconnection: close\r\n\r\n{body}",
        body.len(),
        failure::RETRY_SECONDS,
    );
    let _ = stream.into_std().and_then(|mut stream| stream.write(reply.as_bytes()));
}

fn identify(
    app: &App,
    peer: IpAddr,
    headers: &HeaderMap,
    permits: Arc<Permits>,
) -> Result<Client, Failure> {
    let proxies = &app.config.trusted_proxies;
    let (address, forwarded) = if proxies.contains(peer) {
        let address = forwarded_client(headers, proxies).unwrap_or(peer).into();
        (address, app.limits.connection_from(address)?.map(Arc::new))
    } else {
        static WARNED: Once = Once::new();
        if [FORWARDED_FOR, "forwarded", "x-real-ip"].iter().any(|name| headers.contains_key(*name))
        {
            WARNED.call_once(|| {
                tracing::warn!(
                    "ignoring forwarding headers from {peer}. If that is your proxy, name it in \
                     --trusted-proxies, or all players will share one address's limits"
                );
            });
        }
        (peer.into(), None)
    };
    app.limits.spend(Rate::Requests, address)?;
    Ok(Client { address, _connection: permits, _forwarded: forwarded })
}

/// The nearest hop that is not one of our proxies. Whatever lies left of it is the client's own word.
fn forwarded_client(headers: &HeaderMap, proxies: &Networks) -> Option<IpAddr> {
    let lines = headers.get_all(FORWARDED_FOR).iter().rev();
    let hops =
        lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map_while(|hop| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|with_port| with_port.ip())).ok()
        });
    let mut client = None;
    for hop in hops {
        client = Some(hop);
        if !proxies.contains(hop) {
            break;
        }
    }
    client
}

fn with_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
