//! The hard bot. It tries its best-looking plans in many mazes that fit what is known, playing each
//! game out to the end. That weighs what a wall would cost, what the opponent would learn and who
//! is ahead, without a rule for any of them.

use fastrand::Rng;

use super::{
    Belief,
    careful::{careful_cost, careful_move},
    outlook::{Outlook, plans},
    position::{Known, Position, Runner},
    route::Router,
};
use crate::{EdgeSet, Plan, View};

/// Games played out for one move of a duel, at full effort.
const PLAYOUTS: f32 = 4000.0;
/// Alone, games last longer and their scores say more.
const SOLO_PLAYOUTS: f32 = 1500.0;
const SAMPLES: f32 = 1400.0;
const CANDIDATES: usize = 8;
/// How many won playouts a plan must make up for each unit of price over the cheapest.
const TRUST_IN_PRICES: f32 = 2.0;
/// Double Chances are best kept until the goal is about this near in price.
const HOME_STRETCH: f32 = 20.0;
/// In a playout the bot follows cheapest routes, with each edge's price rounded to one of these.
const PRICES: [usize; 4] = [1, 2, 4, 7];
/// Puts a solo score on the scale of a winning chance.
pub const WORTH_OF_A_MOVE: f32 = 0.03;
const WORTH_OF_FINISHING: f32 = 6.0;
const LEAD_SCALE: f32 = 8.0;
const LONGEST_PLAYOUT: u32 = 300;

pub struct Thought {
    pub belief: Belief,
    position: Position,
    outlook: Outlook,
    /// The edges that each of `PRICES` but the first is for, while they are untested.
    priced: [EdgeSet; 3],
    playouts: usize,
}

impl Thought {
    pub fn new(view: &View, effort: f32, random: &mut Rng) -> Self {
        let playouts = (effort * view.opponent.map_or(SOLO_PLAYOUTS, |_| PLAYOUTS)) as usize;
        let belief = Belief::new(view, 50 + (effort * SAMPLES) as usize, random);
        let position = view.into();
        let outlook = Outlook::new(position, &belief);
        let mut priced = [EdgeSet::EMPTY; 3];
        for single in position.known.untested().singles() {
            let price = outlook.prices[single.bits().trailing_zeros() as usize];
            let above = |pair: &&[usize]| 2.0 * price > (pair[0] + pair[1]) as f32;
            priced[PRICES[1..].windows(2).filter(above).count()] |= single;
        }
        Self { belief, position, outlook, priced, playouts }
    }

    /// Halves the field round by round, so that the playouts go to the close calls.
    pub fn best(&self) -> Plan {
        let mut field = self.shortlist();
        let a_round = self.playouts / field.len().next_power_of_two().ilog2().max(1) as usize;
        let (mut router, mut mazes) = (Router::new(), self.belief.mazes.iter().cycle());
        loop {
            // Every plan meets the same mazes, so that luck cancels out.
            let trials = (a_round / field.len().max(1)).min(self.belief.mazes.len());
            for &maze in mazes.by_ref().take(if field.len() > 1 { trials } else { 0 }) {
                for (plan, score) in &mut field {
                    *score += self.play_out(&mut router, *plan, maze);
                }
            }
            field.sort_by(|a, b| b.1.total_cmp(&a.1));
            field.truncate(field.len().div_ceil(2));
            if field.len() <= 1 {
                return field.first().map(|(plan, _)| *plan).unwrap_or_default();
            }
        }
    }

    /// Each plan with the score that it starts from.
    fn shortlist(&self) -> Vec<(Plan, f32)> {
        let Position { known, me, .. } = self.position;
        let mut candidates = plans(known, me);
        candidates.sort_by(|a, b| self.outlook.price(a).total_cmp(&self.outlook.price(b)));
        let stretch = HOME_STRETCH + 5.0 * f32::from(me.double_chances.saturating_sub(1));
        let time_to_double = self.outlook.to_goal[usize::from(me.at)] < stretch;
        let mut field = Vec::new();
        for (rank, candidate) in candidates.iter().take(CANDIDATES).enumerate() {
            let price = self.outlook.price(candidate) - self.outlook.price(&candidates[0]);
            let entry =
                |plan, mistimed: bool| (plan, -TRUST_IN_PRICES * (price + f32::from(mistimed)));
            let may_double = me.double_chances > 0 && candidate.end != me.goal && rank < 2;
            if may_double {
                field.push(entry(self.outlook.doubled(candidate), !time_to_double));
            }
            field.push(entry(
                candidate.plan,
                may_double && time_to_double && candidate.tests.is_empty(),
            ));
        }
        field
    }

    /// What `plan` is worth in each maze of a belief.
    pub fn worths(&self, plan: Plan, belief: &Belief) -> Vec<f32> {
        let mut router = Router::new();
        belief.mazes.iter().map(|&maze| self.play_out(&mut router, plan, maze)).collect()
    }

    /// Against a careful opponent, near 1 for a clear win and near 0 for a clear loss: a close game
    /// could have gone either way, and saying so steadies the mean. Alone, less for each move made.
    fn play_out(&self, router: &mut Router, mut plan: Plan, maze: EdgeSet) -> f32 {
        let Position { mut known, mut me, mut opponent } = self.position;
        for moves in 0..LONGEST_PLAYOUT {
            if known.play(&mut me, plan, maze) {
                let Some(opponent) = opponent else { return -WORTH_OF_A_MOVE * moves as f32 };
                return worth_of_lead(router, known, opponent);
            }
            if let Some(opponent) = &mut opponent {
                let reply = careful_move(router, known, *opponent);
                if known.play(opponent, reply, maze) {
                    return 1.0 - worth_of_lead(router, known, me);
                }
            }
            plan = self.quick_move(router, known, me);
        }
        opponent.map_or(-WORTH_OF_A_MOVE * LONGEST_PLAYOUT as f32, |_| 0.5)
    }

    fn quick_move(&self, router: &mut Router, known: Known, me: Runner) -> Plan {
        let [cheap, middling, dear] = self.priced.map(|edges| edges & known.untested());
        router.route([known.explored, cheap, middling, dear], PRICES, me).steps.as_move(true)
    }
}

/// From how far the loser still had to go, from where it stood and after one more wall.
fn worth_of_lead(router: &mut Router, known: Known, loser: Runner) -> f32 {
    let mut cost = |at| careful_cost(router, known, Runner { at, ..loser });
    let lead =
        (cost(loser.at) + cost(loser.start)).saturating_sub(3 * usize::from(loser.double_chances));
    1.0 / (1.0 + (-(lead as f32 + WORTH_OF_FINISHING) / LEAD_SCALE).exp())
}
