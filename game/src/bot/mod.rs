//! Computer players. A bot's only knowledge of the maze is a `View`.

mod careful;

pub use self::careful::careful;
