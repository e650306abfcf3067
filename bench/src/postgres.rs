//! A throwaway PostgreSQL server, from the programs that `pg_config` points to.

use std::{
    fs,
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: TempDir,
    programs: PathBuf,
    /// PostgreSQL refuses to run as root.
    user: Option<u32>,
    pub port: u16,
}

/// A port below the range that outgoing connections take theirs from.
pub fn free_port() -> u16 {
    let ports = std::iter::repeat_with(|| fastrand::u16(10_000..32_000));
    ports.take(1000).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap_or(0)
}

fn output(command: &mut Command) -> Result<String> {
    let done = command
        .output()
        .with_context(|| format!("cannot run {command:?}; is PostgreSQL installed?"))?;
    ensure!(done.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&done.stderr));
    Ok(String::from_utf8(done.stdout)?.trim().into())
}

impl Postgres {
    pub fn new() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let user = (fs::metadata(&folder)?.uid() == 0).then_some(NOBODY);
        chown(&folder, user, None)?;
        let programs = output(Command::new("pg_config").arg("--bindir"))?.into();
        let server = Self { folder, programs, user, port: free_port() };
        server.run(
            "initdb",
            &["--no-sync", "--auth=trust", "--username=maze", "--locale=C", "-EUTF8"],
        )?;
        server.start()?;
        Ok(server)
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Result<String> {
        let mut command = Command::new(self.programs.join(program));
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env("PGDATA", self.folder.path().join("data"));
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        output(&mut command)
    }

    pub fn url(&self) -> String {
        format!("postgres://maze@127.0.0.1:{}/postgres", self.port)
    }

    pub fn pid(&self) -> Result<u32> {
        let file = fs::read_to_string(self.folder.path().join("data/postmaster.pid"))?;
        Ok(file.lines().next().unwrap_or_default().parse()?)
    }

    pub fn start(&self) -> Result<()> {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]).map(drop)
    }

    /// As in a crash, with no checkpoint and no goodbye.
    pub fn stop(&self) -> Result<()> {
        self.run("pg_ctl", &["stop", "--wait", "--mode=immediate"]).map(drop)
    }

    pub fn sql(&self, sql: &str) -> Result<String> {
        self.run("psql", &["--no-psqlrc", "-Atq", "-d", &self.url(), "-c", sql])
    }

    /// Restarts it with TLS, using these files.
    pub fn use_certificate(&self, certificate: &Path, key: &Path) -> Result<()> {
        for (file, name) in [(certificate, "server.crt"), (key, "server.key")] {
            let copy = self.folder.path().join("data").join(name);
            fs::copy(file, &copy)?;
            chown(copy, self.user, None)?;
        }
        self.sql("ALTER SYSTEM SET ssl = on")?;
        self.stop()?;
        self.start()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
