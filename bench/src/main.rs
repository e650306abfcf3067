mod arena;
mod compare;
mod load;

use std::io;

use anyhow::Result;
use clap::Parser;
use memory_maze_bench::Postgres;

/// Measures Memory Maze.
#[derive(Parser)]
enum Command {
    /// Plays many games on a server, which should run with `--rate-limits off`
    Load(load::Options),
    /// Runs Memory Maze and Colyseus under the same load, on two cores
    Compare(compare::Options),
    /// Starts a throwaway PostgreSQL, prints its URL and process id, and stops it when input ends
    Postgres,
    /// Plays the bots against the careful player
    Arena(arena::Options),
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    match Command::parse() {
        Command::Arena(options) => arena::run(&options),
        Command::Compare(options) => compare::run(&options),
        Command::Postgres => {
            let postgres = Postgres::new()?;
            println!("{} {}", postgres.url(), postgres.pid()?);
            Ok(io::read_to_string(io::stdin()).map(drop)?)
        }
        Command::Load(options) => load::run_and_print(options),
    }
}
