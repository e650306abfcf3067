use memory_maze_game::{Event, PlayerId, Room, Rules, View, bot};
use memory_maze_protocol::{ClientMessage, ErrorCode, Mode, Phase, RoomRequest};

use super::{
    milestone::Milestone,
    rooms::{self, Loaded},
    sql::{Append, Sql, params},
    *,
};
use crate::{code::Code, name::Name, token::Credential};

/// Runs a test on each kind of database.
fn on_each_database(test: impl Fn(&Database)) {
    let folder = tempfile::tempdir().unwrap();
    let postgres = memory_maze_bench::Postgres::new().unwrap();
    for database in
        [Database::Sqlite(folder.path().join("maze.db")), postgres.url().parse().unwrap()]
    {
        let _lock = database.lock(false).unwrap();
        database.migrate().unwrap();
        test(&database);
    }
}

fn guest(db: &mut dyn Sql) -> Credential {
    let (_, credential) = Credential::issue(PlayerId::now_v7());
    players::create(db, &credential, &Name::new("Ada").unwrap()).unwrap();
    credential
}

fn lobby(db: &mut dyn Sql, player: PlayerId) -> Code {
    let rules = Rules::new(&RoomRequest::new(Mode::Practice)).unwrap();
    rooms::create(db, player, &Event::open(rules, &[player])).unwrap()
}

fn save_snapshot(db: &mut dyn Sql, Loaded { claim, room }: &mut Loaded) -> bool {
    let snapshot = room.snapshot();
    let length = snapshot.len() as i64;
    let accepted = Milestone::of(room).store(db, *claim, snapshot).unwrap();
    claim.position += length;
    accepted
}

fn settle(room: &mut Room) {
    for event in room.due(0, &mut rand::random) {
        room.apply(event, 0).unwrap();
    }
}

fn claim(db: &mut dyn Sql, code: Code) -> Loaded {
    let rooms::Found::Here(loaded) = rooms::claim(db, code, None).unwrap() else {
        panic!("not here")
    };
    *loaded
}

fn start(db: &mut dyn Sql, code: Code) -> Loaded {
    let mut loaded = claim(db, code);
    loaded.room.apply(Event::Ready(0), 0).unwrap();
    settle(&mut loaded.room);
    assert!(save_snapshot(db, &mut loaded));
    loaded
}

fn next_move(Loaded { claim, room }: &mut Loaded) -> Append {
    let board = room.board(Some(0)).unwrap();
    let request = bot::careful(&View::of_mover(board)).for_turn(board.turns_played() + 1);
    let event = room.decide(Some(0), &ClientMessage::Move(request), 0).unwrap().remove(0);
    let append = Append {
        room: claim.room,
        epoch: claim.epoch,
        position: claim.position,
        bytes: event.to_log(),
    };
    claim.position += append.bytes.len() as i64;
    room.apply(event, 0).unwrap();
    append
}

fn count(db: &mut dyn Sql, table: &str) -> u32 {
    db.scalar(&format!("SELECT COUNT(*) FROM {table}"), &[]).unwrap().unwrap()
}

fn pass_minutes(db: &mut dyn Sql, minutes: i64) {
    db.execute("UPDATE service_clock SET minutes = minutes + $1", params![minutes]).unwrap();
}

#[test]
fn rooms_load_as_they_were_whenever_the_writer_restarts() {
    on_each_database(|database| {
        let mut random = fastrand::Rng::with_seed(1);
        let mut db = database.connect(false).unwrap();
        let player = guest(&mut *db).player;
        let codes: Vec<_> = (0..6).map(|_| lobby(&mut *db, player)).collect();
        let mut live: Vec<_> = codes.iter().map(|&code| start(&mut *db, code)).collect();
        while live.iter().any(|each| each.room.phase() == Phase::Playing) {
            let playing = |each: &&mut Loaded| each.room.phase() == Phase::Playing;
            let appends: Vec<_> =
                live.iter_mut().filter(playing).filter(|_| random.bool()).map(next_move).collect();
            if !appends.is_empty() {
                assert!(db.append(&appends).unwrap().is_empty());
            }
            for each in live.iter_mut().filter(playing) {
                settle(&mut each.room);
                assert!(each.room.phase() == Phase::Playing || save_snapshot(&mut *db, each));
            }
            if random.u8(..8) == 0 {
                db = database.connect(false).unwrap();
            }
            for (&code, live) in codes.iter().zip(&live) {
                let stored = rooms::load(&mut *db, code).unwrap().unwrap();
                assert_eq!(stored.room.game(Some(0), 0), live.room.game(Some(0), 0));
                assert_eq!(stored.claim.position, live.claim.position);
            }
        }
        assert_eq!((count(&mut *db, "games"), count(&mut *db, "events")), (6, 0));
    });
}

