use fastrand::Rng;
use memory_maze_game::{
    Board, EdgeSet, Maze, Plan, View,
    bot::{self, Belief, GameRecord},
};
use memory_maze_protocol::{BotLevel, ErrorCode, PastTurn, Phase, Step, Verdict};
use serde_json::json;

use crate::table::Table;

fn maze(number: u32) -> EdgeSet {
    Maze::from_seed(&format!("bots-{number}")).walls()
}

fn checked(plan: Plan, view: &View) -> Plan {
    let steps: Vec<_> = plan.steps().collect();
    assert_eq!(Plan::check(&steps, plan.double_chance, &view.me, view.walls), Ok(plan));
    plan
}

/// Of 400 duels against the careful player.
fn duels_won(level: BotLevel, effort: f32) -> usize {
    let mut random = Rng::with_seed(1);
    let won = (0..400).filter(|number| {
        let (maze, seat, mut board) = (maze(*number), *number as usize % 2, Board::duel(0));
        while !board.is_over() {
            let view = View::of_mover(&board);
            let level = if board.side() == seat { level } else { BotLevel::Medium };
            board.advance(
                Some(checked(bot::choose(level, &view, effort, &mut random), &view)),
                maze,
            );
        }
        board.escaped() == Some(seat)
    });
    won.count()
}

#[test]
fn every_bot_makes_only_legal_moves_and_the_levels_are_in_order() {
    assert!((60..=105).contains(&duels_won(BotLevel::Easy, 1.0)));
    assert!((175..=225).contains(&duels_won(BotLevel::Medium, 1.0)));
    assert!(duels_won(BotLevel::Hard, 0.02) > 210);
}

#[test]
fn the_hard_bot_still_finishes_with_no_time_to_think() {
    let (mut board, mut random) = (Board::solo(0), Rng::with_seed(1));
    while !board.is_over() {
        let view = View::of_mover(&board);
        let plan = bot::choose(BotLevel::Hard, &view, 0.0, &mut random);
        board.advance(Some(checked(plan, &view)), maze(0));
    }
    assert_eq!(board.escaped(), Some(0));
}

#[test]
fn beliefs_hold_only_legal_mazes_that_fit_and_their_chances_come_true() {
    // For each tenth of chance: the edges, the walls expected among them, and the walls found.
    let (mut bins, mut random) = ([(0.0, 0.0, 0.0); 10], Rng::with_seed(1));
    for number in 0..800 {
        let (maze, mut board) = (maze(number), Board::duel(0));
        while !board.is_over() && board.turns_played() < number % 40 {
            board.advance(Some(bot::careful(&View::of_mover(&board))), maze);
        }
        let view = View::of_mover(&board);
        let belief = Belief::new(&view, 1100, &mut random);
        for &each in &belief.mazes {
            assert!(Maze::new(each).is_some());
            assert_eq!(each & (view.walls | view.explored), view.walls);
        }
        for edge in (!(view.walls | view.explored)).singles() {
            let chance = belief.risk(edge);
            let bin = &mut bins[((10.0 * chance) as usize).min(9)];
            *bin = (bin.0 + 1.0, bin.1 + chance, bin.2 + (edge & maze).len() as f32);
        }
    }
    assert!(bins[..7].iter().all(|bin| bin.0 > 50.0), "{bins:?}");
    for (edges, expected, found) in bins.into_iter().filter(|bin| bin.0 > 0.0) {
        assert!((expected - found).abs() / edges < 0.015 + 1.0 / edges.sqrt(), "{bins:?}");
    }
}

#[test]
fn a_review_tells_a_wasted_move_from_bad_luck() {
    let (maze, mut board, mut turns) = (maze(4), Board::solo(0), Vec::new());
    let mut blunder = None;
    while !board.is_over() {
        let view = View::of_mover(&board);
        let mut plan = bot::careful(&view);
        // Once, having got far over known ground, it walks straight back.
        if let Some(PastTurn::Moved(last)) = board.history().last()
            && (last.turn > 12 && last.wall.is_none() && !last.double_chance && blunder.is_none())
        {
            let came: Vec<_> = turns
                .last()
                .copied()
                .flatten()
                .iter()
                .flat_map(|plan: &Plan| plan.steps())
                .collect();
            let back: Vec<_> =
                came.iter().rev().map(|&step| Step::ALL[(step as usize + 2) % 4]).collect();
            (plan, blunder) =
                (Plan::check(&back, false, &view.me, view.walls).unwrap(), Some(turns.len()));
        }
        board.advance(Some(plan), maze);
        turns.push(Some(plan));
    }
    let review = bot::review(&GameRecord { maze, opening: Board::solo(0), turns: turns.clone() });
    assert_eq!(review.positions.len(), turns.len() + 1);
    let (first, last) = (&review.positions[0], &review.positions[turns.len()]);
    assert!((3170..3230).contains(&first.wall_percents.iter().map(|&p| u32::from(p)).sum::<u32>()));
    assert!((32.0..39.0).contains(&first.moves_to_go[0]) && last.moves_to_go == [0.0]);
    let wall = EdgeSet::ALL.iter().position(|edge| board.walls().contains(edge)).unwrap();
    assert_eq!(last.wall_percents[wall], 100);

    let judged = |turn: usize| review.positions[turn].played.as_ref().unwrap();
    let wasted = judged(blunder.unwrap());
    assert!(wasted.choice < -1.0 && wasted.luck == 0.0 && wasted.risk_percent == 0, "{wasted:?}");
    assert_eq!(review.key_moves.len(), 3);
    for key in &review.key_moves {
        let judged = judged(key.turn as usize - 1);
        assert!(match key.verdict {
            Verdict::BadChoice => judged.choice < 0.0,
            Verdict::BadLuck => judged.luck < 0.0 && judged.risk_percent > 0,
            Verdict::GoodLuck => judged.luck > 0.0,
        });
    }
}

#[test]
fn a_bot_is_always_ready_takes_any_rematch_and_keeps_no_room_open() {
    let mut table = Table::lobby(json!({"mode": "duel", "bot": "easy"}), 2, 1);
    let bot = table.state(None)["players"][1].take();
    assert_eq!(
        (&bot["name"], &bot["ready"], &bot["connected"]),
        (&json!("Easy bot"), &json!(true), &json!(true))
    );
    assert_eq!(
        table.send(0, json!({"type": "remove", "player": bot["id"]})),
        Err(ErrorCode::NotAllowed)
    );
    table.send(0, json!({"type": "set_clock", "move_seconds": 5})).unwrap();
    table.start();
    table.send(0, json!({"type": "resign"})).unwrap();
    table.send(0, json!({"type": "rematch"})).unwrap();
    assert_eq!(
        (table.room.phase(), table.room.rules().bot()),
        (Phase::Playing, Some(BotLevel::Easy))
    );

    let mut deserted = Table::lobby(json!({"mode": "duel", "bot": "hard"}), 1, 1);
    deserted.send(0, json!({"type": "leave"})).unwrap();
    assert!(deserted.room.is_closed());
}
