//! Finding, renaming and removing players.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Subcommand;
use memory_maze_game::PlayerId;

use crate::{
    name::Name,
    store::{Database, moderation},
};

#[derive(Subcommand)]
pub enum Action {
    /// List the ids of up to 50 players whose name holds this text, the newest first
    Find { text: String },
    /// Give a player another name
    Rename { id: PlayerId, name: String },
    /// Delete a player. Their games stay, without their name
    Remove { id: PlayerId },
}

pub fn run(action: Action, database: &Database) -> Result<()> {
    let db = &mut *database.connect_beside_server()?;
    let (id, name) = match action {
        Action::Rename { id, name } => (id, Some(Name::new(&name)?)),
        Action::Remove { id } => (id, None),
        Action::Find { text } => {
            let found = moderation::find(db, &text)?;
            ensure!(!found.is_empty(), "no player's name holds {text:?}");
            // Escaped, so that a name cannot rearrange the terminal.
            let lines: String =
                found.iter().map(|(id, name)| format!("{id}  {name:?}\n")).collect();
            return Ok(io::stdout().write_all(lines.as_bytes())?);
        }
    };
    db.in_transaction(|db| {
        let found = moderation::rule(db, id, name.as_ref())?;
        ensure!(found, "no player has the id {id}. Look for it with `player find`");
        Ok(())
    })?;
    println!("{} {id}", if name.is_some() { "Renamed" } else { "Removed" });
    Ok(())
}