#[test]
fn an_earlier_load_cannot_replace_the_log() {
    on_each_database(|database| {
        let db = &mut *database.connect(false).unwrap();
        let player = guest(db).player;
        let code = lobby(db, player);
        let mut earlier = start(db, code);
        claim(db, code);
        assert!(!save_snapshot(db, &mut earlier));
    });
}

#[test]
fn lobbies_games_and_idle_guests_expire_in_service_time() {
    on_each_database(|database| {
        let db = &mut *database.connect(false).unwrap();
        let (idle, active) = (guest(db), guest(db));
        let (empty, begun) = (lobby(db, idle.player), lobby(db, active.player));
        start(db, begun);
        pass_minutes(db, 59);
        assert!(rooms::take_expired(db, 9).unwrap().is_empty());
        pass_minutes(db, 1);
        assert_eq!(rooms::take_expired(db, 9).unwrap(), [empty.as_str()]);

        let mut loaded = claim(db, empty);
        loaded.room.apply(loaded.room.expire(), 0).unwrap();
        save_snapshot(db, &mut loaded);
        assert_eq!(rooms::look_at(db, empty).unwrap().err().unwrap().code, ErrorCode::RoomNotFound);
        pass_minutes(db, 23 * 60);
        assert_eq!(rooms::take_expired(db, 9).unwrap(), [begun.as_str()]);
        assert!(!rooms::delete_if_finished(db, begun).unwrap());
        assert_eq!(players::delete_expired(db, 9).unwrap(), 0);

        pass_minutes(db, rooms::MONTH);
        assert!(rooms::take_expired(db, 9).unwrap().contains(&empty.to_string()));
        assert!(rooms::delete_if_finished(db, empty).unwrap());
        assert_eq!(players::delete_expired(db, 9).unwrap(), 1);
        assert_eq!(players::authenticate(db, &idle).unwrap(), None);
        assert_eq!(players::authenticate(db, &active).unwrap().unwrap(), "Ada");
    });
}

#[test]
fn a_room_is_its_node_s_until_that_lease_is_reaped_and_then_that_node_cannot_append() {
    let postgres = memory_maze_bench::Postgres::new().unwrap();
    let database: Database = postgres.url().parse().unwrap();
    database.migrate().unwrap();
    let db = &mut *database.connect(false).unwrap();
    let [old, new] = ["old:1", "new:1"]
        .map(|address| nodes::Node { id: PlayerId::now_v7(), address: address.into() });
    let player = guest(db).player;
    let code = lobby(db, player);
    start(db, code);
    [&old, &new].iter().for_each(|node| nodes::join(db, node, 60_000).unwrap());
    let Ok(rooms::Found::Here(mut held)) = rooms::claim(db, code, Some(old.id)) else { panic!() };
    assert!(db.append(&[next_move(&mut held)]).unwrap().is_empty());
    assert!(
        matches!(rooms::claim(db, code, Some(new.id)), Ok(rooms::Found::Elsewhere(node)) if node.address == "old:1")
    );

    nodes::renew(db, old.id, 0).unwrap();
    assert_eq!(nodes::survivors(db).unwrap(), [new.id]);
    assert!(!nodes::renew(db, old.id, 60_000).unwrap());
    let Ok(rooms::Found::Here(taken)) = rooms::claim(db, code, Some(new.id)) else { panic!() };
    assert_eq!(taken.claim.position, held.claim.position);
    assert_eq!(db.append(&[next_move(&mut held)]).unwrap(), [held.claim.room]);
    assert_eq!(count(db, "events"), 1);
}

#[test]
fn one_failed_query_does_not_cost_the_next() {
    on_each_database(|database| {
        let mut worker = Worker::new(database);
        for _ in 0..3 {
            assert_eq!(worker.attempt(|db| db.script("SELECT nonsense")), None);
            assert_eq!(worker.attempt(|db| Ok(count(db, "rooms"))), Some(0));
        }
    });
}
