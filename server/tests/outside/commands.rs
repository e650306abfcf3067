use futures_util::future::join_all;
use memory_maze_protocol::ErrorCode;
use serde_json::json;

use crate::{
    process::{Server, Storage},
    support::*,
};

#[tokio::test]
async fn a_backup_taken_under_load_restores_games_under_way() {
    let server = Server::with(&Storage::sqlite(), &["--rate-limits", "off"]);
    let mut players = duel(&server).await;
    let moved = play_turn(&mut players).await;
    let (live, copy) = (server.storage.clone(), Storage::sqlite());
    let file = copy.url.clone();
    let load = join_all((0..8).map(async |_| {
        loop {
            play_out(&mut duel(&server).await).await;
        }
    }));
    let backup = async {
        eventually(async || (live.number("SELECT COUNT(*) FROM games") > 0).then_some(())).await;
        tokio::task::spawn_blocking(move || live.run(&["backup", &file])).await.unwrap()
    };
    tokio::select! {
        _ = load => {}
        (succeeded, printed) = backup => assert!(succeeded, "{printed}"),
    }
    assert!(server.storage.run(&["backup", &copy.url]).1.contains("exists already"));
    assert!(!Storage::sqlite().run(&["backup", &format!("{}.2", copy.url)]).0);

    assert_eq!(copy.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    let restored = Server::with(&copy, &[]);
    let mut players = [players[0].rejoin(&restored).await, players[1].rejoin(&restored).await];
    assert_eq!(json!(players[0].state.game.as_ref().unwrap().history[0])["at"], json!(moved.at));
    assert_eq!(play_out(&mut players).await["reason"], "goal");
}

#[tokio::test]
async fn a_move_to_postgres_needs_a_stopped_server_and_an_empty_database() {
    let (mut server, postgres) = (Server::with(&Storage::sqlite(), &[]), Storage::postgres());
    play_out(&mut duel(&server).await).await;
    let storage = server.storage.clone();
    let attempt = || storage.run(&["move", "--to", &postgres.url]).1;
    assert!(attempt().contains("another memory-maze"));
    server.kill();
    assert!(attempt().starts_with("Copied"));
    assert!(attempt().contains("empty database"));
    assert_eq!(postgres.number("SELECT COUNT(*) FROM games"), 1);
}

#[tokio::test]
async fn a_host_finds_renames_and_removes_a_player_in_the_middle_of_a_game() {
    let server = Server::start();
    let mut players = duel(&server).await;
    fetch(&server, "PATCH", "/api/players/me", &players[0].token, json!({"name": "Über Rude%"}))
        .await;
    let id = players[0].state.players[0].id.clone();
    assert_eq!(
        server.storage.run(&["player", "find", " üBER "]).1,
        format!("{id}  \"Über Rude%\"\n")
    );
    assert!(!server.storage.run(&["player", "find", "_"]).0);

    assert!(server.storage.run(&["player", "rename", &id.to_uppercase(), "Polite"]).0);
    while players[1].until("roster").await["players"][0]["name"] != "Polite" {}
    assert!(server.storage.run(&["player", "remove", &id]).0);
    assert_eq!(closing(&mut players[0].socket).await.0, ["removed"]);
    assert_eq!(
        turned_away(&server, &players[0].state.code, &players[0].token).await,
        ErrorCode::Unauthorized
    );
    assert!(server.storage.run(&["player", "remove", &id]).1.contains("no player has the id"));
}
