//! A room driven by hand, on a clock that the test moves.

use memory_maze_game::{EdgeSet, Event, Maze, Millis, Notice, PlayerId, Room, Rules, View, bot};
use memory_maze_protocol::{ClientMessage, ErrorCode, GameResult, Seat, Turn};
use serde_json::{Value, json};

pub struct Table {
    pub room: Room,
    pub now: Millis,
    pub log: Vec<u8>,
    /// Every `moved` and `timed_out`, with the one seat that it was for, if any.
    pub told: Vec<(Option<Seat>, Value)>,
    /// Replaces the maze that the seed would give.
    pub walls: Option<EdgeSet>,
    random: fastrand::Rng,
}

pub fn player(number: u8) -> PlayerId {
    PlayerId::from_u128(100 + u128::from(number))
}

impl Table {
    pub fn lobby(options: Value, players: u8, seed: u64) -> Self {
        let rules = Rules::new(&serde_json::from_value(options).unwrap()).unwrap();
        let log = Event::open(rules, &[player(0)]).to_log();
        let room = Room::restore(&log, 0).unwrap();
        let random = fastrand::Rng::with_seed(seed);
        let mut table = Self { room, now: 0, log, told: vec![], walls: None, random };
        (0..players).for_each(|number| table.enter(number));
        table
    }

    pub fn started(options: Value, players: u8, seed: u64) -> Self {
        let mut table = Self::lobby(options, players, seed);
        table.start();
        table
    }

    pub fn duel(seed: u64) -> Self {
        Self::started(json!({"mode": "duel"}), 2, seed)
    }

    pub fn start(&mut self) {
        if self.send(0, json!({"type": "start"})).is_err() {
            for seat in 0..self.room.player_ids().count() {
                self.send(seat as Seat, json!({"type": "ready"})).unwrap();
            }
        }
    }

    pub fn enter(&mut self, number: u8) {
        self.record(Vec::from_iter(self.room.join(player(number))));
        self.room.set_connected(player(number), true, self.now);
        self.catch_up();
    }

    pub fn disconnect(&mut self, number: u8) {
        self.room.set_connected(player(number), false, self.now);
    }

    pub fn record(&mut self, events: Vec<Event>) {
        for mut event in events {
            if let (Event::Started(secret), Some(walls)) = (&mut event, self.walls) {
                secret.walls = walls.bits();
            }
            event.append_to(&mut self.log);
            if let Some(Notice::Turn { only, told }) =
                self.room.apply(event, self.now).unwrap().notice
            {
                self.told.push((only, json!(told)));
            }
        }
    }

    fn catch_up(&mut self) {
        self.room.resume(self.now);
        loop {
            let due = self.room.due(self.now, &mut || self.random.u128(..).to_le_bytes());
            if due.is_empty() {
                return;
            }
            self.record(due);
        }
    }

    /// Jumps from deadline to deadline.
    pub fn wait(&mut self, duration: Millis) {
        let until = self.now + duration;
        while let Some(deadline) = self.room.deadline().filter(|&deadline| deadline <= until) {
            self.now = deadline;
            self.catch_up();
        }
        self.now = until;
    }

    pub fn restart_after(&mut self, outage: Millis) {
        self.now += outage;
        self.room = Room::restore(&self.log, self.now).unwrap();
    }

    pub fn ask(&mut self, viewer: Option<Seat>, message: &ClientMessage) -> Result<(), ErrorCode> {
        let events = self.room.decide(viewer, message, self.now).map_err(|refusal| refusal.code)?;
        self.record(events);
        self.catch_up();
        Ok(())
    }

    pub fn send(&mut self, seat: Seat, message: Value) -> Result<(), ErrorCode> {
        self.ask(Some(seat), &serde_json::from_value(message).unwrap())
    }

    pub fn turn(&self, seat: Seat) -> Option<Turn> {
        self.room.game(Some(seat), self.now)?.turn
    }

    pub fn mover(&self) -> Seat {
        self.turn(0).unwrap().seat
    }

    pub fn view(&self, seat: Seat) -> View {
        View::of_mover(self.room.board(Some(seat)).unwrap())
    }

    pub fn walk(&mut self, seat: Seat, steps: &str, double_chance: bool) -> Result<(), ErrorCode> {
        let (turn, steps) =
            (self.turn(seat).map_or(1, |turn| turn.number), steps.split_whitespace());
        let steps: Vec<_> = steps.collect();
        self.send(
            seat,
            json!({"type": "move", "turn": turn, "steps": steps, "double_chance": double_chance}),
        )
    }

    /// Moves as the careful player would, if it knew `walls` as well.
    pub fn play_knowing(&mut self, seat: Seat, walls: EdgeSet) {
        let view = self.view(seat);
        let plan = bot::careful(&View { walls: view.walls | walls, ..view });
        let request = plan.for_turn(self.turn(seat).unwrap().number);
        self.ask(Some(seat), &ClientMessage::Move(request)).unwrap();
    }

    pub fn play(&mut self, seat: Seat) {
        self.play_knowing(seat, EdgeSet::EMPTY);
    }

    pub fn maze(&self) -> Maze {
        let walls =
            Event::read_all(&self.log).unwrap().into_iter().rev().find_map(|event| match event {
                Event::Started(secret) => Some(secret.walls),
                _ => None,
            });
        Maze::new(EdgeSet::from_bits(walls.unwrap())).unwrap()
    }

    pub fn result(&self) -> GameResult {
        self.room.result().unwrap()
    }

    pub fn state(&self, viewer: Option<Seat>) -> Value {
        json!(self.room.state(viewer, String::new(), 0, String::new(), self.now))
    }
}
