use std::time::Duration;

use futures_util::future::join_all;
use memory_maze_bench::Viewer;
use serde_json::json;
use tokio::time;

use crate::{process::Server, support::*};

/// New guests play a whole duel, leave one half played, or never start.
async fn churn(server: &Server) {
    loop {
        let options = json!({"mode": "duel", "move_seconds": 5});
        let mut players = Viewer::start_game(server, &options, 2).await.unwrap();
        let mut watcher = newcomer(server, &players[0].state.code).await;
        for _ in 0..fastrand::u32(..120) {
            if play_turn(&mut players).await.next.is_none() {
                watcher.until("ended").await;
                break;
            }
            time::sleep(Duration::from_millis(40)).await;
        }
        lobby(server, json!({"mode": "race"})).await;
    }
}

#[tokio::test]
#[ignore = "long"]
async fn ten_minutes_of_churn_leave_memory_flat() {
    let (server, mut each_minute) = (Server::start(), Vec::new());
    let mut load = Box::pin(join_all((0..40).map(|_| churn(&server))));
    for _ in 0..10 {
        let _ = time::timeout(Duration::from_secs(60), &mut load).await;
        each_minute.push(server.memory_kib());
    }
    println!(
        "{} games; KiB each minute: {each_minute:?}",
        server.storage.number("SELECT COUNT(*) FROM games")
    );
    assert!(each_minute[9] < each_minute[4] * 11 / 10, "{each_minute:?}");
}
