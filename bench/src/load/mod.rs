//! The load generator.

mod pace;
mod report;
mod table;
mod tally;

use std::{rc::Rc, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Args;
use memory_maze_bench::Api;
use tokio::{runtime, sync::Semaphore, task, time};

use self::{
    pace::{Pace, Pacer},
    report::{Report, Usage},
    table::Kind,
    tally::Tally,
};

const CONCURRENT_SET_UPS: usize = 32;

#[derive(Args, Clone)]
pub struct Options {
    /// The server. With several nodes, each player of a room goes to the next
    #[arg(default_value = "http://127.0.0.1:8080", value_parser = api)]
    servers: Vec<Api>,
    /// Duels between two people
    #[arg(long, default_value_t = 100)]
    duels: usize,
    /// People who watch the first duel
    #[arg(long, default_value_t = 0)]
    spectators: usize,
    #[arg(long, default_value_t = 0)]
    races: usize,
    /// Players in each race
    #[arg(long, default_value_t = 100)]
    racers: usize,
    /// Duels against the hard bot
    #[arg(long, default_value_t = 0)]
    bots: usize,
    /// Each in turn: `5s` to think before a move, `2000/s` moves in all, `max` or `idle`
    #[arg(long, default_value = "5s", value_delimiter = ',')]
    pace: Vec<Pace>,
    /// Seconds before each pace is measured
    #[arg(long, default_value = "5", value_parser = pace::seconds)]
    warmup: Duration,
    /// Seconds for which each pace is measured
    #[arg(long, default_value = "20", value_parser = pace::seconds)]
    seconds: Duration,
    /// Wander and never finish, so that moves are measured without set-ups among them
    #[arg(long)]
    endless: bool,
    /// After each game, fetch its replay, a player's history and the leaderboard
    #[arg(long)]
    browse: bool,
    /// The server is the one in bench/colyseus
    #[arg(long, requires = "endless", conflicts_with_all = ["spectators", "races", "bots"])]
    colyseus: bool,
    /// The server's processes on this machine, whose CPU time and memory are then added up
    #[arg(long, value_delimiter = ',')]
    pid: Vec<u32>,
    /// PostgreSQL's first process on this machine, whose children are then added up likewise
    #[arg(long)]
    postgres_pid: Option<u32>,
    /// Print a line of JSON for each pace, instead of a table
    #[arg(long)]
    json: bool,
}

fn api(url: &str) -> Result<Api> {
    let url = url.trim().to_lowercase();
    let address = url.trim_start_matches("http://").trim_end_matches('/');
    ensure!(!address.contains('/'), "give the server's own plain address, like http://host:8080");
    let port =
        if address.rsplit(']').next().is_some_and(|end| end.contains(':')) { "" } else { ":80" };
    Ok(Api { address: format!("{address}{port}") })
}

/// What all the tables share. They run on one thread.
struct Hall {
    options: Options,
    pacer: Pacer,
    tally: Tally,
    set_ups: Semaphore,
}

pub fn run_and_print(options: Options) -> Result<()> {
    let json = options.json;
    let reports = run(options)?;
    for report in &reports {
        if json { println!("{}", serde_json::to_string(report)?) } else { println!("{report}") }
    }
    let errors: u32 = reports.iter().map(|report| report.errors).sum();
    ensure!(errors == 0, "{errors} errors");
    Ok(())
}

fn run(options: Options) -> Result<Vec<Report>> {
    let set_ups = Semaphore::new(CONCURRENT_SET_UPS);
    let hall = Rc::new(Hall { options, pacer: Pacer::default(), tally: Tally::default(), set_ups });
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    task::LocalSet::new().block_on(&runtime, measure(hall))
}

async fn measure(hall: Rc<Hall>) -> Result<Vec<Report>> {
    let options = &hall.options;
    let duels = (0..options.duels)
        .map(|index| Kind::Duel { spectators: if index == 0 { options.spectators } else { 0 } });
    let races = (0..options.races).map(|_| Kind::Race { racers: options.racers });
    let kinds: Vec<_> = duels.chain(races).chain((0..options.bots).map(|_| Kind::Bot)).collect();

    let (rooms, empty) = (kinds.len(), Usage::read(options));
    let opening = kinds.into_iter().map(|kind| table::open(hall.clone(), kind));
    eprintln!("setting up {rooms} rooms");
    futures_util::future::try_join_all(opening).await.context("cannot set up the rooms")?;
    let seated = Usage::read(options);

    let mut reports = Vec::new();
    for &pace in &options.pace {
        hall.pacer.set(pace);
        let dealer = task::spawn_local({
            let hall = hall.clone();
            async move { hall.pacer.deal().await }
        });
        time::sleep(options.warmup).await;
        hall.tally.forget_timings();
        let before = Usage::read(options);
        let end = time::Instant::now() + options.seconds;
        while let left @ 1.. = (end - time::Instant::now()).as_millis() {
            eprint!("\r{pace}: {} moves, {} s to go ", hall.tally.moves(), left.div_ceil(1000));
            time::sleep_until(end.min(time::Instant::now() + Duration::from_secs(1))).await;
        }
        let usage = [&empty, &seated, &before, &Usage::read(options)];
        reports.push(Report::new(pace, rooms, hall.tally.take(), usage));
        dealer.abort();
        eprintln!();
    }
    Ok(reports)
}
