//! A first judgement of a position: a price for each edge, and the plans that look cheapest.

use memory_maze_protocol::Step;

use super::{
    Belief,
    position::{Known, Position, Runner, Square, beyond, edge, edge_index},
};
use crate::{
    EdgeSet, Plan,
    plan::{DOUBLE_STEPS, STEPS},
};

// An untested edge costs a step, plus these weights on being untested, on its chance of being a
// wall, and on how seldom a shortest route uses it.
const UNTESTED: f32 = 0.5;
const RISK: f32 = 1.5;
const DETOUR: f32 = 1.5;
const ROUTES_TRACED: usize = 200;
const CLOSED: f32 = 1e9;

/// Three steps, or fewer to the goal.
pub struct Candidate {
    pub plan: Plan,
    pub end: Square,
    /// The untested edges that it crosses, in order.
    pub tests: Vec<usize>,
}

/// Every plan without a Double Chance, but only one of those that come to the same thing.
pub fn plans(known: Known, runner: Runner) -> Vec<Candidate> {
    let mut plans = vec![Candidate { plan: Plan::default(), end: runner.at, tests: Vec::new() }];
    for _ in 0..STEPS {
        let (arrived, going) = plans.into_iter().partition(|plan| plan.end == runner.goal);
        plans = arrived;
        for Candidate { plan, end: at, tests } in going {
            for step in
                Step::ALL.into_iter().filter(|&step| !(edge(at, step) & !known.walls).is_empty())
            {
                let (crossed, end, mut tests) =
                    (edge_index(at, step), beyond(at, step), tests.clone());
                if (edge(at, step) & known.explored).is_empty() && !tests.contains(&crossed) {
                    tests.push(crossed);
                }
                if !plans.iter().any(|other| other.end == end && other.tests == tests) {
                    plans.push(Candidate { plan: plan.then(step), end, tests });
                }
            }
        }
    }
    plans
}

pub struct Outlook {
    /// By `edge_index`.
    pub prices: [f32; 128],
    /// For each square, the price of the cheapest way to the goal.
    pub to_goal: [f32; 64],
    goal: Square,
}

impl Outlook {
    pub fn new(Position { known, me, .. }: Position, belief: &Belief) -> Self {
        let routes: Vec<_> = belief
            .mazes
            .iter()
            .take(ROUTES_TRACED)
            .map(|&maze| on_shortest_routes(!maze, me))
            .collect();
        let routes = Belief { mazes: routes };
        let mut prices = [CLOSED; 128];
        for single in (!known.walls).singles() {
            let doubt = || {
                let (open, useful) = (1.0 - belief.risk(single), routes.risk(single));
                UNTESTED - RISK * open.max(0.002).ln() - DETOUR * (useful + 0.1).min(1.0).ln()
            };
            let untested = (single & known.explored).is_empty();
            prices[single.bits().trailing_zeros() as usize] =
                1.0 + if untested { doubt() } else { 0.0 };
        }

        let mut outlook = Self { prices, to_goal: [CLOSED; 64], goal: me.goal };
        outlook.to_goal[usize::from(me.goal)] = 0.0;
        let mut settled = false;
        while !std::mem::replace(&mut settled, true) {
            for at in 0..64 {
                let (_, price) = outlook.cheapest_step(at);
                if price < outlook.to_goal[usize::from(at)] {
                    (outlook.to_goal[usize::from(at)], settled) = (price, false);
                }
            }
        }
        outlook
    }

    fn cheapest_step(&self, at: Square) -> (Step, f32) {
        let price =
            |step| self.prices[edge_index(at, step)] + self.to_goal[usize::from(beyond(at, step))];
        let priced = Step::ALL.map(|step| (step, price(step)));
        priced.into_iter().fold(priced[0], |best, next| if next.1 < best.1 { next } else { best })
    }

    /// Of the whole way to the goal that begins with this plan.
    pub fn price(&self, Candidate { plan, end, tests }: &Candidate) -> f32 {
        let doubts: f32 = tests.iter().map(|&crossed| self.prices[crossed] - 1.0).sum();
        plan.len() as f32 + doubts + self.to_goal[usize::from(*end)]
    }

    /// The same plan with a Double Chance, going on by the cheapest way.
    pub fn doubled(&self, candidate: &Candidate) -> Plan {
        let (mut plan, mut at) = (candidate.plan, candidate.end);
        while plan.len() < DOUBLE_STEPS && at != self.goal {
            let (step, _) = self.cheapest_step(at);
            (plan, at) = (plan.then(step), beyond(at, step));
        }
        plan.as_move(true)
    }
}

/// The gaps that lie on some shortest way from the runner's start to its goal.
fn on_shortest_routes(gaps: EdgeSet, runner: Runner) -> EdgeSet {
    let mut within = vec![1u64 << runner.start];
    while within[within.len() - 1] >> runner.goal & 1 == 0 && within.len() < 49 {
        within.push(gaps.spread(within[within.len() - 1]));
    }
    let (mut edges, mut later) = (EdgeSet::EMPTY, 1u64 << runner.goal);
    for &cells in within.iter().rev().skip(1) {
        let earlier = gaps.spread(later) & cells;
        let joining = |shift: u32| later & earlier >> shift | earlier & later >> shift;
        edges |= EdgeSet::from_words(joining(1), joining(8)) & gaps;
        later = earlier;
    }
    edges
}
