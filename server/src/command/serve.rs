//! Serving, from the first line printed to the signal that ends it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::Result;
use tokio::runtime;

use crate::{Config, Server, config::LogFormat, telemetry};

/// Few sockets are read at a time, and their rooms are finished with before more are. A room is then
/// still in the CPU's cache when its commit comes back.
const SOCKETS_AT_A_TIME: usize = 64;
const TASKS_BETWEEN_READS: u32 = 511;

pub fn run(config: Config) -> Result<()> {
    let mut runtime = runtime::Builder::new_multi_thread();
    runtime.max_io_events_per_tick(SOCKETS_AT_A_TIME).event_interval(TASKS_BETWEEN_READS);
    let runtime = runtime.enable_all().build()?;
    // On a worker, so that accepting a connection wakes no second thread.
    runtime.block_on(runtime.spawn(serve(config)))?
}

async fn serve(config: Config) -> Result<()> {
    let format = config.log_format;
    telemetry::start_logs(format);
    let stop = stop_signal()?;
    config.metrics_listen.map(telemetry::serve_metrics).transpose()?;
    let server = Server::bind(config).await?;

    let say = |line: String| match format {
        LogFormat::Text => println!("{line}"),
        LogFormat::Json => tracing::info!("{line}"),
    };
    let address = server.address()?;
    say(format!("Play at http://{}", on_this_machine(address)));
    if let (true, Ok(lan)) = (address.ip().is_unspecified(), local_ip_address::local_ip()) {
        say(format!("On your network: http://{}", SocketAddr::new(lan, address.port())));
    } else if address.ip().is_loopback() {
        say(format!("To let other devices in, add --listen 0.0.0.0:{}", address.port()));
    }
    say(format!("Games are kept in {}", server.database()));
    server.serve(stop).await;
    Ok(())
}

/// Where this machine reaches a server that listens on `address`.
pub fn on_this_machine(address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, address.port()).into(),
        _ => address,
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // With a handler, a file that outgrows its limit fails a write instead of ending the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
