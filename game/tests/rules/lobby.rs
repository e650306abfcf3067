use memory_maze_protocol::{ErrorCode::*, Phase};
use serde_json::json;

use crate::table::{Table, player};

fn lobby(players: u8) -> Table {
    Table::lobby(json!({"mode": "duel"}), players, 1)
}

#[test]
fn a_duel_seats_two_and_starts_when_both_are_ready() {
    let mut table = lobby(3);
    assert_eq!(
        [0, 1, 2].map(|number| table.room.seat_of(player(number))),
        [Some(0), Some(1), None]
    );
    table.send(1, json!({"type": "ready"})).unwrap();
    assert_eq!(table.room.phase(), Phase::Lobby);
    assert_eq!(table.send(0, json!({"type": "start"})), Err(NotAllowed));
    table.send(0, json!({"type": "ready"})).unwrap();
    assert_eq!(table.room.phase(), Phase::Playing);
    assert_eq!(table.send(0, json!({"type": "ready"})), Err(NotAllowed));
}

#[test]
fn only_the_host_sets_the_clock_and_everyone_must_agree_again() {
    let mut table = lobby(2);
    let set = |seconds| json!({"type": "set_clock", "move_seconds": seconds});
    table.send(1, json!({"type": "ready"})).unwrap();
    assert_eq!(table.send(1, set(10)), Err(NotAllowed));
    assert_eq!(table.send(0, set(601)), Err(InvalidValue));
    table.send(0, set(10)).unwrap();
    assert!(!table.room.players(0)[1].ready);
    table.start();
    assert_eq!(table.turn(0).unwrap().remaining_ms, Some(10_000));
}

#[test]
fn a_removed_player_stays_out() {
    let mut table = lobby(2);
    let remove = |number| json!({"type": "remove", "player": player(number)});
    assert_eq!(table.send(1, remove(0)), Err(NotAllowed));
    table.send(0, remove(1)).unwrap();
    table.enter(1);
    table.enter(2);
    assert_eq!(table.room.player_ids().collect::<Vec<_>>(), [player(0), player(2)]);
}

#[test]
fn a_host_who_leaves_hands_over_and_an_empty_lobby_closes() {
    let mut table = lobby(2);
    table.send(0, json!({"type": "leave"})).unwrap();
    assert_eq!(table.room.seat_of(player(1)), Some(0));
    table.send(0, json!({"type": "leave"})).unwrap();
    assert!(table.room.is_closed());
}

#[test]
fn a_rematch_needs_both_players_here_and_keeps_the_score() {
    let mut table = Table::duel(1);
    let (maze, rematch) = (table.maze(), json!({"type": "rematch"}));
    assert_eq!(table.send(0, rematch.clone()), Err(NotAllowed));
    table.send(0, json!({"type": "resign"})).unwrap();
    table.send(0, rematch.clone()).unwrap();
    table.disconnect(0);
    table.send(1, rematch).unwrap();
    assert_eq!(table.room.phase(), Phase::Ended);
    table.enter(0);
    assert_eq!((table.room.phase(), table.room.game(None, 0).unwrap().round), (Phase::Playing, 2));
    assert_eq!(table.room.players(0).iter().map(|player| player.wins).collect::<Vec<_>>(), [0, 1]);
    assert!(table.maze() != maze);
}
