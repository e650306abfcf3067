//! The command line.

mod healthcheck;
mod player;
mod serve;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::{
    config::{Config, DatabaseArgument, ListenArgument},
    store::copy,
};

/// A race through a maze that nobody can see. With no arguments, serves the game.
#[derive(Parser)]
#[command(name = "memory-maze", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Copy a SQLite database to a new file, even while the server runs
    Backup {
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseArgument,
    },
    /// Copy a stopped server's SQLite database into an empty PostgreSQL one
    Move {
        /// postgres://USER:PASSWORD@HOST/NAME
        #[arg(long, env = "MAZE_MOVE_TO", value_name = "URL", hide_env_values = true)]
        to: String,
        #[command(flatten)]
        database: DatabaseArgument,
    },
    /// Find, rename or remove a player, even while the server runs
    Player {
        #[command(subcommand)]
        action: player::Action,
        #[command(flatten)]
        database: DatabaseArgument,
    },
    /// Exit with 0 if the server on this machine can store games
    Healthcheck(ListenArgument),
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        match self.command {
            None => serve::run(self.config),
            Some(Command::Backup { file, database }) => {
                copy::back_up(&database.resolve()?, &file)?;
                println!("Wrote {}", file.display());
                Ok(())
            }
            Some(Command::Move { to, database }) => {
                let to = to.parse().context("--to is wrong")?;
                let rows = copy::move_to_postgres(&database.resolve()?, &to)?;
                println!("Copied {rows} rows to {to}. Now give the server that URL as --database");
                Ok(())
            }
            Some(Command::Player { action, database }) => player::run(action, &database.resolve()?),
            Some(Command::Healthcheck(listen)) => healthcheck::run(listen.address),
        }
    }
}
