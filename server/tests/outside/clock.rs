//! A server inside the test, so that the test can jump its clock.

use std::time::Duration;

use clap::Parser;
use memory_maze::{Config, Server};
use memory_maze_bench::{Api, Viewer};
use serde_json::json;
use tokio::time;

use crate::{process::Storage, support::*};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    config: Config,
}

pub async fn serve(storage: &Storage) -> Api {
    let flags = Flags::parse_from(["", "--listen", "127.0.0.1:0", "--database", &storage.url]);
    let server = Server::bind(flags.config).await.unwrap();
    let address = server.address().unwrap().to_string();
    tokio::spawn(server.serve(std::future::pending()));
    Api { address }
}

/// Paused only for the jump: while paused, waiting on a real socket would skip ahead unasked.
pub async fn jump(seconds: u64) {
    time::pause();
    time::advance(Duration::from_secs(seconds)).await;
    time::resume();
}

#[tokio::test]
async fn the_room_s_timer_passes_the_turn() {
    let storage = Storage::sqlite();
    let api = serve(&storage).await;
    let options = json!({"mode": "duel", "move_seconds": 600});
    let mut viewers = Viewer::start_game(&api, &options, 2).await.unwrap();
    jump(300).await;
    let turn = viewers[0].rejoin(&api).await.turn.unwrap();
    assert!(turn.number == 1 && turn.remaining_ms.unwrap() <= 300_000);
    viewers = vec![viewers[0].rejoin(&api).await];
    jump(300).await;
    let timed_out = viewers[0].until("timed_out").await;
    assert_eq!(
        timed_out["next"],
        json!({"number": 2, "seat": 1 - turn.seat, "remaining_ms": 600_000})
    );
}

#[tokio::test]
async fn a_silent_socket_is_dropped_and_one_that_answers_pings_stays() {
    let storage = Storage::sqlite();
    let api = serve(&storage).await;
    let mut host = lobby(&api, json!({"mode": "duel"})).await;
    let _never_reads = newcomer(&api, &host.state.code).await;
    for seconds in [26, 8, 8] {
        jump(seconds).await;
        host.say("ping").await;
        host.until("pong").await;
    }
    while host.state.players.get(1).is_none_or(|guest| guest.connected) {
        host.until("roster").await;
    }
    assert!(host.state.players[0].connected);
}

#[tokio::test]
async fn a_move_at_the_instant_of_expiry_is_a_move_or_a_timeout_and_never_both() {
    let storage = Storage::sqlite();
    let api = serve(&storage).await;
    for _ in 0..5 {
        let options = json!({"mode": "duel", "move_seconds": 20});
        let mut viewers = Viewer::start_game(&api, &options, 2).await.unwrap();
        let mover = viewers.iter_mut().find(|viewer| viewer.is_on_turn()).unwrap();
        mover.send_careful_move().await.unwrap();
        jump(20).await;
        mover.say("ping").await;
        let mut told = Vec::new();
        while told.last().is_none_or(|last| last != "pong") {
            let message = json!(mover.receive().await.unwrap());
            if message["type"] != "roster" && message["turn"] != 2 {
                told.push(message.get("code").unwrap_or(&message["type"]).clone());
            }
        }
        assert!(
            told == ["moved", "pong"] || told == ["timed_out", "stale_turn", "pong"],
            "{told:?}"
        );
    }
}
