//! The examples in the protocol's page are what the types read and write.

use std::collections::BTreeSet;

use memory_maze_protocol::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{process::Server, support::*};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/protocol.md");

fn rewritten<T: Serialize + DeserializeOwned>(example: &Value) -> Value {
    json!(
        serde_json::from_value::<T>(example.clone())
            .unwrap_or_else(|error| panic!("{example}: {error}"))
    )
}

/// The types that serde lists when it meets one that it does not know.
fn message_types<T: DeserializeOwned>() -> BTreeSet<String> {
    let error = serde_json::from_value::<T>(json!({"type": ""})).err().unwrap().to_string();
    error.split('`').skip(3).step_by(2).map(String::from).collect()
}

/// Checks values against a schema in a document that the server publishes.
fn validator(document: Value, pointer: &str) -> impl Fn(&Value) -> Result<(), String> + use<> {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:document", document).unwrap();
    let schema = compiler.compile(&format!("urn:document#{pointer}"), &mut schemas).unwrap();
    move |value| schemas.validate(value, schema).map_err(|error| format!("{error:#}"))
}

#[tokio::test]
async fn the_published_schemas_describe_what_the_server_says() {
    let server = Server::start();
    let message = validator(get(&server, "/api/socket.schema.json", "").await, "");
    let mut players = duel(&server).await;
    message(&json!(ServerMessage::State(players[0].rejoin(&server).await.state))).unwrap();
    message(&json!(ServerMessage::Moved(play_turn(&mut players).await))).unwrap();
    message(&json!({"type": "move", "turn": 1, "steps": ["up"]})).unwrap();
    message(&json!({"type": "move", "turn": 1, "steps": ["north"]})).unwrap_err();
    players[0].say("resign").await;
    let ended = players[0].until("ended").await;
    message(&ended).unwrap();

    let api = get(&server, "/api/openapi.json", "").await;
    let page = std::fs::read_to_string(PAGE).unwrap();
    for (route, methods) in api["paths"].as_object().unwrap() {
        let named = route.replace("{id}", "ID").replace("{code}", "CODE");
        assert!(page.contains(&format!(" /api{named}")), "{route} is not in the manual");
        let path = route.replace("{id}", ended["result"]["replay"].as_str().unwrap());
        let path = path.replace("{code}", &players[0].state.code);
        if methods.get("get").is_some() {
            let reply = get(&server, &format!("/api{path}?size=6&seed=a"), &players[0].token).await;
            let schema =
                &methods["get"]["responses"]["200"]["content"]["application/json"]["schema"];
            validator(api.clone(), &schema["$ref"].as_str().unwrap()[1..])(&reply).unwrap();
        }
    }
}

#[test]
fn every_example_is_exact_and_every_message_has_one() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let (mut sent, mut received) = (BTreeSet::new(), BTreeSet::new());
    for block in page.split("```json ").skip(1) {
        let (name, text) = block.split("```").next().unwrap().split_once('\n').unwrap();
        for example in
            serde_json::Deserializer::from_str(text).into_iter::<Value>().map(Result::unwrap)
        {
            let kind = example["type"].as_str().map(String::from);
            let (written, whole) = match name {
                "ClientMessage" => (rewritten::<ClientMessage>(&example), false),
                "RoomRequest" => (rewritten::<RoomRequest>(&example), false),
                "ServerMessage" => (rewritten::<ServerMessage>(&example), true),
                "Guest" => (rewritten::<Guest>(&example), true),
                "Refusal" => (rewritten::<Refusal>(&example), true),
                other => panic!("no check for {other}"),
            };
            if whole {
                assert_eq!(written, example);
                received.extend(kind);
            } else {
                assert!(
                    example.as_object().unwrap().iter().all(|(key, value)| written[key] == *value),
                    "{example}"
                );
                sent.extend(kind);
            }
        }
    }
    assert_eq!(
        (sent, received),
        (message_types::<ClientMessage>(), message_types::<ServerMessage>())
    );
}
