//! The yardstick for bots.

use memory_maze_protocol::{Cell, Step};

use crate::{
    Plan, View,
    grid::{bit, crossing},
    plan::{DOUBLE_STEPS, STEPS},
};

const UNTESTED_COST: usize = 3;

/// Follows the cheapest route, where an explored gap costs 1 and an untested edge 3, and spends a
/// Double Chance when more than three steps remain and all that it covers are explored.
pub fn careful(view: &View) -> Plan {
    let route = cheapest_route(view);
    let first =
        |steps| route.iter().take(steps).fold(Plan::default(), |plan, &step| plan.then(step));
    let mut leap = first(DOUBLE_STEPS);
    leap.double_chance = true;
    let safe = leap.crossings(view.me.at).all(|(edge, _)| view.explored.contains(edge));
    if safe && route.len() > STEPS && view.me.double_chances > 0 { leap } else { first(STEPS) }
}

fn cheapest_route(view: &View) -> Vec<Step> {
    let untested = !(view.walls | view.explored);
    // `within[cost]` holds the cells that can reach the goal for that cost or less.
    let mut within = vec![bit(view.me.goal)];
    let back =
        |within: &[u64], cost: usize, by: usize| cost.checked_sub(by).map_or(0, |at| within[at]);
    while within[within.len() - 1] & bit(view.me.at) == 0 && within.len() < 49 * UNTESTED_COST {
        let cost = within.len();
        within.push(
            view.explored.spread(back(&within, cost, 1))
                | untested.spread(back(&within, cost, UNTESTED_COST)),
        );
    }
    let downhill = |at: Cell, cost: usize| {
        Step::ALL.into_iter().find_map(|step| {
            let (edge, to) = crossing(at, step).filter(|&(edge, _)| !view.walls.contains(edge))?;
            let price = if view.explored.contains(edge) { 1 } else { UNTESTED_COST };
            (back(&within, cost, price) & bit(to) != 0).then(|| (step, to, cost - price))
        })
    };
    let (mut route, mut at, mut cost) = (Vec::new(), view.me.at, within.len() - 1);
    while let Some((step, to, left)) = downhill(at, cost) {
        route.push(step);
        (at, cost) = (to, left);
    }
    route
}
