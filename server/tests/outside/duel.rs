use memory_maze_bench::Viewer;
use memory_maze_protocol::{ErrorCode, Phase, Replay};
use serde_json::json;

use crate::{process::Server, support::*};

#[tokio::test]
async fn players_a_second_tab_and_a_spectator_see_one_game_and_its_replay() {
    let server = Server::start();
    let mut viewers = duel(&server).await;
    let code = viewers[0].state.code.clone();
    let first = play_turn(&mut viewers).await;
    viewers.push(viewers[0].rejoin(&server).await);
    viewers.push(newcomer(&server, &code.to_lowercase()).await);
    assert_eq!((viewers[2].state.you, viewers[3].state.you), (Some(0), None));
    assert_eq!(viewers[2].view, viewers[0].view);
    let result = play_out(&mut viewers).await;

    let path = format!("/api/games/{}", result["replay"].as_str().unwrap());
    let replay: Replay = server.get(&path, "").await.unwrap();
    assert_eq!(json!(replay.result), result);
    assert_eq!(json!(replay.game.history[0])["walked"], json!(first.walked));
    assert_eq!(replay.game, viewers[0].rejoin(&server).await.state.game.unwrap());
    assert_eq!(replay.players[1].name, viewers[0].state.players[1].name);
}

#[tokio::test]
async fn seat_0_is_kept_for_the_maker_and_watching_takes_no_seat() {
    let server = Server::start();
    let maker = token(&server).await;
    let code = server.room(&maker, &json!({"mode": "duel"})).await.unwrap();
    let watcher = Viewer::join(&server, &code, &token(&server).await, true).await.unwrap();
    let guest = newcomer(&server, &code).await;
    let maker = Viewer::join(&server, &code, &maker, false).await.unwrap();
    assert_eq!([&watcher, &guest, &maker].map(|viewer| viewer.state.you), [None, Some(1), Some(0)]);
    assert_eq!((guest.state.players[0].connected, maker.state.spectators), (false, 1));
}

#[tokio::test]
async fn a_player_is_present_while_any_of_their_sockets_is() {
    let server = Server::start();
    let mut viewers = duel(&server).await;
    let second_tab = viewers[1].rejoin(&server).await;
    viewers.pop();
    assert!(viewers[0].rejoin(&server).await.state.players[1].connected);
    drop(second_tab);
    while viewers[0].until("roster").await["players"][1]["connected"] == true {}
}

#[tokio::test]
async fn the_host_removes_a_stranger_for_good() {
    let server = Server::start();
    let mut host = lobby(&server, json!({"mode": "duel"})).await;
    let mut stranger = newcomer(&server, &host.state.code).await;
    host.send(&json!({"type": "remove", "player": stranger.state.players[1].id})).await.unwrap();
    assert_eq!(closing(&mut stranger.socket).await, (vec!["removed".into()], 1008));
    assert_eq!(host.until("state").await["players"].as_array().unwrap().len(), 1);
    assert_eq!(turned_away(&server, &host.state.code, &stranger.token).await, ErrorCode::Removed);

    host.say("leave").await;
    closing(&mut host.socket).await;
    assert_eq!(turned_away(&server, &host.state.code, &host.token).await, ErrorCode::RoomNotFound);
}

#[tokio::test]
async fn spectators_follow_a_rematch_and_it_survives_a_kill() {
    let mut server = Server::start();
    let mut viewers = duel(&server).await;
    viewers.push(newcomer(&server, &viewers[0].state.code).await);
    let first = play_out(&mut viewers).await;
    viewers[0].say("rematch").await;
    viewers[1].say("rematch").await;
    for viewer in &mut viewers {
        assert_eq!(viewer.until("started").await["game"]["round"], 2);
    }
    play_turn(&mut viewers).await;
    server.restart();
    let back = viewers[0].rejoin(&server).await;
    assert_eq!((back.state.phase, back.view), (Phase::Playing, viewers[0].view));
    assert_eq!(back.state.players[first["winner"].as_u64().unwrap() as usize].wins, 1);
    let old: Replay =
        server.get(&format!("/api/games/{}", first["replay"].as_str().unwrap()), "").await.unwrap();
    assert_eq!(json!(old.result), first);
}

#[tokio::test]
async fn reactions_reach_everyone_but_only_from_players() {
    let server = Server::start();
    let mut viewers = duel(&server).await;
    let mut watcher = newcomer(&server, &viewers[0].state.code).await;
    let react = json!({"type": "react", "reaction": "ouch"});
    assert_eq!(watcher.refusal(react.clone()).await, "not_allowed");
    viewers[1].send(&react).await.unwrap();
    assert_eq!(
        watcher.until("reacted").await,
        json!({"type": "reacted", "seat": 1, "reaction": "ouch"})
    );
}
