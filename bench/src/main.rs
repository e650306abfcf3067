mod arena;
mod compare;
mod load;

use anyhow::Result;
use clap::Parser;

/// Measures Memory Maze.
#[derive(Parser)]
enum Command {
    /// Plays many games on a server, which should run with `--rate-limits off`
    Load(load::Options),
    /// Runs Memory Maze and Colyseus under the same load, on two cores
    Compare(compare::Options),
    /// Plays the bots against the careful player
    Arena(arena::Options),
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    match Command::parse() {
        Command::Arena(options) => arena::run(&options),
        Command::Compare(options) => compare::run(&options),
        Command::Load(options) => load::run_and_print(options),
    }
}
