use memory_maze_protocol::{ErrorCode, Reason};
use serde_json::json;

use crate::table::Table;

const TURN: u64 = 45_000;

fn claim(table: &mut Table, seat: u8) -> Result<(), ErrorCode> {
    table.send(seat, json!({"type": "claim"}))
}

#[test]
fn a_timeout_passes_the_turn_and_moves_nothing() {
    let mut table = Table::duel(1);
    let (first, pawns) = (table.mover(), table.state(None)["game"]["pawns"].clone());
    table.wait(TURN - 1);
    assert_eq!((table.mover(), table.turn(0).unwrap().remaining_ms), (first, Some(1)));
    table.wait(1);
    assert_eq!((table.mover(), table.turn(0).unwrap().remaining_ms), (1 - first, Some(45_000)));
    assert_eq!(table.state(None)["game"]["pawns"], pawns);
    let late = json!({"type": "move", "turn": 1, "steps": ["up", "up", "up"]});
    assert_eq!(table.send(first, late), Err(ErrorCode::StaleTurn));
}

#[test]
fn six_timeouts_in_a_row_abandon_the_duel() {
    let mut table = Table::duel(1);
    table.wait(5 * TURN);
    table.play(table.mover());
    table.wait(6 * TURN - 1);
    assert!(table.room.result().is_none());
    table.wait(1);
    assert_eq!((table.result().reason, table.result().winner), (Reason::Abandoned, None));
    assert_eq!(table.told.last().unwrap().1["next"], json!(null));
}

#[test]
fn three_missed_turns_can_be_claimed() {
    let mut table = Table::duel(1);
    let me = table.mover();
    for _ in 0..3 {
        assert_eq!(claim(&mut table, me), Err(ErrorCode::NotAllowed));
        table.play(me);
        table.wait(TURN);
    }
    assert_eq!(claim(&mut table, 1 - me), Err(ErrorCode::NotAllowed));
    claim(&mut table, me).unwrap();
    assert_eq!((table.result().reason, table.result().winner), (Reason::Left, Some(me)));
}

#[test]
fn one_missed_turn_and_90_seconds_away_can_be_claimed() {
    let mut table = Table::started(json!({"mode": "duel", "move_seconds": 600}), 2, 1);
    let me = table.mover();
    table.disconnect(1 - me);
    table.play(me);
    table.wait(599_999);
    assert_eq!(claim(&mut table, me), Err(ErrorCode::NotAllowed), "no turn has been missed yet");
    table.enter(1 - me);
    table.disconnect(1 - me);
    table.wait(89_999);
    assert_eq!(table.room.players(table.now)[usize::from(1 - me)].forfeit_in_ms, Some(1));
    assert_eq!(claim(&mut table, me), Err(ErrorCode::NotAllowed));
    table.wait(1);
    claim(&mut table, me).unwrap();
}

#[test]
fn after_an_outage_the_clock_starts_in_full_when_its_player_returns() {
    let mut table = Table::duel(1);
    let mover = table.mover();
    table.wait(40_000);
    table.restart_after(300_000);
    table.wait(3_600_000);
    table.enter(mover);
    assert_eq!(
        table.state(None)["game"]["clock"],
        json!({"remaining_ms": 45_000, "running": true, "interrupted": true})
    );
    table.wait(TURN);
    assert_eq!(table.mover(), 1 - mover);
}

#[test]
fn after_an_outage_the_clock_starts_a_minute_after_the_opponent_returns() {
    let mut table = Table::duel(1);
    let mover = table.mover();
    table.restart_after(1000);
    table.enter(1 - mover);
    table.wait(60_000 + TURN - 1);
    assert_eq!(table.mover(), mover);
    table.wait(1);
    assert_eq!(table.mover(), 1 - mover);
}

#[test]
fn an_outage_counts_toward_no_claim() {
    let mut table = Table::duel(1);
    let me = 1 - table.mover();
    table.disconnect(1 - me);
    table.wait(TURN);
    table.restart_after(600_000);
    table.enter(me);
    assert_eq!(claim(&mut table, me), Err(ErrorCode::NotAllowed));
}

#[test]
fn a_race_gets_back_the_time_that_it_had_at_its_last_move() {
    let mut table = Table::started(json!({"mode": "race", "time_limit_seconds": 100}), 2, 1);
    table.wait(30_000);
    table.play(1);
    table.wait(50_000);
    table.restart_after(500_000);
    table.enter(0);
    table.wait(69_999);
    assert_eq!(table.turn(0).unwrap().remaining_ms, Some(1));
    table.wait(1);
    assert_eq!(table.result().reason, Reason::TimeLimit);
}
