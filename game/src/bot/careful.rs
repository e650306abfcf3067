//! The medium bot, and the yardstick for the others.

use super::{
    position::{Known, Position, Runner},
    route::Router,
};
use crate::{Plan, View};

const PRICES: [usize; 2] = [1, 3];

/// Follows the cheapest route, where an explored gap costs 1 and an untested edge 3, and spends a
/// Double Chance when more than three steps remain and all that it covers are explored.
pub fn careful(view: &View) -> Plan {
    let Position { known, me, .. } = view.into();
    careful_move(&mut Router::new(), known, me)
}

pub(super) fn careful_move(router: &mut Router, known: Known, runner: Runner) -> Plan {
    let route = router.route([known.explored, known.untested()], PRICES, runner);
    route.steps.as_move(route.all_explored)
}

pub(super) fn careful_cost(router: &mut Router, known: Known, runner: Runner) -> usize {
    router.cost([known.explored, known.untested()], PRICES, runner)
}
