use std::collections::{BTreeSet, HashMap, VecDeque};

use memory_maze_game::{EdgeSet, Maze};
use memory_maze_protocol::{Cell, Edge, Step};
use proptest::prelude::*;
use sha2::{Digest, Sha256};

use crate::properties::seeded;

/// A plain search, to check the bit tricks against.
fn distances(walls: &BTreeSet<Edge>, start: Cell) -> HashMap<Cell, u32> {
    let (mut found, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(at) = queue.pop_front() {
        for to in Step::ALL.into_iter().filter_map(|step| at.neighbour(step, 7)) {
            if !walls.contains(&Edge::between(at, to)) && !found.contains_key(&to) {
                found.insert(to, found[&at] + 1);
                queue.push_back(to);
            }
        }
    }
    found
}

fn legal_route(walls: EdgeSet) -> Option<u32> {
    let walls: BTreeSet<_> = walls.iter().collect();
    let (left, right) = (distances(&walls, Cell(6, 0)), distances(&walls, Cell(6, 6)));
    let route = *left.get(&Cell(0, 6))?;
    (walls.len() == 32 && left.len() == 49 && route >= 14 && right[&Cell(0, 0)] == route)
        .then_some(route)
}

fn bits(seed: &str) -> String {
    let walls = Maze::from_seed(seed).walls();
    EdgeSet::ALL.iter().map(|edge| if walls.contains(edge) { '1' } else { '0' }).collect()
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn every_generated_maze_is_legal(seed in ".{1,64}") {
        let maze = Maze::from_seed(&seed);
        prop_assert_eq!(legal_route(maze.walls()), Some(maze.shortest_route()));
    }

    #[test]
    fn legality_agrees_with_a_plain_search(seed in "[a-z]{4}", from in 0..32usize, to in 0..52usize) {
        let walls = Maze::from_seed(&seed).walls();
        let (from, to) = (walls.iter().nth(from).unwrap(), (!walls).iter().nth(to).unwrap());
        let moved = walls & !EdgeSet::of(from) | EdgeSet::of(to);
        prop_assert_eq!(Maze::new(moved).map(|maze| maze.shortest_route()), legal_route(moved));
    }
}

#[test]
fn edges_come_in_ascending_order() {
    let edges: Vec<_> = EdgeSet::ALL.iter().collect();
    assert!(edges.len() == 84 && edges.is_sorted());
}

#[test]
fn a_seed_has_the_same_maze_for_ever() {
    assert_eq!(
        bits("lantern"),
        "001001001100000110100000110001010101110100010100101001100001000000011011001101001100"
    );
    assert_eq!(
        bits("迷路 7"),
        "000000100001010110000110000010111100110100010011100100011001000100100001110000010111"
    );
    let thousand: String = (0..1000).map(|number| bits(&number.to_string())).collect();
    assert_eq!(
        hex::encode(Sha256::digest(thousand)),
        "55770176d5b8cf8a107990966fcdacd80efb5953e9af8ed1d0da59294aa97d77"
    );
}

#[test]
fn mazes_are_distributed_like_those_of_plain_rejection() {
    const MAZES: usize = 3000;
    let mut edges: Vec<_> = EdgeSet::ALL.iter().map(EdgeSet::of).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let plain = std::iter::repeat_with(|| {
        (0..32).for_each(|place| edges.swap(place, random.usize(place..84)));
        Maze::new(edges[..32].iter().fold(EdgeSet::EMPTY, |walls, &edge| walls | edge))
    });
    let plain: Vec<_> = plain.flatten().take(MAZES).collect();
    let ours: Vec<_> =
        (0..MAZES).map(|number| Maze::from_seed(&format!("uniform {number}"))).collect();
    let share = |mazes: &[Maze], test: &dyn Fn(&Maze) -> bool| {
        mazes.iter().filter(|maze| test(maze)).count() as f64 / MAZES as f64
    };
    // Four standard deviations of the difference.
    let alike =
        |test: &dyn Fn(&Maze) -> bool| (share(&plain, test) - share(&ours, test)).abs() < 0.05;
    assert!(EdgeSet::ALL.iter().all(|edge| alike(&|maze| maze.walls().contains(edge))));
    assert!((share(&ours, &|maze| maze.shortest_route() == 14) - 0.825).abs() < 0.025);
}
