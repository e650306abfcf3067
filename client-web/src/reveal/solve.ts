import { allCells, edgeBetween, hasEdge, neighbour, SIZE, STEPS } from "../maze/grid";
import type { Cell, Edge, Pawn } from "../protocol";

/** The 84 inner edges, in ascending order. */
export const EDGES: readonly Edge[] = allCells(SIZE).flatMap((cell) =>
  (["right", "down"] as const).flatMap((step): Edge[] => {
    const next = neighbour(cell, step, SIZE);
    return next ? [[cell, next]] : [];
  }),
);

/** A shortest route to each cell that can be reached, keyed by the cell as text. */
export function routesFrom(start: Cell, walls: readonly Edge[]): Map<string, Cell[]> {
  const routes = new Map([[String(start), [start]]]);
  // A Map's iterator reaches entries added on the way, which makes it the queue too.
  for (const route of routes.values()) {
    const from = route.at(-1) ?? start;
    for (const step of STEPS) {
      const to = neighbour(from, step, SIZE);
      if (!to || routes.has(String(to)) || hasEdge(walls, edgeBetween(from, to))) continue;
      routes.set(String(to), [...route, to]);
    }
  }
  return routes;
}

/** The cells from start to goal, both included; none if the goal is walled off. */
export function shortestRoute(
  { start, goal }: Pick<Pawn, "start" | "goal">,
  walls: readonly Edge[],
): Cell[] {
  return routesFrom(start, walls).get(String(goal)) ?? [];
}
