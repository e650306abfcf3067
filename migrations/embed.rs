//! The schema, one script for each version. A released script never changes.

pub const SQLITE: &[&str] = &[include_str!("sqlite/0001_initial.sql")];
pub const POSTGRES: &[&str] = &[include_str!("postgres/0001_initial.sql")];
