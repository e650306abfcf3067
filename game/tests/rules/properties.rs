use memory_maze_game::{EdgeSet, Maze, Room};
use memory_maze_protocol::{ClientMessage, Phase, Step};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::table::{Table, player};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

const VIEWERS: [Option<u8>; 4] = [None, Some(0), Some(1), Some(2)];

#[derive(Clone, Debug)]
enum Action {
    Careful(u8),
    Steps(u8, Vec<Step>),
    Wait(u64),
    Send(u8, Value),
    Enter(u8),
}

fn actions(most: usize) -> impl Strategy<Value = Vec<Action>> {
    let step = prop::sample::select(&Step::ALL[..]);
    let kinds = ["ready", "start", "resign", "claim", "leave", "rematch"];
    let message = prop_oneof![
        6 => prop::sample::select(kinds.to_vec()).prop_map(|kind| json!({"type": kind})),
        1 => (0..3u8).prop_map(|number| json!({"type": "remove", "player": player(number)})),
        1 => (0..99).prop_map(|seconds| json!({"type": "set_clock", "move_seconds": seconds})),
    ];
    let action = prop_oneof![
        20 => (0..3u8).prop_map(Action::Careful),
        10 => (0..3u8, prop::collection::vec(step, 2..7)).prop_map(|(seat, steps)| Action::Steps(seat, steps)),
        3 => (0..100_000u64).prop_map(Action::Wait),
        3 => (0..3u8, message).prop_map(|(seat, message)| Action::Send(seat, message)),
        1 => (0..4u8).prop_map(Action::Enter),
    ];
    prop::collection::vec(action, 1..most)
}

fn lobby(mode: usize, seed: u64) -> Table {
    Table::lobby(json!({"mode": (["duel", "practice", "race"][mode])}), 3, seed)
}

/// Returns the refusal, if there was one.
fn act(table: &mut Table, action: &Action) -> Value {
    match action {
        Action::Careful(seat) if table.turn(*seat).is_some_and(|turn| turn.seat == *seat) => {
            table.play(*seat)
        }
        Action::Careful(_) => {}
        Action::Steps(seat, steps) => {
            let turn = table.turn(*seat).map_or(0, |turn| turn.number);
            let message = json!({"type": "move", "turn": turn, "steps": steps, "double_chance": steps.len() > 3});
            let message: ClientMessage = serde_json::from_value(message).unwrap();
            let refusal = table.room.decide(Some(*seat), &message, table.now).err();
            let _ = table.ask(Some(*seat), &message);
            return json!(refusal);
        }
        Action::Wait(duration) => table.wait(*duration),
        Action::Send(seat, message) => return json!(table.send(*seat, message.clone())),
        Action::Enter(number) => table.enter(*number),
    }
    Value::Null
}

/// The room without what is never stored: presence, and how far its clock has run.
fn stored_part(room: &Room) -> Room {
    let mut room = room.clone();
    room.player_ids()
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|id| room.set_connected(id, false, 0));
    room.interrupt(0);
    room
}

/// Another legal maze that agrees on the `touched` edges.
fn twin(maze: Maze, touched: EdgeSet, seed: u64) -> Maze {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..300).fold(maze, |maze, _| {
        let mut pick = |edges: EdgeSet| {
            random.choice((edges & !touched).iter().collect::<Vec<_>>()).map(EdgeSet::of)
        };
        let moved = pick(maze.walls()).zip(pick(!maze.walls()));
        moved.and_then(|(from, to)| Maze::new(maze.walls() & !from | to)).unwrap_or(maze)
    })
}

/// All that every viewer is told until the game ends, and the edges that were touched by then.
fn transcript(mut table: Table, actions: &[Action]) -> (String, EdgeSet) {
    let (mut seen, mut touched) = (String::new(), EdgeSet::EMPTY);
    let commitment = table.room.game(None, 0).unwrap().commitment;
    for action in actions {
        let refusal = act(&mut table, action);
        for board in VIEWERS.iter().filter_map(|&viewer| table.room.board(viewer)) {
            touched |= board.walls() | board.explored();
        }
        seen += &json!([refusal, std::mem::take(&mut table.told)]).to_string();
        if table.room.phase() == Phase::Ended {
            break;
        }
        seen += &json!([
            VIEWERS.map(|viewer| table.state(viewer)),
            table.room.summary(String::new(), 0)
        ])
        .to_string();
    }
    (seen.replace(&commitment, ""), touched)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn replaying_the_stored_events_gives_the_live_state(
        mode in 0..3usize, seed: u64, begun in prop::bool::weighted(0.8), actions in actions(150),
    ) {
        let mut table = lobby(mode, seed);
        if begun {
            table.start();
        }
        for action in &actions {
            let phase = table.room.phase();
            act(&mut table, action);
            let live = stored_part(&table.room);
            prop_assert!(Room::restore(&table.log, 0).unwrap() == live);
            if phase != Phase::Ended && table.room.phase() == Phase::Ended {
                let from_record = Room::restore(&table.room.snapshot(), 0).unwrap();
                let state = |room: &Room| VIEWERS.map(|you| room.state(you, String::new(), 0, String::new(), 0));
                prop_assert_eq!(state(&from_record), state(&live));
            }
        }
    }

    #[test]
    fn mazes_that_agree_on_every_touched_edge_look_the_same(
        mode in 0..3usize, seed: u64, actions in actions(50),
    ) {
        let mut first = lobby(mode, seed);
        first.start();
        let maze = first.maze();
        let (seen, touched) = transcript(first, &actions);
        let other = twin(maze, touched, seed);
        prop_assume!(other != maze);
        let mut second = lobby(mode, seed);
        second.walls = Some(other.walls());
        second.start();
        prop_assert_eq!(transcript(second, &actions).0, seen);
    }

    #[test]
    fn a_damaged_log_never_panics(seed: u64, damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut table = Table::duel(seed);
        (0..8).for_each(|_| if table.turn(0).is_some() { table.play(table.mover()) });
        for (place, byte) in damage {
            *place.get_mut(&mut table.log) = byte;
        }
        if let Ok(room) = Room::restore(&table.log, 0) {
            let states = VIEWERS.map(|you| room.state(you, String::new(), 0, String::new(), 0));
            prop_assert!(states.iter().all(|state| state.phase == room.phase()));
        }
    }
}
