//! Which database to use, and bringing its schema up to date.

use std::{
    any::Any,
    fmt,
    path::{self, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    postgres::{self, Postgres},
    postgres_url::PostgresUrl,
    sql::{Sql, params},
    sqlite::{self, Sqlite},
};

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PostgresUrl>),
}

impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> Result<Self> {
        const FORMS: &str =
            "a database is sqlite://PATH, a bare path or postgres://USER:PASSWORD@HOST/NAME";
        let url = url.trim();
        let path = match url.split_once("://").map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
            Some((scheme, path)) if scheme == "sqlite" => path,
            Some((scheme, rest)) if scheme == "postgres" || scheme == "postgresql" => {
                return Ok(Self::Postgres(Box::new(format!("postgres://{rest}").parse()?)));
            }
            // Taken for a path, a mistyped URL would become a file's name, password and all.
            None if !(url.contains("password=") || url.contains(':') && url.contains('@')) => {
                url.strip_prefix("sqlite:").unwrap_or(url)
            }
            _ => bail!(FORMS),
        };
        ensure!(!path.is_empty(), FORMS);
        Ok(Self::Sqlite(path::absolute(path)?))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(formatter),
            Self::Postgres(url) => url.fmt(formatter),
        }
    }
}

impl Database {
    pub fn in_data_folder() -> Result<Self> {
        let folders = directories::ProjectDirs::from("", "", "memory-maze")
            .context("this user has no home folder; say where to keep games with --database")?;
        Ok(Self::Sqlite(folders.data_local_dir().join("maze.db")))
    }

    /// Keeps other servers off the database until the result is dropped; if `shared`, all but the
    /// other nodes of a cluster.
    pub fn lock(&self, shared: bool) -> Result<Box<dyn Any + Send + Sync>> {
        Ok(match self {
            Self::Sqlite(_) if shared => bail!("--advertise needs a postgres:// database"),
            Self::Sqlite(path) => Box::new(sqlite::lock(path)?),
            Self::Postgres(url) => Box::new(postgres::lock(url, shared)?),
        })
    }

    /// With `patient`, a query may take any time.
    pub fn connect(&self, patient: bool) -> Result<Box<dyn Sql>> {
        let connection: Result<Box<dyn Sql>> = match self {
            Self::Sqlite(path) => Sqlite::connect(path).map(|db| Box::new(db) as _),
            Self::Postgres(url) => Postgres::connect(url, patient).map(|db| Box::new(db) as _),
        };
        connection.with_context(|| format!("cannot open {self}"))
    }

    /// For a command that works beside a running server, and so must leave the schema alone.
    pub fn connect_beside_server(&self) -> Result<Box<dyn Sql>> {
        let mut db = self.connect(true)?;
        let missing = self.missing_migrations(&mut *db)?;
        ensure!(
            missing.is_empty(),
            "{self} is from an older release. Start the server on it first"
        );
        Ok(db)
    }

    fn missing_migrations(&self, db: &mut dyn Sql) -> Result<Vec<(u32, &'static str)>> {
        let scripts = match self {
            Self::Sqlite(_) => memory_maze_migrations::SQLITE,
            Self::Postgres(_) => memory_maze_migrations::POSTGRES,
        };
        let applied: u32 = db.scalar("SELECT COUNT(*) FROM migrations", &[])?.unwrap_or(0);
        let Some(missing) = scripts.get(applied as usize..) else {
            bail!(
                "{self} has schema version {applied}, but this memory-maze knows only up to {}. \
                 Run the newer release again, or restore a backup from before it",
                scripts.len()
            );
        };
        Ok((applied + 1..).zip(missing.iter().copied()).collect())
    }

    pub fn migrate(&self) -> Result<()> {
        let db = &mut *self.connect(true)?;
        db.begin()?;
        db.exclude_others("migrations")?;
        db.script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")
            .with_context(|| format!("cannot create tables in {self}. Make this user its owner"))?;
        for (version, script) in self.missing_migrations(db)? {
            db.script(script).with_context(|| format!("migration {version} of {self} failed"))?;
            db.execute("INSERT INTO migrations (version) VALUES ($1)", params![version])?;
        }
        db.script("COMMIT")
    }
}
