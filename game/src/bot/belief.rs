//! The mazes that could be behind what is known.

use fastrand::Rng;

use crate::{
    EdgeSet, View,
    grid::ALL_CELLS,
    maze::{WALLS, flaws},
};

/// Swaps between two samples. It takes about four samples to reach an independent one.
const SWAPS_A_SAMPLE: usize = 32;
const WARM_UP_SAMPLES: usize = 8;
/// Each flaw makes a maze 2⁴ times less likely to be moved to.
const BITS_A_FLAW: u32 = 4;
/// Bounds the work if legal mazes are very hard to find.
const TRIES_A_SAMPLE: usize = 8;

/// Legal mazes that fit a view, each equally likely.
pub struct Belief {
    pub mazes: Vec<EdgeSet>,
}

impl Belief {
    /// A Metropolis walk that swaps one unknown wall with one unknown gap. It may pass through
    /// illegal mazes, which joins up legal ones that no single swap does, but keeps none of them.
    pub fn new(view: &View, samples: usize, random: &mut Rng) -> Self {
        let mut untested: Vec<_> = (!(view.walls | view.explored)).singles().collect();
        random.shuffle(&mut untested);
        let hidden = (WALLS.saturating_sub(view.walls.len()) as usize).min(untested.len());
        let (walls, gaps) = untested.split_at_mut(hidden);
        let mut maze = walls.iter().fold(view.walls, |maze, &wall| maze | wall);
        if walls.is_empty() || gaps.is_empty() {
            return Self { mazes: vec![maze] };
        }

        let (mut mazes, mut flawed) = (Vec::with_capacity(samples), flaws(maze));
        for round in 0..(samples + WARM_UP_SAMPLES) * TRIES_A_SAMPLE {
            for _ in 0..SWAPS_A_SAMPLE {
                let wall = &mut walls[random.usize(..hidden)];
                let gap = &mut gaps[random.usize(..gaps.len())];
                let swapped = maze & !*wall | *gap;
                let tolerated = flawed + random.u32(..).leading_zeros() / BITS_A_FLAW;
                // A walled-in cell is the commonest flaw, and the quickest to see.
                if (ALL_CELLS & !(!swapped).cells()).count_ones() <= tolerated
                    && let now_flawed = flaws(swapped)
                    && now_flawed <= tolerated
                {
                    (maze, flawed) = (swapped, now_flawed);
                    std::mem::swap(wall, gap);
                }
            }
            mazes.extend((flawed == 0 && round >= WARM_UP_SAMPLES).then_some(maze));
            if mazes.len() >= samples.max(1) {
                break;
            }
        }
        // A guess that is not quite legal is better than none.
        mazes.extend(mazes.is_empty().then_some(maze));
        // So that any run of them is a fair sample.
        random.shuffle(&mut mazes);
        Self { mazes }
    }

    /// The chance that at least one of `edges` is a wall.
    pub fn risk(&self, edges: EdgeSet) -> f32 {
        let hits = self.mazes.iter().filter(|&&maze| !(maze & edges).is_empty()).count();
        hits as f32 / self.mazes.len() as f32
    }
}
