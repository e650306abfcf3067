use serde_json::{Value, json};

use crate::{process::Server, support::*};

#[tokio::test]
async fn bad_requests_get_a_status_a_code_and_a_sentence() {
    let server = Server::start();
    let token = token(&server).await;
    let cases = [
        ("POST /api/players", json!({"name": 7}), 400),
        ("POST /api/players", json!({"name": "  "}), 422),
        ("POST /api/players", json!({"name": "a".repeat(33)}), 422),
        ("POST /api/rooms", json!({}), 400),
        ("POST /api/rooms", json!({"mode": "chess"}), 422),
        ("POST /api/rooms", json!({"mode": "duel", "move_seconds": 0}), 422),
        ("POST /api/rooms", json!({"mode": "duel", "move_seconds": -5}), 422),
        ("POST /api/rooms", json!({"mode": "duel", "seed": "mine"}), 422),
        ("POST /api/rooms", json!({"mode": "race", "time_limit_seconds": 3601}), 422),
        ("POST /api/rooms", json!({"mode": "practice", "seed": " "}), 422),
        ("GET /api/rooms/BBBBBB", Value::Null, 404),
        ("GET /api/rooms/%FF", Value::Null, 400),
        ("GET /api/games/00000000000000000000000000000000", Value::Null, 404),
        ("GET /api/nothing", Value::Null, 404),
        ("GET /assets/nothing.js", Value::Null, 404),
        ("PUT /api/rooms", Value::Null, 405),
        ("GET /ws/BBBBBB", Value::Null, 426),
    ];
    for (route, body, expected) in cases {
        let (method, path) = route.split_once(' ').unwrap();
        let (status, reply) = fetch(&server, method, path, &token, body).await;
        assert_eq!(status, expected, "{route}: {reply}");
        assert!(reply["code"].is_string() && reply["message"].is_string(), "{route}: {reply}");
    }
    assert_eq!(fetch(&server, "POST", "/api/rooms", "wrong", json!({"mode": "duel"})).await.0, 401);
}

#[tokio::test]
async fn a_name_is_made_up_or_kept_as_typed_and_can_change() {
    let server = Server::start();
    let reply = server.request("POST", "/api/players", &[], "").await.unwrap();
    assert_eq!(reply.status(), 201);
    let host = lobby(&server, json!({"mode": "duel"})).await;
    assert!(host.state.players[0].name.contains(' '));
    let name = "<b>'); مريم 👩‍🚀";
    let (_, me) = fetch(
        &server,
        "PATCH",
        "/api/players/me",
        &host.token,
        json!({"name": format!(" {name} ")}),
    )
    .await;
    assert_eq!(me["name"], name);
    assert_eq!(host.rejoin(&server).await.state.players[0].name, name);
}

#[tokio::test]
async fn looking_at_a_room_takes_no_seat_and_reads_a_code_as_typed() {
    let server = Server::start();
    let code = server.room(&token(&server).await, &json!({"mode": "duel"})).await.unwrap();
    let typed = format!("{}-%20{}", &code[..3], &code[3..]).to_lowercase();
    assert_eq!(server.request("GET", &format!("/r/{typed}"), &[], "").await.unwrap().status(), 200);
    let (_, room) = fetch(&server, "GET", &format!("/api/rooms/{typed}"), "", Value::Null).await;
    assert_eq!((&room["code"], &room["phase"]), (&json!(code), &json!("lobby")));
    assert_eq!(room["players"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn the_page_is_strict_unfurls_and_has_immutable_assets() {
    let server = Server::start();
    let reply = server.request("GET", "/r/bck7mx", &[], "").await.unwrap();
    let page = String::from_utf8_lossy(reply.body());
    assert!(page.contains(r#"<base href="./../" />"#) && page.contains("room BCK7MX"));
    assert!(
        reply.headers()["content-security-policy"]
            .to_str()
            .unwrap()
            .starts_with("default-src 'none'")
    );
    assert_eq!(reply.headers()["cache-control"], "no-cache");

    let script = page
        .split('"')
        .find(|part| part.starts_with("./assets/") && part.ends_with(".js"))
        .unwrap();
    let reply =
        server.request("GET", &script[1..], &[("accept-encoding", "gzip")], "").await.unwrap();
    assert_eq!(reply.headers()["content-encoding"], "gzip");
    assert_eq!(reply.headers()["x-content-type-options"], "nosniff");
    assert!(reply.headers()["cache-control"].to_str().unwrap().contains("immutable"));
}
