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
use memory_maze_protocol::{ErrorCode, Refusal};
use tokio::{net::TcpStream, sync::OwnedSemaphorePermit};
use tower::ServiceExt;

use super::failure::{self, Failure};
use crate::{
    app::App,
    cluster::Voucher,
    config::Networks,
    limits::{self, Address, AddressPermit, Rate},
    telemetry,
};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// Who sent a request. Their connection counts against the limits for as long as this is held.
#[derive(Clone)]
pub struct Client {
    pub address: Address,
    /// Set if another node passed the request on.
    pub voucher: Option<Voucher>,
    _in_all: Arc<OwnedSemaphorePermit>,
    _from_address: Option<Arc<AddressPermit>>,
}

pub fn serve_connection(app: &Arc<App>, router: &Router, stream: TcpStream, peer: IpAddr) {
    let direct = match admit(app, peer) {
        Ok(direct) => direct,
        Err(refusal) => return turn_away(stream, &refusal),
    };
    let _ = stream.set_nodelay(true);
    let (app, router) = (app.clone(), router.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        let client = identify(&app, peer, &request, &direct);
        // A stopping server waits for the requests that it has begun.
        let (router, under_way) = (router.clone(), app.tasks.token());
        async move {
            let response = match client {
                Ok(client) => {
                    request.extensions_mut().insert(client);
                    router.oneshot(request).await?
                }
                Err(failure) => failure.into_response(),
            };
            drop(under_way);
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

/// The client, if it is the connection's own other end.
fn admit(app: &App, peer: IpAddr) -> Result<Client, Refusal> {
    let (address, proxy) = (peer.into(), app.config.trusted_proxies.contains(peer));
    let _from_address =
        if proxy { None } else { app.limits.connection_from(address)?.map(Arc::new) };
    Ok(Client { address, voucher: None, _in_all: app.limits.connection()?.into(), _from_address })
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

/// From a proxy or another node, each request can be from another address.
fn identify(
    app: &App,
    peer: IpAddr,
    request: &Request<Incoming>,
    direct: &Client,
) -> Result<Client, Failure> {
    let (headers, proxies) = (request.headers(), &app.config.trusted_proxies);
    let voucher = headers.get(Voucher::HEADER).map(|header| {
        let checked = app
            .cluster
            .as_ref()
            .and_then(|cluster| Voucher::check(header, cluster, request.uri().path()));
        checked
            .ok_or_else(|| ErrorCode::NotAllowed.because("That is no voucher of this cluster's."))
    });
    let voucher = voucher.transpose()?;
    let proxied = || {
        proxies.contains(peer).then(|| forwarded_client(headers, proxies).unwrap_or(peer).into())
    };
    let client = match voucher.map(|voucher| voucher.client).or_else(proxied) {
        Some(address) => {
            let _from_address = app.limits.connection_from(address)?.map(Arc::new);
            Client { address, voucher, _from_address, _in_all: direct._in_all.clone() }
        }
        None => {
            warn_once_of_forwarding(peer, headers);
            direct.clone()
        }
    };
    app.limits.spend(Rate::Requests, client.address)?;
    Ok(client)
}

fn warn_once_of_forwarding(peer: IpAddr, headers: &HeaderMap) {
    static WARNED: Once = Once::new();
    if [FORWARDED_FOR, "forwarded", "x-real-ip"].iter().any(|name| headers.contains_key(*name)) {
        WARNED.call_once(|| {
            tracing::warn!(
                "ignoring forwarding headers from {peer}. If that is your proxy, name it in \
                 --trusted-proxies, or all players will share one address's limits"
            );
        });
    }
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
