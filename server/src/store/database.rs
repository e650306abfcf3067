//! Which database to use, and bringing its schema up to date.

use std::{
    any::Any,
    fmt,
    path::{self, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    sql::{Sql, params},
    sqlite::{self, Sqlite},
};

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
}

impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> Result<Self> {
        let path = match url.trim().split_once("://") {
            Some((scheme, path)) if scheme.eq_ignore_ascii_case("sqlite") => path,
            Some(_) => bail!("--database takes sqlite://PATH, a bare path or postgres://…"),
            None => url.trim(),
        };
        ensure!(!path.is_empty(), "--database needs the path of a file");
        Ok(Self::Sqlite(path::absolute(path)?))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(formatter),
        }
    }
}

impl Database {
    pub fn in_data_folder() -> Result<Self> {
        let folders = directories::ProjectDirs::from("", "", "memory-maze")
            .context("this user has no home folder; say where to keep games with --database")?;
        Ok(Self::Sqlite(folders.data_local_dir().join("maze.db")))
    }

    /// Keeps other servers off the database until the result is dropped.
    pub fn lock(&self) -> Result<Box<dyn Any + Send + Sync>> {
        match self {
            Self::Sqlite(path) => Ok(Box::new(sqlite::lock(path)?)),
        }
    }

    pub fn connect(&self) -> Result<Box<dyn Sql>> {
        let connection = match self {
            Self::Sqlite(path) => Sqlite::connect(path).map(|db| Box::new(db) as Box<dyn Sql>),
        };
        connection.with_context(|| format!("cannot open the database {self}"))
    }

    pub fn migrate(&self) -> Result<()> {
        let scripts = match self {
            Self::Sqlite(_) => memory_maze_migrations::SQLITE,
        };
        let db = &mut *self.connect()?;
        db.begin()?;
        db.script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")?;
        let applied: u32 = db.scalar("SELECT COUNT(*) FROM migrations", &[])?.unwrap_or(0);
        let Some(missing) = scripts.get(applied as usize..) else {
            bail!(
                "{self} has schema version {applied}, but this memory-maze knows only up to {}. \
                 Run the newer release again, or restore a backup from before it",
                scripts.len()
            );
        };
        for (version, script) in (applied + 1..).zip(missing) {
            db.script(script).with_context(|| format!("migration {version} of {self} failed"))?;
            db.execute("INSERT INTO migrations (version) VALUES ($1)", params![version])?;
        }
        db.script("COMMIT")
    }
}
