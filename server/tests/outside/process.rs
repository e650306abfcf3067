//! Runs the server as a process of its own.

use std::{
    fs,
    io::{BufRead, BufReader},
    ops::Deref,
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
};

use memory_maze_bench::Api;

pub use crate::storage::Storage;

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_memory-maze"));
    command.env_clear();
    command
}

/// Runs a program to its end, and returns whether it succeeded and all that it printed.
pub fn run(command: &mut Command) -> (bool, String) {
    let done = command.output().unwrap();
    (done.status.success(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

pub struct Server {
    api: Api,
    child: Child,
    flags: Vec<String>,
    log: PathBuf,
    pub storage: Storage,
}

impl Server {
    /// On a new database, with the limits off.
    pub fn start() -> Self {
        Self::with(&Storage::new(), &["--rate-limits", "off"])
    }

    pub fn with(storage: &Storage, flags: &[&str]) -> Self {
        Self::launch(command(), storage, flags)
    }

    pub fn launch(mut command: Command, storage: &Storage, flags: &[&str]) -> Self {
        let log = storage.folder.path().join(format!("{}.log", fastrand::u64(..)));
        command.env("MAZE_LISTEN", "127.0.0.1:0").args(["--database", &storage.url]).args(flags);
        let child = command.stdout(Stdio::piped()).stderr(fs::File::create(&log).unwrap()).spawn();
        let (api, flags) =
            (Api { address: String::new() }, flags.iter().map(|flag| flag.to_string()));
        let mut server = Self {
            api,
            child: child.unwrap(),
            flags: flags.collect(),
            log,
            storage: storage.clone(),
        };
        let mut line = String::new();
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address =
            line.split_once("http://").unwrap_or_else(|| panic!("no start: {}", server.log())).1;
        server.api.address = address.trim().into();
        server
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Stops the database's clock at noon on this day.
    pub fn pin_clock(&self, day: i64) {
        let noon = day * 86_400_000 + 43_200_000;
        self.storage.script(&format!(
            "DROP VIEW db_time; CREATE VIEW db_time AS SELECT CAST({noon} AS BIGINT) AS ms"
        ));
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn memory_kib(&self) -> u64 {
        run(Command::new("ps").args(["-o", "rss=", "-p", &self.id().to_string()]))
            .1
            .trim()
            .parse()
            .unwrap()
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("kill")
                .args([name, &self.child.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.wait();
    }

    /// `kill -9`, then a new process on a new port.
    pub fn restart(&mut self) {
        self.kill();
        *self =
            Self::with(&self.storage, &self.flags.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

impl Deref for Server {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        assert!(std::thread::panicking() || !self.log().contains("panicked"), "{}", self.log());
    }
}
