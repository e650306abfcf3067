import type { Cell, Edge } from "../protocol";
import { EDGES, routesFrom } from "../reveal/solve";
import { hasEdge } from "./grid";

/** The cells entered on a shortest way through `gaps` alone, or null if there is none. */
export function routeThrough(gaps: readonly Edge[], from: Cell, to: Cell): Cell[] | null {
  const closed = EDGES.filter((edge) => !hasEdge(gaps, edge));
  return routesFrom(from, closed).get(String(to))?.slice(1) ?? null;
}
