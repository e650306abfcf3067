//! Measures the bots against the careful player.

use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cpu_time::ThreadTime;
use memory_maze_game::{Board, EdgeSet, Maze, Plan, View, bot};
use memory_maze_protocol::BotLevel;
use rayon::prelude::*;

#[derive(Clone, Copy, ValueEnum)]
enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Args)]
pub struct Options {
    #[arg(default_values = ["easy", "medium", "hard"], ignore_case = true)]
    bots: Vec<Level>,
    /// Each is played four times, in both seats and with both first moves, and once alone
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..))]
    mazes: u32,
    /// What the mazes' seeds begin with. Tune with another, so that these stay unseen
    #[arg(long, default_value = "bout")]
    seeds: String,
    /// The share of its usual thinking that the hard bot does
    #[arg(long, default_value_t = 1.0)]
    effort: f32,
}

/// One bot's games on one maze.
#[derive(Default)]
struct Games {
    duels_won: u32,
    moves_in_practice: u32,
    moves_in_duels: u32,
    cpu_in_duels: Duration,
}

pub fn run(options: &Options) -> Result<()> {
    println!("{} duels each against the careful player, with 95% intervals", 4 * options.mazes);
    println!(
        "{:<8}{:>16}{:>22}{:>18}",
        "bot", "duels won, %", "moves in practice", "CPU ms a move"
    );
    for &level in &options.bots {
        let level = [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard][level as usize];
        let on_maze = |number| play_maze(level, options, number);
        let all: Vec<_> = (0..options.mazes).into_par_iter().map(on_maze).collect::<Result<_>>()?;
        // The four duels on a maze are not independent, so the maze is the unit.
        let won = interval(all.iter().map(|games| 25.0 * f64::from(games.duels_won)).collect());
        let practice = interval(all.iter().map(|games| games.moves_in_practice.into()).collect());
        let cpu: Duration = all.iter().map(|games| games.cpu_in_duels).sum();
        let cpu = cpu / all.iter().map(|games| games.moves_in_duels).sum();
        let name = format!("{level:?}").to_lowercase();
        println!("{name:<8}{won:>16}{practice:>22}{:>18.3}", cpu.as_secs_f64() * 1e3);
    }
    Ok(())
}

fn play_maze(level: BotLevel, options: &Options, number: u32) -> Result<Games> {
    let maze = Maze::from_seed(&format!("{}-{number}", options.seeds)).walls();
    let (mut games, mut random) = (Games::default(), fastrand::Rng::with_seed(number.into()));
    let mut choose = |view: &View| bot::choose(level, view, options.effort, &mut random);
    games.moves_in_practice = play(Board::solo(0), maze, |_, view| choose(view))?.turns_played();
    let began = ThreadTime::now();
    for (seat, first_seat) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let board = play(Board::duel(first_seat), maze, |side, view| {
            games.moves_in_duels += u32::from(side == seat);
            if side == seat { choose(view) } else { bot::careful(view) }
        })?;
        games.duels_won += u32::from(board.escaped() == Some(seat));
    }
    Ok(Games { cpu_in_duels: began.elapsed(), ..games })
}

/// Every plan is checked as a player's would be.
fn play(
    mut board: Board,
    maze: EdgeSet,
    mut choose: impl FnMut(usize, &View) -> Plan,
) -> Result<Board> {
    while !board.is_over() {
        let view = View::of_mover(&board);
        let request = choose(board.side(), &view).for_turn(0);
        let plan = Plan::check(&request.steps, request.double_chance, &view.me, view.walls)?;
        board.advance(Some(plan), maze);
    }
    Ok(board)
}

fn interval(values: Vec<f64>) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.1} ± {:.1}", 1.96 * (variance / count).sqrt())
}
