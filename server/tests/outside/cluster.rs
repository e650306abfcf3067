use futures_util::future::join_all;
use memory_maze_bench::{Api, Viewer};
use memory_maze_protocol::{ErrorCode, Moved, PastTurn, ServerMessage};
use serde_json::{Value, json};

use crate::{
    nodes::{Node, nodes},
    process::Storage,
    support::*,
};

/// A duel with one move made. The first node hosts its room.
async fn duel_across(host: &Api, other: &Api) -> (Vec<Viewer>, Moved) {
    let mut players =
        Viewer::start_game_across(&[host, other], &json!({"mode": "duel"})).await.unwrap();
    let moved = play_turn(&mut players).await;
    (players, moved)
}

/// Both come back through these nodes, and find the moves that they saw and no other turn.
async fn come_back(players: &[Viewer], through: [&Api; 2], seen: &[Moved]) -> Vec<Viewer> {
    let mut back = Vec::new();
    for (player, api) in players.iter().zip(through) {
        back.push(
            eventually(async || {
                Viewer::join(api, &player.state.code, &player.token, false).await.ok()
            })
            .await,
        );
        let history = &back[back.len() - 1].state.game.as_ref().unwrap().history;
        assert_eq!(*history, Vec::from_iter(seen.iter().cloned().map(PastTurn::Moved)));
    }
    back
}

/// Reads until the socket closes, and checks that it is told nothing of the game on the way.
async fn hears_no_more(viewer: &mut Viewer) {
    while let Ok(message) = patiently(viewer.receive()).await {
        assert!(
            matches!(message, ServerMessage::Error(_) | ServerMessage::Roster(_)),
            "{message:?}"
        );
    }
}

#[tokio::test]
async fn any_node_serves_a_duel_its_rematch_its_replay_and_a_quick_match() {
    let [a, b] = nodes();
    let (mut players, _) = duel_across(&a, &b).await;
    let summary = get(&b, &format!("/api/rooms/{}", players[0].state.code), "").await;
    assert_eq!(summary["players"][0]["connected"], true);
    assert_eq!(players[1].refusal(json!({"type": "claim"})).await, "not_allowed");
    let replay = format!("/api/games/{}", play_out(&mut players).await["replay"].as_str().unwrap());
    assert_eq!(get(&b, &replay, "").await["result"]["reason"], "goal");
    for player in &mut players {
        player.say("rematch").await;
    }
    assert_eq!(players[1].until("started").await["game"]["round"], 2);

    let mut rated: [_; 2] =
        tokio::join!(quick_match(&a, &players[0].token), quick_match(&b, &players[1].token)).into();
    Viewer::begin(&mut rated).await.unwrap();
    play_out(&mut rated).await;
    assert_eq!(get(&a, "/api/players/me", &players[1].token).await["rating"]["games"], 1);

    let mut mazes = Vec::new();
    for (node, player) in [(&a, &players[0]), (&b, &players[1])] {
        let mut daily =
            practice(node, &player.token, json!({"mode": "practice", "daily": true})).await;
        daily.say("resign").await;
        mazes.push(daily.until("ended").await["result"]["walls"].take());
    }
    assert_eq!(mazes[0], mazes[1]);
}

#[tokio::test]
async fn two_nodes_that_claim_a_room_at_once_agree_on_one_host() {
    let [a, b] = nodes();
    join_all((0..30).map(async |_| {
        let tokens = [token(&a).await, token(&b).await];
        let code = a.room(&tokens[0], &json!({"mode": "duel"})).await.unwrap();
        let joining = [(&a, &tokens[0]), (&b, &tokens[1])]
            .map(|(node, token)| Viewer::join(node, &code, token, false));
        let mut players: Vec<_> = join_all(joining).await.into_iter().map(Result::unwrap).collect();
        Viewer::begin(&mut players).await.unwrap();
        play_turn(&mut players).await;
    }))
    .await;
    assert_eq!(a.storage.number("SELECT MAX(epoch) FROM rooms"), 1);
}

#[tokio::test]
async fn a_killed_node_s_games_and_bots_go_on_elsewhere() {
    let [mut a, b] = nodes();
    let (mut players, moved) = duel_across(&a, &b).await;
    let mut lonely = practice(&a, &token(&a).await, json!({"mode": "duel", "bot": "medium"})).await;
    if lonely.is_on_turn() {
        lonely.send_careful_move().await.unwrap();
        lonely.wait_for_move().await.unwrap();
    }
    a.server.kill();
    assert_eq!(closing(&mut players[1].socket).await.1, 1012);
    let mut players = come_back(&players, [&b, &b], &[moved]).await;
    assert!(players[1].state.game.as_ref().unwrap().clock.unwrap().interrupted);
    assert_eq!(play_out(&mut players).await["reason"], "goal");
    let mut lonely = lonely.rejoin(&b).await;
    if !lonely.is_on_turn() {
        assert_eq!(lonely.until("moved").await["seat"], 1);
    }
}

