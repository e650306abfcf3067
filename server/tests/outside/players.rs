use serde_json::{Value, json};

use crate::{process::Server, support::*};

#[tokio::test]
async fn history_comes_in_pages_with_the_latest_first() {
    let server = Server::start();
    let (token, mut played) = (token(&server).await, Vec::new());
    for _ in 0..23 {
        let mut player = [practice(&server, &token, json!({"mode": "practice"})).await];
        play_turn(&mut player).await;
        player[0].say("resign").await;
        played.insert(0, player[0].until("ended").await["result"]["replay"].take());
    }
    let first = get(&server, "/api/players/me/games", &token).await;
    let second =
        get(&server, &format!("/api/players/me/games?before={}", first["next"]), &token).await;
    let games = [&first, &second].map(|page| page["games"].as_array().unwrap());
    assert_eq!((games[0].len(), &second["next"]), (20, &Value::Null));
    assert!(games.into_iter().flatten().map(|game| &game["id"]).eq(&played));
    assert_eq!(
        (&games[0][0]["standing"]["moves"], &games[0][0]["reason"]),
        (&json!(1), &json!("resigned"))
    );
}

#[tokio::test]
async fn a_transfer_code_works_once_as_typed_and_not_for_long() {
    let server = Server::start();
    let guest = server.guest().await.unwrap();
    let offer = async || fetch(&server, "POST", "/api/transfers", &guest.token, json!({})).await.1;
    let redeem = async |code: &str| {
        fetch(&server, "POST", "/api/transfers/redeem", "", json!({"code": code})).await
    };
    let [replaced, code] =
        [offer().await, offer().await].map(|it| it["code"].as_str().unwrap().to_owned());
    assert_eq!((redeem(&replaced).await.0, redeem("BCD").await.0), (404, 422));
    let (_, moved) = redeem(&format!(" {}-{} ", &code[..4], &code[4..]).to_lowercase()).await;
    let profile = get(&server, "/api/players/me", moved["token"].as_str().unwrap()).await;
    assert_eq!(profile["id"], guest.player.id);
    assert_eq!(redeem(&code).await.0, 404);

    let late = offer().await;
    server.storage.script("UPDATE transfers SET expires_at = expires_at - 600000");
    assert_eq!(redeem(late["code"].as_str().unwrap()).await.0, 404);
}

#[tokio::test]
async fn a_player_deleted_even_in_mid_game_leaves_their_games_anonymous() {
    let server = Server::start();
    let mut players = duel(&server).await;
    play_turn(&mut players).await;
    let gone = players[0].state.players[0].clone();
    assert_eq!(
        fetch(&server, "DELETE", "/api/players/me", &players[0].token, json!({})).await.0,
        204
    );
    assert_eq!(get(&server, "/api/players/me", &players[0].token).await["code"], "unauthorized");
    let id = play_out(&mut players).await["replay"].take();

    let replay = get(&server, &format!("/api/games/{}", id.as_str().unwrap()), "").await;
    assert!(replay["players"][0]["name"] == "" && !replay.to_string().contains(&gone.id));
    let history = get(&server, "/api/players/me/games", &players[1].token).await;
    assert_eq!((&history["games"][0]["id"], &history["games"][0]["opponent"]), (&id, &json!("")));
}
