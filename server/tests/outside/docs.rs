//! The examples in the protocol's page are what the types read and write.

use std::collections::BTreeSet;

use memory_maze_protocol::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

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

#[test]
fn every_example_is_exact_and_every_message_has_one() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/protocol.md"))
        .unwrap();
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
