//! A test's database.

use std::{env, sync::Arc};

use memory_maze_bench::Postgres;
use tempfile::TempDir;

use crate::process::{command, run};

/// It lasts as long as any clone of this.
#[derive(Clone)]
pub struct Storage {
    pub url: String,
    pub folder: Arc<TempDir>,
    pub postgres: Option<Arc<Postgres>>,
}

impl Storage {
    /// SQLite, unless `MAZE_TEST_DATABASE` is `postgres`.
    pub fn new() -> Self {
        let postgres = env::var("MAZE_TEST_DATABASE").is_ok_and(|kind| kind == "postgres");
        if postgres { Self::postgres() } else { Self::sqlite() }
    }

    pub fn sqlite() -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        Self { url: folder.path().join("maze.db").display().to_string(), folder, postgres: None }
    }

    pub fn postgres() -> Self {
        let postgres = Postgres::new().unwrap();
        Self { url: postgres.url(), postgres: Some(postgres.into()), ..Self::sqlite() }
    }

    pub fn number(&self, sql: &str) -> i64 {
        match &self.postgres {
            Some(postgres) => postgres.sql(sql).unwrap().parse().unwrap(),
            None => self.open().query_row(sql, [], |row| row.get(0)).unwrap(),
        }
    }

    pub fn script(&self, sql: &str) {
        match &self.postgres {
            Some(postgres) => drop(postgres.sql(sql).unwrap()),
            None => self.open().execute_batch(&format!("BEGIN IMMEDIATE; {sql}; COMMIT")).unwrap(),
        }
    }

    fn open(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(&self.url).unwrap()
    }

    /// Runs the binary on this database.
    pub fn run(&self, arguments: &[&str]) -> (bool, String) {
        run(command()
            .env("MAZE_LISTEN", "127.0.0.1:0")
            .env("MAZE_DATABASE", &self.url)
            .args(arguments))
    }
}
