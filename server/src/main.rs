use std::{io::IsTerminal, process::ExitCode};

use anyhow::Result;
use clap::Parser;
use memory_maze::{Config, Server};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

/// A race through a maze that nobody can see. With no arguments, serves the game.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    config: Config,
}

fn main() -> ExitCode {
    match serve(Arguments::parse().config) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn serve(config: Config) -> Result<()> {
    let stderr = std::io::stderr;
    let ours = Targets::new().with_default(Level::WARN).with_target("memory_maze", Level::INFO);
    let lines = tracing_subscriber::fmt().with_writer(stderr).with_ansi(stderr().is_terminal());
    lines.finish().with(ours).init();
    let stop = stop_signal()?;
    let server = Server::bind(config).await?;
    println!("Play at http://{}", server.address()?);
    println!("Games are kept in {}", server.database());
    server.serve(stop).await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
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
