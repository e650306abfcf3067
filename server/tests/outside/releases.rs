//! What each release stored opens whole in this one.
//!
//! `tests/releases/VERSION` has a dump of a database, and the replies that it gave. They never
//! change once that version is out.

use std::{fs, path::PathBuf, process::Command};

use memory_maze_bench::Viewer;
use serde_json::{Value, json};

use crate::{
    process::{Server, Storage, run},
    support::*,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases");
/// The fixtures' clocks stand still at noon on this day.
const DAY: i64 = 20_000;

/// A path is fetched, and a code joined.
async fn ask(server: &Server, what: &str, token: &str) -> Value {
    if what.starts_with('/') {
        return get(server, what, token).await;
    }
    let state = json!(Viewer::join(server, what, token, false).await.unwrap().state);
    let lasting =
        ["/mode", "/phase", "/you", "/settings", "/result", "/game/history", "/game/commitment"];
    lasting.into_iter().map(|pointer| (pointer, json!(state.pointer(pointer)))).collect()
}

/// Later releases may add fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[tokio::test]
async fn every_release_s_database_opens_whole_and_moves_whole_to_postgres() {
    let releases: Vec<_> =
        fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for (release, moved) in releases.iter().flat_map(|release| [(release, false), (release, true)])
    {
        let read = |name| fs::read_to_string(release.join(name)).unwrap();
        let storage = Storage::sqlite();
        rusqlite::Connection::open(&storage.url).unwrap().execute_batch(&read("dump.sql")).unwrap();
        let mut server = Server::with(&storage, &[]);
        if moved {
            server.kill();
            let postgres = Storage::postgres();
            assert!(storage.run(&["move", "--to", &postgres.url]).0);
            server = Server::with(&postgres, &[]);
        }
        server.pin_clock(DAY);
        for line in read("replies.jsonl").lines() {
            let (what, token, reply): (String, String, Value) = serde_json::from_str(line).unwrap();
            let now = ask(&server, &what, &token).await;
            assert!(holds(&now, &reply), "{what} was {reply}, and is now {now}");
            if reply["/phase"] == "playing" && reply["/mode"] == "practice" {
                let player = Viewer::join(&server, &what, &token, false).await.unwrap();
                assert_eq!(play_out(&mut [player]).await["reason"], "goal");
            }
        }
    }
}

#[tokio::test]
#[ignore = "makes this version's fixture, with the sqlite3 program"]
async fn record_this_release() {
    let mut server = Server::with(&Storage::sqlite(), &[]);
    server.pin_clock(DAY);
    let (ada, bo) = (token(&server).await, token(&server).await);
    let mut rated: [_; 2] =
        tokio::join!(quick_match(&server, &ada), quick_match(&server, &bo)).into();
    Viewer::begin(&mut rated).await.unwrap();
    let mut results = vec![play_out(&mut rated).await];
    for options in
        [json!({"mode": "practice", "seed": "é"}), json!({"mode": "practice", "daily": true})]
    {
        results.push(play_out(&mut [practice(&server, &ada, options).await]).await);
    }
    let mut race =
        Viewer::start_game(&server, &json!({"mode": "race", "time_limit_seconds": 3600}), 3)
            .await
            .unwrap();
    play_turn(&mut race[1..2]).await;
    race[2].say("resign").await;
    race[2].until("state").await;
    let mut against_bot = practice(&server, &bo, json!({"mode": "duel", "bot": "medium"})).await;
    against_bot.say("resign").await;
    against_bot.until("ended").await;
    let mut missed =
        Viewer::start_game(&server, &json!({"mode": "duel", "move_seconds": 1}), 2).await.unwrap();
    play_turn(&mut missed).await;
    results.push(missed[0].until("ended").await["result"].take());
    let mut unfinished = [practice(&server, &bo, json!({"mode": "practice", "daily": true})).await];
    play_turn(&mut unfinished).await;
    let waiting = lobby(&server, json!({"mode": "duel"})).await;

    let paths = [
        "/api/players/me",
        "/api/players/me/games",
        "/api/daily",
        "/api/practice/best?seed=%C3%A9",
    ];
    let replays =
        results.iter().map(|result| format!("/api/games/{}", result["replay"].as_str().unwrap()));
    let mut questions: Vec<_> =
        paths.map(String::from).into_iter().chain(replays).map(|path| (path, &ada)).collect();
    let viewers = [&rated[1], &race[1], &race[2], &against_bot, &waiting, &unfinished[0]];
    questions.extend(viewers.map(|viewer| (viewer.state.code.clone(), &viewer.token)));
    let mut replies = String::new();
    for (what, token) in questions {
        replies += &format!("{}\n", json!([what, token, ask(&server, &what, token).await]));
    }
    server.kill();
    let folder = PathBuf::from(FOLDER).join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("replies.jsonl"), replies).unwrap();
    fs::write(
        folder.join("dump.sql"),
        run(Command::new("sqlite3").args([&server.storage.url, ".dump"])).1,
    )
    .unwrap();
}