/// While `a` is away, its room goes on at `b`. Back again, it neither stores nor tells a stale move.
async fn outlast(a: &Node, b: &Node, away: impl Fn(bool)) {
    let (mut stale, first) = duel_across(a, a).await;
    let mut forwarded = newcomer(b, &stale[0].state.code).await;
    away(true);
    let mover = stale.iter_mut().find(|player| player.is_on_turn()).unwrap();
    let sideways =
        if mover.seat() == 0 { ["right", "left", "right"] } else { ["left", "right", "left"] };
    mover.send(&json!({"type": "move", "turn": 2, "steps": sideways})).await.unwrap();
    hears_no_more(&mut forwarded).await;
    let mut players = come_back(&stale, [b, b], std::slice::from_ref(&first)).await;
    let seen = [first, play_turn(&mut players).await, play_turn(&mut players).await];

    away(false);
    for viewer in &mut stale {
        hears_no_more(viewer).await;
    }
    let mut players = come_back(&players, [a, b], &seen).await;
    assert_eq!(play_out(&mut players).await["reason"], "goal");
    play_turn(
        &mut eventually(async || Viewer::start_game(a, &json!({"mode": "duel"}), 2).await.ok())
            .await,
    )
    .await;
}

#[tokio::test]
async fn a_node_frozen_past_its_lease_does_not_speak_for_its_rooms() {
    let [a, b] = nodes();
    outlast(&a, &b, |away| a.signal(if away { "-STOP" } else { "-CONT" })).await;
}

#[tokio::test]
async fn a_node_cut_off_from_the_database_does_not_speak_for_its_rooms() {
    let [a, b] = nodes();
    outlast(&a, &b, |away| a.cut_off(away)).await;
}

#[tokio::test]
async fn a_restart_of_the_database_past_every_lease_loses_nothing() {
    let [a, b] = nodes();
    let (mut players, moved) = duel_across(&a, &b).await;
    let postgres = a.storage.postgres.as_ref().unwrap();
    postgres.stop().unwrap();
    assert_eq!(players[0].until("error").await["code"], "unavailable");
    assert_eq!(fetch(&b, "GET", "/readyz", "", Value::Null).await.0, 503);
    postgres.start().unwrap();
    players[0].until("state").await;
    assert_eq!(
        play_out(&mut come_back(&players, [&b, &a], &[moved]).await).await["reason"],
        "goal"
    );
}

#[tokio::test]
async fn a_rolling_restart_hands_rooms_over_without_waiting_for_a_lease() {
    let mut nodes = nodes::<2>();
    let (mut players, moved) = duel_across(&nodes[0], &nodes[1]).await;
    let mut seen = vec![moved];
    for (leaving, staying) in [(0, 1), (1, 0)] {
        nodes[leaving].signal("-TERM");
        for player in &mut players {
            assert_eq!(closing(&mut player.socket).await.1, 1012);
        }
        assert!(nodes[leaving].server.wait().success());
        assert_eq!(nodes[staying].storage.number("SELECT COUNT(*) FROM nodes"), 1);
        nodes[leaving].server.restart();
        players = come_back(&players, [&nodes[staying], &nodes[leaving]], &seen).await;
        seen.push(play_turn(&mut players).await);
    }
}

#[tokio::test]
async fn forwarding_is_vouched_for_keeps_the_client_s_limits_and_never_loops() {
    let storage = Storage::postgres();
    let [a, b] = [(); 2].map(|()| Node::start(&storage, &[]));
    let (players, _) = duel_across(&a, &b).await;
    let (code, stranger) = (&players[0].state.code, token(&b).await);
    let forged = format!("192.0.2.1 false {}", "0".repeat(64));
    let reply =
        a.request("GET", &format!("/api/rooms/{code}"), &[("x-maze-voucher", &forged)], "").await;
    assert_eq!(reply.unwrap().status(), 403);

    while fetch(&b, "GET", "/api/rooms/BBBBBB", "", Value::Null).await.0 != 429 {}
    assert_eq!(turned_away(&b, code, &stranger).await, ErrorCode::RateLimited);
    players[1].rejoin(&b).await;

    // With the host's address wrong, the other node's sockets come straight back to it.
    storage.script(&format!("UPDATE nodes SET address = '{}'", b.address));
    assert!(Viewer::join(&b, code, &players[1].token, false).await.is_err());
    assert!(b.log().contains("check its --advertise"), "{}", b.log());
}

#[test]
fn a_lone_node_and_a_cluster_do_not_share_a_database() {
    let [node] = nodes();
    assert!(node.storage.run(&[]).1.contains("give every node its own --advertise"));
    assert!(
        Storage::sqlite().run(&["--advertise", "http://a:1"]).1.contains("needs a postgres://")
    );
    assert!(node.storage.run(&["--advertise", "https://a/maze"]).1.contains("plain address"));
}
