//! The hard bot's opinion of a finished game, from what was known at each move.

use fastrand::Rng;
use memory_maze_protocol::{
    Advice, KeyMove, Review, ReviewedMove, ReviewedPosition, Score, Verdict,
};

use super::{
    Belief,
    careful::careful_move,
    hard::{Thought, WORTH_OF_A_MOVE},
    position::{Position, Runner},
    route::Router,
};
use crate::{Board, EdgeSet, Plan, View};

/// A review's whole effort, in moves of the hard bot. A longer game gets less for each move.
const EFFORT: f32 = 32.0;
const GAMES_FOR_MOVES_TO_GO: usize = 200;
/// A loss smaller than this many standard errors could be the playouts' own noise.
const SIGNIFICANT: f32 = 2.0;
/// Luck swings further than any choice, but a choice is what a player can learn from.
const WEIGHT_OF_CHOICE: f32 = 3.0;
const KEY_MOVES: usize = 3;

/// One board of a game that has ended.
pub struct GameRecord {
    pub maze: EdgeSet,
    pub opening: Board,
    /// None for a timeout.
    pub turns: Vec<Option<Plan>>,
}

/// The same game always gets the same review.
pub fn review(GameRecord { maze, opening, turns }: &GameRecord) -> Review {
    let (mut board, mut random) = (opening.clone(), Rng::with_seed(0));
    let effort = (EFFORT / turns.len() as f32).min(1.0);
    let (mut positions, mut thought) =
        (Vec::new(), Thought::new(&View::of_mover(&board), effort, &mut random));
    for turn in turns.iter().map(Some).chain([None]) {
        let (view, side) = (View::of_mover(&board), board.side());
        let chance = |edge| percent(thought.belief.risk(EdgeSet::of(edge)));
        let mut moves_to_go = moves_to_go(&view, &thought.belief);
        moves_to_go.rotate_left(side);
        let wall_percents = EdgeSet::ALL.iter().map(chance).collect();
        let mut played = None;
        if let Some(&plan) = turn {
            board.advance(plan, *maze);
            let next = Thought::new(&View::of_mover(&board), effort, &mut random);
            let blocked = board.walls() != view.walls;
            played = plan.map(|plan| judge(&view, &thought, plan, blocked, &next.belief));
            thought = next;
        }
        positions.push(ReviewedPosition { wall_percents, moves_to_go, played });
    }
    Review { key_moves: key_moves(&positions), positions }
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

fn tenths(value: f32) -> f32 {
    (10.0 * value).round() / 10.0
}

/// `hindsight` has the mazes that are still possible once the plan has been walked.
fn judge(
    view: &View,
    thought: &Thought,
    plan: Plan,
    blocked: bool,
    hindsight: &Belief,
) -> ReviewedMove {
    let risk = |plan: Plan| {
        percent(thought.belief.risk(plan.crossings(view.me.at).map(|(edge, _)| edge).collect()))
    };
    let best = thought.best();
    let [played, preferred] = [plan, best].map(|plan| thought.worths(plan, &thought.belief));
    let gains = || played.iter().zip(&preferred).map(|(played, preferred)| played - preferred);
    let gain = mean(gains());
    let error = (mean(gains().map(|each| (each - gain).powi(2))) / played.len() as f32).sqrt();
    let luck = mean(thought.worths(plan, hindsight).into_iter()) - mean(played.iter().copied());
    // A wall can be useful news, but no player would call it luck.
    let luck = if blocked { luck.min(0.0) } else { luck.max(0.0) };
    let unit = view.opponent.map_or(1.0 / WORTH_OF_A_MOVE, |_| 100.0);
    let (steps, double_chance) = (best.steps().collect(), best.double_chance);
    let safe = plan.crossings(view.me.at).all(|(edge, _)| view.explored.contains(edge));
    ReviewedMove {
        risk_percent: risk(plan),
        preferred: Advice { steps, double_chance, risk_percent: risk(best) },
        choice: if gain < -SIGNIFICANT * error { tenths(unit * gain) } else { 0.0 },
        luck: if safe { 0.0 } else { tenths(unit * luck) },
    }
}

/// The mover's first. Both play carefully, and each goes on after the other has finished.
fn moves_to_go(view: &View, belief: &Belief) -> Vec<f32> {
    let (Position { known, me, opponent }, mut router) = (view.into(), Router::new());
    let runners: Vec<Runner> = [me].into_iter().chain(opponent).collect();
    let mazes = &belief.mazes[..belief.mazes.len().min(GAMES_FOR_MOVES_TO_GO)];
    let mut moves = vec![0.0; runners.len()];
    for &maze in mazes {
        let (mut known, mut runners) = (known, runners.clone());
        for side in (0..runners.len()).cycle().take(600) {
            if runners[side].at != runners[side].goal {
                let plan = careful_move(&mut router, known, runners[side]);
                known.play(&mut runners[side], plan, maze);
                moves[side] += 1.0;
            } else if runners.iter().all(|runner| runner.at == runner.goal) {
                break;
            }
        }
    }
    moves.into_iter().map(|total| tenths(total / mazes.len() as f32)).collect()
}

fn key_moves(positions: &[ReviewedPosition]) -> Vec<KeyMove> {
    let weighed = (1..).zip(positions).filter_map(|(turn, position)| {
        let &ReviewedMove { choice, luck, .. } = position.played.as_ref()?;
        let (weight, verdict) = match -WEIGHT_OF_CHOICE * choice {
            blame if blame > luck.abs() => (blame, Verdict::BadChoice),
            _ if luck < 0.0 => (-luck, Verdict::BadLuck),
            _ => (luck, Verdict::GoodLuck),
        };
        (weight > 0.0).then_some((weight, KeyMove { turn, verdict }))
    });
    let mut weighed: Vec<_> = weighed.collect();
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut chosen: Vec<_> = weighed.into_iter().take(KEY_MOVES).map(|(_, key)| key).collect();
    chosen.sort_by_key(|key| key.turn);
    chosen
}

/// The hard bot's score in practice on this maze, which it sees no more than a player does.
pub fn par(maze: EdgeSet) -> Score {
    let (mut board, mut random) = (Board::solo(0), Rng::with_seed(0));
    while !board.is_over() {
        let plan = Thought::new(&View::of_mover(&board), 1.0, &mut random).best();
        board.advance(Some(plan), maze);
    }
    Score { moves: board.turns_played(), walls_hit: board.walls().len() }
}
