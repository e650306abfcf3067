//! The server's settings. Each is a flag and a variable.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result};
use axum::http::Uri;
use clap::{Args, ValueEnum};
use ipnet::IpNet;

use crate::store::Database;

#[derive(Args, Clone)]
pub struct Config {
    #[command(flatten)]
    pub listen: ListenArgument,

    #[command(flatten)]
    pub database: DatabaseArgument,

    /// For one of several nodes on PostgreSQL: the http://HOST:PORT at which the others reach it
    #[arg(long, env = "MAZE_ADVERTISE", value_name = "URL", value_parser = node_address)]
    pub advertise: Option<String>,

    /// Addresses or ranges, separated by commas, whose X-Forwarded-For header is believed
    #[arg(long, env = "MAZE_TRUSTED_PROXIES", value_name = "CIDRS", value_parser = networks)]
    #[arg(default_value = "", hide_default_value = true)]
    pub trusted_proxies: Networks,

    /// `off` lifts the rate and per-address limits, for load tests
    #[arg(long, env = "MAZE_RATE_LIMITS", value_name = "on|off", default_value = "on")]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub rate_limits: Switch,

    /// The most connections at once. The open-file limit may allow fewer
    #[arg(long, env = "MAZE_MAX_CONNECTIONS", value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub max_connections: u32,

    /// The most rooms in use at once
    #[arg(long, env = "MAZE_MAX_ROOMS", value_name = "N", default_value_t = 50_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub max_rooms: u32,

    /// Delete finished games after this many days [default: keep them]
    #[arg(long, env = "MAZE_KEEP_GAMES_DAYS", value_name = "DAYS")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub keep_games_days: Option<u32>,

    /// Serve Prometheus metrics on this address, which should not be public [default: off]
    #[arg(long, env = "MAZE_METRICS_LISTEN", value_name = "ADDR", value_parser = socket_address)]
    pub metrics_listen: Option<SocketAddr>,

    /// `json` writes one object a line
    #[arg(long, env = "MAZE_LOG_FORMAT", value_name = "text|json", default_value = "text")]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub log_format: LogFormat,
}

#[derive(Args, Clone, Copy)]
pub struct ListenArgument {
    /// Where to serve. Use 0.0.0.0:8080 to let other devices in
    #[arg(long = "listen", env = "MAZE_LISTEN", value_name = "ADDR", value_parser = socket_address)]
    #[arg(default_value = "127.0.0.1:8080")]
    pub address: SocketAddr,
}

/// Plain text until it is used, because clap would print a bad value, password and all.
#[derive(Args, Clone)]
pub struct DatabaseArgument {
    /// sqlite://PATH, a bare path or postgres://… [default: SQLite in your data folder]
    #[arg(long, env = "MAZE_DATABASE", value_name = "URL", hide_env_values = true, global = true)]
    database: Option<String>,
}

impl DatabaseArgument {
    pub fn resolve(&self) -> Result<Database> {
        let parse = |url: &str| url.parse().context("--database is wrong");
        self.database.as_deref().map_or_else(Database::in_data_folder, parse)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Default)]
pub struct Networks(Vec<IpNet>);

impl Networks {
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

fn networks(list: &str) -> Result<Networks, String> {
    let network = |text: &str| {
        text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).map_err(|_| {
            format!("`{text}` is neither an address like 10.0.0.1 nor a range like 10.0.0.0/8")
        })
    };
    let entries = list.split([',', ' ']).filter(|entry| !entry.is_empty());
    entries.map(network).collect::<Result<_, _>>().map(Networks)
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().to_lowercase().replacen("localhost:", "127.0.0.1:", 1);
    text.parse().map_err(|_| {
        "give an address and a port: 127.0.0.1:8080 for this machine alone, 0.0.0.0:8080 for others too"
            .into()
    })
}

/// As `HOST:PORT`.
fn node_address(url: &str) -> Result<String, String> {
    let url = url.trim().to_lowercase().parse::<Uri>().ok();
    let plain = url.filter(|url| {
        url.scheme_str().is_none_or(|scheme| scheme == "http") && url.path().len() <= 1
    });
    let address = plain.and_then(|url| {
        let host = url.host().filter(|&host| host != "0.0.0.0" && host != "[::]")?;
        Some(format!("{host}:{}", url.port_u16().unwrap_or(80)))
    });
    address.ok_or_else(|| "give this node's own plain address, like http://10.0.0.5:8080".into())
}
