//! The easy bot, which makes a beginner's mistakes.

use fastrand::Rng;

use super::{outlook::plans, position::Position, route::Router};
use crate::{Plan, View};

/// Tuned so that it loses about four duels in five to the careful player.
const ABSENT_MINDED: f32 = 0.185;
const RASH: f32 = 0.15;

/// Heads straight for the goal without preferring known ground, spends its Double Chances on the
/// unknown, and now and then wanders off.
pub fn easy(view: &View, random: &mut Rng) -> Plan {
    let Position { known, me, .. } = view.into();
    if random.f32() < ABSENT_MINDED
        && let Some(aimless) = random.choice(plans(known, me))
    {
        return aimless.plan;
    }
    let route = Router::new().route([!known.walls], [1], me);
    route.steps.as_move(random.f32() < RASH)
}
