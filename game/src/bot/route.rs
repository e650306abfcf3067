//! Cheapest routes, where every edge has one of a few whole prices.

use memory_maze_protocol::Step;

use super::position::{Runner, beyond};
use crate::{
    EdgeSet, Plan,
    plan::{DOUBLE_STEPS, STEPS},
};

/// Above every price, so that looking back by one never leaves the table.
const FREE: usize = 16;
const LEVELS: usize = 512;

/// Scratch space: for each cost, the cells that can reach the goal for that much or less.
pub struct Router([u64; LEVELS]);

/// The start of a cheapest route.
pub struct Route {
    /// Up to six steps if the first three are explored and a Double Chance is left; else three.
    pub steps: Plan,
    pub all_explored: bool,
}

impl Router {
    pub fn new() -> Self {
        Self([0; LEVELS])
    }

    #[inline(always)]
    pub fn cost<const N: usize>(
        &mut self,
        edges: [EdgeSet; N],
        prices: [usize; N],
        runner: Runner,
    ) -> usize {
        let (within, mut level) = (&mut self.0, FREE);
        within[FREE] = 1 << runner.goal;
        while within[level % LEVELS] >> runner.at & 1 == 0 && level < LEVELS - 1 {
            level += 1;
            let reached = |kind: usize| edges[kind].spread(within[(level - prices[kind]) % LEVELS]);
            within[level % LEVELS] = (0..N).map(reached).fold(0, |all, cells| all | cells);
        }
        level - FREE
    }

    /// `edges[0]` are the explored ones. Ties go to the earlier of `Step::ALL`.
    #[inline(always)]
    pub fn route<const N: usize>(
        &mut self,
        edges: [EdgeSet; N],
        prices: [usize; N],
        runner: Runner,
    ) -> Route {
        let mut level = FREE + self.cost(edges, prices, runner);
        let within = &self.0;
        let (mut route, mut at) = (Route { steps: Plan::default(), all_explored: true }, runner.at);
        let mut length = STEPS;
        while at != runner.goal && route.steps.len() < length {
            // A byte for each step, with a bit for each kind of edge that leads downhill that way.
            let mut downhill = 0u32;
            for kind in 0..N {
                let ((right, down), here) = (edges[kind].words(), 1u64 << at);
                let cheaper = within[(level - prices[kind]) % LEVELS];
                let ways =
                    [here >> 8 & down, here >> 1 & right, (here & down) << 8, (here & right) << 1];
                for (step, way) in ways.into_iter().enumerate() {
                    downhill |= u32::from(way & cheaper != 0) << (8 * step + kind);
                }
            }
            let first = downhill.trailing_zeros() as usize;
            let Some(&step) = Step::ALL.get(first / 8) else { break };
            route = Route {
                steps: route.steps.then(step),
                all_explored: route.all_explored && first.is_multiple_of(8),
            };
            (at, level) = (beyond(at, step), level - prices[first % 8 % N]);
            if route.steps.len() == STEPS && route.all_explored && runner.double_chances > 0 {
                length = DOUBLE_STEPS;
            }
        }
        route
    }
}
