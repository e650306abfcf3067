//! Computer players, and the review of finished games. A bot knows nothing but a `View`.

mod belief;
mod careful;
mod easy;
mod hard;
mod outlook;
mod position;
mod review;
mod route;

use fastrand::Rng;
use memory_maze_protocol::BotLevel;

pub use self::{
    belief::Belief,
    careful::careful,
    review::{GameRecord, par, review},
};
use crate::{Plan, View};

/// `effort`, up to 1, is the share of its usual thinking that the hard bot may do.
pub fn choose(level: BotLevel, view: &View, effort: f32, random: &mut Rng) -> Plan {
    match level {
        BotLevel::Easy => easy::easy(view, random),
        BotLevel::Medium => careful(view),
        BotLevel::Hard => hard::Thought::new(view, effort, random).best(),
    }
}
