use std::{
    fs,
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::Command,
};

use memory_maze_bench::{Api, free_port};
use serde_json::{Value, json};

use crate::{
    process::{Server, Storage, command, run},
    support::*,
};

fn assert_fails((succeeded, printed): (bool, String), naming: &[&str]) {
    assert!(!succeeded && naming.iter().all(|words| printed.contains(words)), "{printed}");
    assert!(!printed.contains("hunter2") && !printed.contains("panicked"), "{printed}");
}

#[test]
fn a_bad_setting_or_a_taken_port_names_the_cause_and_the_fix() {
    let (storage, holder) = (Storage::sqlite(), TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = holder.local_addr().unwrap().to_string();
    assert_fails(storage.run(&["--listen", &taken]), &[&taken, "--listen"]);
    assert_fails(storage.run(&["--metrics-listen", &taken]), &[&taken, "--metrics-listen"]);
    assert_fails(storage.run(&["--listen", "8080"]), &["0.0.0.0:8080"]);
    assert_fails(storage.run(&["--trusted-proxies", "nginx"]), &["`nginx`", "10.0.0.0/8"]);
    assert_fails(run(command().env("MAZE_RATE_LIMITS", "no")), &["--rate-limits"]);
    fs::write(&storage.url, "These are someone's notes, and no database. ".repeat(9)).unwrap();
    assert_fails(storage.run(&[]), &[&storage.url, "not a database"]);
}

#[test]
fn a_password_reaches_neither_help_nor_errors() {
    let host = format!("127.0.0.1:{}", free_port());
    let urls = [
        format!("postgres://maze:hunter2@{host}/maze"),
        format!("POSTGRES://maze@{host}/maze?password=hunter2"),
        format!("postgres://maze@{host}/maze?password=a@hunter2"),
        format!("postgres://maze:a@/hunter2?x@{host}/maze"),
        format!("postgres://maze:hunter2@{host}/maze?sslmode=hunter2"),
        format!("postgres:/maze:hunter2@{host}/maze"),
        format!("mysql://maze:hunter2@{host}/maze"),
        "host=127.0.0.1 password=hunter2".into(),
    ];
    for url in urls {
        let storage = Storage { url, ..Storage::sqlite() };
        assert_fails(storage.run(&[]), &["error"]);
        assert!(!storage.run(&["--help"]).1.contains("hunter2"));
        assert_fails(Storage::sqlite().run(&["move", "--to", &storage.url]), &["error"]);
    }
}

#[test]
fn a_second_server_and_a_newer_schema_are_refused() {
    let mut server = Server::start();
    assert_fails(server.storage.run(&[]), &["another memory-maze", "Stop it"]);
    server.kill();
    server.storage.script("INSERT INTO migrations VALUES (99)");
    assert_fails(server.storage.run(&[]), &["schema version", "newer release"]);
    assert_fails(server.storage.run(&["player", "find", "a"]), &["schema version"]);
}

#[test]
fn a_missing_folder_is_made_and_an_unwritable_one_is_named_with_its_user() {
    let mut storage = Storage::sqlite();
    let folder = storage.folder.path().to_owned();
    storage.url = format!("sqlite://{}/not/yet/maze.db", folder.display());
    drop(Server::with(&storage, &[]));
    assert_eq!(fs::metadata(folder.join("not/yet/maze.db")).unwrap().mode() & 0o777, 0o600);

    let (locked, binary) = (folder.join("locked"), folder.join("memory-maze"));
    fs::create_dir(&locked).unwrap();
    assert!(run(Command::new("cp").arg(command().get_program()).arg(&binary)).0);
    for (path, mode) in [(&locked, 0o555), (&folder, 0o755)] {
        fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    }
    // Nothing is unwritable to root.
    let own = fs::metadata(&folder).unwrap().uid();
    let user = if own == 0 { 65534 } else { own };
    let name = run(Command::new("id").args(["-un", &user.to_string()])).1;
    let path = locked.join("maze.db").display().to_string();
    let attempt =
        run(Command::new(binary).args(["--listen", "127.0.0.1:0", "--database", &path]).uid(user));
    assert_fails(attempt, &[&path, &format!("user {}", name.trim()), "owner of its folder"]);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn as_process_1_it_stops_on_sigterm_and_its_games_resume() {
    let mut namespace = Command::new("unshare");
    namespace
        .args(["--map-root-user", "--pid", "--fork", "--kill-child"])
        .arg(command().get_program());
    let mut server = Server::launch(namespace, &Storage::new(), &[]);
    let mut players = duel(&server).await;
    play_turn(&mut players).await;
    let inner = run(Command::new("pgrep").args(["-P", &server.id().to_string()])).1;
    assert!(
        fs::read_to_string(format!("/proc/{}/status", inner.trim()))
            .unwrap()
            .contains("\t1\nNSpgid")
    );
    assert!(run(Command::new("kill").arg(inner.trim())).0);
    assert_eq!(closing(&mut players[0].socket).await.1, 1012);
    assert!(server.wait().success());
    server.restart();
    let mut players = [players[0].rejoin(&server).await, players[1].rejoin(&server).await];
    assert_eq!(play_turn(&mut players).await.turn, 2);
}

#[tokio::test]
async fn metrics_have_a_listener_of_their_own_and_logs_can_be_json() {
    let metrics = Api { address: format!("127.0.0.1:{}", free_port()) };
    let server = Server::with(&Storage::new(), &["--metrics-listen", &metrics.address]);
    let mut players = duel(&server).await;
    play_turn(&mut players).await;
    players[0].refusal(json!({"type": "claim"})).await;
    let reply = metrics.request("GET", "/metrics", &[], "").await.unwrap();
    let text = str::from_utf8(reply.body()).unwrap();
    let expected = [
        "maze_rooms 1\n",
        "maze_sockets 2\n",
        "maze_moves_total 1\n",
        "maze_move_seconds_count 1\n",
        "maze_commit_seconds_bucket{le=",
        "maze_refusals_total{code=\"not_allowed\"} 1\n",
    ];
    assert!(expected.iter().all(|line| text.contains(line)), "{text}");
    assert_eq!(server.request("GET", "/metrics", &[], "").await.unwrap().status(), 404);

    let (storage, mut logging) = (Storage::sqlite(), tokio::process::Command::from(command()));
    let log = storage.folder.path().join("log");
    logging.args(["--log-format", "JSON", "--listen", "127.0.0.1:0", "--database", &storage.url]);
    let _child =
        logging.stderr(fs::File::create(&log).unwrap()).kill_on_drop(true).spawn().unwrap();
    let whole = |text: &String| text.contains("kept") && text.ends_with('\n');
    let lines = eventually(async || fs::read_to_string(&log).ok().filter(whole)).await;
    assert!(lines.lines().all(|line| line.parse::<Value>().unwrap()["message"].is_string()));
}

#[tokio::test]
async fn postgres_over_tls_is_trusted_only_with_its_certificate() {
    let mut storage = Storage::postgres();
    let [certificate, key] = ["crt", "key"].map(|name| storage.folder.path().join(name));
    let mut openssl = Command::new("openssl");
    openssl.args("req -x509 -nodes -newkey rsa:2048 -subj /CN=test".split(' '));
    openssl.args([
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        "-addext",
        "basicConstraints=CA:FALSE",
    ]);
    assert!(run(openssl.arg("-out").arg(&certificate).arg("-keyout").arg(&key)).0);
    storage.postgres.as_ref().unwrap().use_certificate(&certificate, &key).unwrap();

    storage.url += "?sslmode=verify-full";
    assert_fails(storage.run(&[]), &["invalid peer certificate", "sslrootcert"]);
    storage.url += &format!("&sslrootcert={}", certificate.display());
    let server = Server::with(&storage, &[]);
    play_turn(&mut duel(&server).await).await;
    let sessions = "SELECT COUNT(*) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
        WHERE application_name = 'memory-maze' AND";
    assert!(
        storage.number(&format!("{sessions} ssl")) > 0
            && storage.number(&format!("{sessions} NOT ssl")) == 0
    );
}
