use std::time::Duration;

use futures_util::future::join_all;
use memory_maze_bench::Viewer;
use serde_json::{Value, json};
use tokio::time;

use crate::{
    process::{Server, Storage},
    support::*,
};

/// Games pause with a message while `broken`, and go on with nothing lost once it is mended.
async fn ride_out(server: &Server, outage: Duration, broken: impl Fn(bool)) {
    let mut players = Viewer::start_game(server, &json!({"mode": "duel"}), 2).await.unwrap();
    let seen = play_turn(&mut players).await;
    let healthcheck = || server.storage.run(&["healthcheck", "--listen", &server.address]).0;
    assert!(healthcheck());

    broken(true);
    players
        .iter_mut()
        .find(|player| player.is_on_turn())
        .unwrap()
        .send_careful_move()
        .await
        .unwrap();
    for player in &mut players {
        let told = player.until("error").await;
        assert!(
            told["code"] == "unavailable"
                && told["message"].as_str().unwrap().contains("Nothing is lost")
        );
    }
    assert!(!healthcheck());
    assert_eq!(fetch(server, "GET", "/healthz", "", Value::Null).await.0, 200);
    assert_eq!(fetch(server, "POST", "/api/players", "", json!({})).await.0, 503);
    let waiting = players.iter_mut().map(|player| player.wait_for(|_| false));
    assert!(time::timeout(outage, join_all(waiting)).await.is_err());

    broken(false);
    for player in &mut players {
        let history = player.until("state").await["game"]["history"].take();
        assert_eq!((history.as_array().unwrap().len(), &history[0]["at"]), (1, &json!(seen.at)));
    }
    assert_eq!(play_out(&mut players).await["reason"], "goal");
    eventually(async || healthcheck().then_some(())).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_pauses_games_and_loses_nothing() {
    let server = Server::with(&Storage::sqlite(), &[]);
    let limit_files = |full| {
        let most = Some((if full { 0 } else { rlimit::INFINITY }, rlimit::INFINITY));
        rlimit::prlimit(server.id() as i32, rlimit::Resource::FSIZE, most, None).unwrap();
    };
    ride_out(&server, Duration::from_secs(1), limit_files).await;
}

async fn stop_postgres_for(outage: Duration) {
    let server = Server::with(&Storage::postgres(), &[]);
    let postgres = server.storage.postgres.as_ref().unwrap();
    ride_out(&server, outage, |stop| {
        if stop { postgres.stop() } else { postgres.start() }.unwrap()
    })
    .await;
    assert!(server.log().contains("games pause until it is back"));
    let locks = "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND classid = 0";
    eventually(async || (server.storage.number(locks) == 1).then_some(())).await;
}

#[tokio::test]
async fn a_stopped_postgres_pauses_games_and_loses_nothing() {
    stop_postgres_for(Duration::from_secs(1)).await;
}

#[tokio::test]
#[ignore = "long"]
async fn postgres_stopped_for_a_minute_costs_no_turn() {
    stop_postgres_for(Duration::from_secs(60)).await;
}
