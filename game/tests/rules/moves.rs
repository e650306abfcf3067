use memory_maze_game::{EdgeSet, Plan};
use memory_maze_protocol::{Cell, Edge, ErrorCode::*, Pawn, Reason, Step::*};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::table::Table;

const NEAR_GOAL: Pawn =
    Pawn { at: Cell(1, 5), start: Cell(6, 0), goal: Cell(0, 6), double_chances: 1 };

#[test]
fn refusals_come_in_order_and_change_nothing() {
    let mut table = Table::duel(1);
    let (me, before) = (table.mover(), table.state(None));
    let stale = json!({"type": "move", "turn": 2, "steps": []});
    assert_eq!(table.ask(None, &serde_json::from_value(stale.clone()).unwrap()), Err(NotAPlayer));
    assert_eq!(table.send(1 - me, stale.clone()), Err(StaleTurn));
    assert_eq!(table.walk(1 - me, "", false), Err(NotYourTurn));
    assert_eq!(table.walk(me, "down down", false), Err(WrongLength));
    assert_eq!(table.walk(me, "up up up", true), Err(WrongLength));
    assert_eq!(table.walk(me, "up down down", false), Err(OffBoard));
    assert_eq!(table.state(None), before);
    table.send(me, json!({"type": "resign"})).unwrap();
    assert_eq!(table.send(me, stale), Err(NotPlaying));
}

#[test]
fn a_plan_is_short_only_if_it_reaches_its_own_goal() {
    let check = |steps: &[_], pawn| {
        Plan::check(steps, false, &pawn, EdgeSet::EMPTY)
            .map(|plan| plan.steps().count())
            .map_err(|e| e.code)
    };
    assert_eq!(check(&[Up, Right], NEAR_GOAL), Ok(2));
    assert_eq!(
        check(&[Up, Right, Up], NEAR_GOAL),
        Ok(2),
        "steps after the goal are dropped unchecked"
    );
    assert_eq!(check(&[Up, Right, Up, Up], NEAR_GOAL), Err(WrongLength));
    assert_eq!(check(&[Up, Left], Pawn { at: Cell(1, 1), ..NEAR_GOAL }), Err(WrongLength));
}

#[test]
fn a_known_wall_and_a_third_double_chance_are_refused() {
    let wall = EdgeSet::of(Edge(Cell(0, 5), Cell(1, 5)));
    let code = |double, pawn| Plan::check(&[Up, Right], double, &pawn, wall).unwrap_err().code;
    assert_eq!(code(false, NEAR_GOAL), KnownWall);
    assert_eq!(code(true, Pawn { double_chances: 0, ..NEAR_GOAL }), NoDoubleChance);
}

#[test]
fn a_wall_sends_the_pawn_home_keeps_the_gaps_and_spends_the_double_chance() {
    let (first, second) = (Edge(Cell(5, 0), Cell(6, 0)), Edge(Cell(4, 0), Cell(5, 0)));
    let tables = (0..).map(|seed| Table::started(json!({"mode": "practice"}), 1, seed));
    let fits = |table: &Table| {
        !table.maze().walls().contains(first) && table.maze().walls().contains(second)
    };
    let mut table = tables.into_iter().find(fits).unwrap();
    table.walk(0, "up up right right right right", true).unwrap();
    let game = &table.state(Some(0))["game"];
    assert_eq!((&game["walls"], &game["explored"]), (&json!([second]), &json!([first])));
    assert_eq!(
        (&game["pawns"][0]["at"], &game["pawns"][0]["double_chances"]),
        (&json!([6, 0]), &json!(1))
    );
    assert_eq!(game["history"][0]["walked"], json!([[5, 0]]));
}

#[test]
fn the_reveal_opens_the_commitment_and_the_coin_is_fair() {
    let mut first_seats = [0; 2];
    for seed in 0..100 {
        let mut table = Table::duel(seed);
        let (commitment, first) = (table.room.game(None, 0).unwrap().commitment, table.mover());
        while table.turn(0).is_some() {
            table.play(table.mover());
        }
        let result = table.result();
        let bits: String = EdgeSet::ALL
            .iter()
            .map(|edge| if result.walls.contains(&edge) { '1' } else { '0' })
            .collect();
        assert_eq!(
            hex::encode(Sha256::digest(format!("{}:{first}:{bits}", result.nonce))),
            commitment
        );
        let last = &table.told.last().unwrap().1;
        assert_eq!(
            (result.reason, json!(result.winner), &last["next"]),
            (Reason::Goal, last["seat"].clone(), &json!(null))
        );
        first_seats[usize::from(first)] += 1;
    }
    assert!(first_seats.iter().all(|&count| count > 35), "{first_seats:?}");
}

#[test]
fn turn_1000_abandons_a_duel() {
    let mut table = Table::duel(3);
    // One player keeps the duel alive without getting anywhere.
    while let Some(turn) = table.turn(0) {
        if turn.seat == 1 {
            table.wait(45_000);
        } else {
            let bounces = ["up down up", "right left right", "down up down", "left right left"];
            assert!(bounces.iter().any(|steps| table.walk(0, steps, false).is_ok()));
        }
    }
    assert_eq!((table.told.len(), table.result().reason), (1000, Reason::Abandoned));
}
