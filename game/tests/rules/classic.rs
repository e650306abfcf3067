use std::collections::{HashMap, VecDeque};

use memory_maze_game::Classic;
use memory_maze_protocol::{Cell, Edge, ErrorCode, Step};

/// By breadth-first search, which the maze itself does not use.
fn routes(maze: &Classic) -> HashMap<Cell, Vec<Step>> {
    let layout = maze.layout();
    let mut routes = HashMap::from([(Cell(0, 0), Vec::new())]);
    let mut queue = VecDeque::from([Cell(0, 0)]);
    while let Some(at) = queue.pop_front() {
        for step in Step::ALL {
            let Some(to) = at.neighbour(step, layout.size) else { continue };
            if !layout.walls.contains(&Edge::between(at, to)) && !routes.contains_key(&to) {
                routes.insert(to, [&routes[&at][..], &[step]].concat());
                queue.push_back(to);
            }
        }
    }
    routes
}

#[test]
fn known_seeds_keep_their_routes() {
    let known = [
        (6, "maze-1", 18),
        (6, " maze-1\t", 18),
        (10, "maze-1", 42),
        (14, "maze-1", 58),
        (6, "Maze-1", 26),
        (14, "迷路 7", 132),
    ];
    for (size, seed, shortest) in known {
        let maze = Classic::new(size.into(), seed).unwrap();
        let score = maze.score(&routes(&maze)[&Cell(size - 1, size - 1)]).unwrap();
        assert_eq!((score.shortest_route, score.extra_steps), (shortest, 0), "{size} {seed}");
    }
}

#[test]
fn every_maze_is_a_tree_in_which_any_wandering_costs_an_even_number_of_steps() {
    let mut random = fastrand::Rng::with_seed(1);
    for (seed, size) in (0..60).zip([6u8, 10, 14].into_iter().cycle()) {
        let maze = Classic::new(size.into(), &seed.to_string()).unwrap();
        let (walls, routes, side) = (maze.layout().walls, routes(&maze), usize::from(size));
        assert_eq!((routes.len(), walls.len()), (side * side, (side - 1) * (side - 1)));

        let (exit, mut at, mut steps) = (Cell(size - 1, size - 1), Cell(0, 0), Vec::new());
        while at != exit {
            let step = Step::ALL[random.usize(..4)];
            let open = |to: &Cell| !walls.contains(&Edge::between(at, *to));
            if let Some(to) = at.neighbour(step, size).filter(open) {
                at = to;
                steps.push(step);
            }
        }
        let score = maze.score(&steps).unwrap();
        assert_eq!(score.shortest_route as usize, routes[&exit].len());
        assert_eq!(
            (score.steps - score.shortest_route, score.extra_steps % 2),
            (score.extra_steps, 0)
        );
    }
}

#[test]
fn a_detour_counts_both_ways_and_a_false_run_is_refused() {
    let maze = Classic::new(6, "maze-1").unwrap();
    let route = &routes(&maze)[&Cell(5, 5)][..];
    let score = maze.score(&[&[Step::Right, Step::Left], route].concat()).unwrap();
    assert_eq!((score.steps, score.extra_steps), (20, 2));

    let through_walls = [[Step::Down; 5], [Step::Right; 5]].concat();
    for steps in [&[][..], &route[..17], &[&[Step::Up], route].concat(), &through_walls] {
        assert_eq!(maze.score(steps).unwrap_err().code, ErrorCode::InvalidValue);
    }
    for (size, seed) in [(7, "a"), (-6, "a"), (6, "  "), (6, &"迷".repeat(65))] {
        assert!(Classic::new(size, seed).is_err());
    }
    assert!(Classic::new(6, &"迷".repeat(64)).is_ok());
}
