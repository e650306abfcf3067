//! Runs Memory Maze and Colyseus under the same load. `bench/compare` builds both first.

use std::{
    env,
    net::TcpStream,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use memory_maze_bench::free_port;
use serde_json::Value;

const LOAD: &str =
    "--duels 2000 --endless --pace 5000/s,2000/s,max --warmup 1.5 --seconds 4 --json";
const MOVES_A_DUEL: f64 = 39.0;

#[derive(Args)]
pub struct Options {
    /// A release build of memory-maze
    binary: PathBuf,
    /// The Colyseus server's script
    colyseus: PathBuf,
    /// Each figure is the median of this many
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

/// One report for each pace in `LOAD`.
struct Run(Vec<Value>);

type Figure = fn(&Run) -> f64;

/// A heading, how to read it, and whether more is better.
const FIGURES: [(&str, Figure, bool); 10] = [
    ("moves a second, saturated", |run| run.at(2, "/moves_per_second"), true),
    ("CPU µs for a whole duel", |run| run.set_up() + MOVES_A_DUEL * run.move_cost(0), false),
    ("CPU µs for a set-up", Run::set_up, false),
    ("CPU µs a move at 5,000/s", |run| run.move_cost(0), false),
    ("CPU µs a move at 2,000/s", |run| run.move_cost(1), false),
    ("KiB a live duel", |run| run.at(1, "/server/memory_kib_per_room"), false),
    ("p99 ms at 5,000/s", |run| run.at(0, "/waits/opponent/p99_ms"), false),
    ("p99 ms at 2,000/s", |run| run.at(1, "/waits/opponent/p99_ms"), false),
    ("p50 ms at 5,000/s", |run| run.at(0, "/waits/opponent/p50_ms"), false),
    ("p50 ms at 2,000/s", |run| run.at(1, "/waits/opponent/p50_ms"), false),
];

impl Run {
    fn at(&self, pace: usize, pointer: &str) -> f64 {
        self.0[pace].pointer(pointer).and_then(Value::as_f64).unwrap_or(f64::NAN)
    }

    fn set_up(&self) -> f64 {
        self.at(0, "/server/cpu_us_per_set_up")
    }

    fn move_cost(&self, pace: usize) -> f64 {
        self.at(pace, "/server/cpu_us_per_move")
    }
}

pub fn run(options: &Options) -> Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for number in 1..=options.runs {
        eprintln!("run {number} of {}", options.runs);
        // Beside the binary, since a temporary folder may be in memory, where syncs cost nothing.
        let folder = tempfile::tempdir_in(options.binary.parent().context("no folder")?)?;
        let (port, mut server) = (free_port(), on_core(0));
        server.arg(&options.binary).args([
            "--rate-limits",
            "off",
            "--listen",
            &format!("127.0.0.1:{port}"),
        ]);
        ours.push(measure(server.arg("--database").arg(folder.path().join("maze.db")), port, &[])?);

        let (port, mut server) = (free_port(), on_core(0));
        server
            .arg("node")
            .arg(&options.colyseus)
            .arg(port.to_string())
            .env("NODE_ENV", "production");
        theirs.push(measure(&mut server, port, &["--colyseus"])?);
    }
    println!("| | Memory Maze | Colyseus | times better |\n| --- | --- | --- | --- |");
    for (heading, figure, more_is_better) in FIGURES {
        let [ours, theirs] = [&ours, &theirs].map(|runs| median(runs.iter().map(figure).collect()));
        let ratio = if more_is_better { ours / theirs } else { theirs / ours };
        let shown = |value: f64| {
            format!("{value:.*}", if value < 10.0 { 2 } else { usize::from(value < 100.0) })
        };
        println!("| {heading} | {} | {} | {ratio:.2} |", shown(ours), shown(theirs));
    }
    Ok(())
}

fn on_core(core: u8) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", &core.to_string()]);
    command
}

struct Serving(Child);

impl Drop for Serving {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn measure(server: &mut Command, port: u16, flags: &[&str]) -> Result<Run> {
    let mut server = Serving(server.stdout(Stdio::null()).spawn()?);
    while TcpStream::connect(("127.0.0.1", port)).is_err() {
        ensure!(server.0.try_wait()?.is_none(), "a server did not start");
        thread::sleep(Duration::from_millis(50));
    }
    thread::sleep(Duration::from_millis(300));
    let mut load = on_core(1);
    load.arg(env::current_exe()?).args([
        "load",
        &format!("127.0.0.1:{port}"),
        "--pid",
        &server.0.id().to_string(),
    ]);
    let done = load.args(LOAD.split(' ')).args(flags).output()?;
    ensure!(done.status.success(), "the load failed: {}", String::from_utf8_lossy(&done.stderr));
    Ok(Run(serde_json::Deserializer::from_slice(&done.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
