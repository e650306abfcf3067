use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Wake, Waker},
};

use clap::{Args, Command, FromArgMatches};
use memory_maze_bench::{Api, Viewer};
use serde_json::json;

use super::*;
use crate::{Config, Server};

/// Panics inside whichever task wakes it.
struct Bomb;

impl Wake for Bomb {
    fn wake(self: Arc<Self>) {
        panic!("this room's task is meant to panic");
    }
}

#[tokio::test]
async fn a_panic_ends_no_other_room_and_loses_no_move() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("maze.db").display().to_string();
    let flags = ["", "--listen", "127.0.0.1:0", "--database", &database];
    let flags = Config::augment_args(Command::new("")).get_matches_from(flags);
    let server = Server::bind(Config::from_arg_matches(&flags).unwrap()).await.unwrap();
    let (app, api) = (server.app.clone(), Api { address: server.address().unwrap().to_string() });
    tokio::spawn(server.serve(std::future::pending()));

    let practice =
        async || Viewer::start_game(&api, &json!({"mode": "practice"}), 1).await.unwrap().remove(0);
    let (mut doomed, mut other) = (practice().await, practice().await);
    doomed.send_careful_move().await.unwrap();
    doomed.wait_for_move().await.unwrap();

    let (reply, mut summary) = oneshot::channel();
    let bomb = Waker::from(Arc::new(Bomb));
    assert!(Pin::new(&mut summary).poll(&mut Context::from_waker(&bomb)).is_pending());
    assert!(
        app.rooms.send_if_loaded(Code::parse(&doomed.state.code).unwrap(), Visit::Summarise(reply))
    );
    assert!(doomed.wait_for(|_| false).await.is_err());

    other.send_careful_move().await.unwrap();
    assert_eq!(other.wait_for_move().await.unwrap().turn, 1);
    let back = Viewer::join(&api, &doomed.state.code, &doomed.token, false).await.unwrap();
    assert_eq!((back.turn, back.view), (doomed.turn, doomed.view));
}
