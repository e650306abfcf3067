import type { Cell, Edge } from "../protocol";
import { sameCell } from "./grid";

/** The cells entered on a shortest way through `gaps` alone, or null if there is none. */
export function routeThrough(gaps: readonly Edge[], from: Cell, to: Cell): Cell[] | null {
  const reached = new Map([[String(from), { cell: from, route: [] as Cell[] }]]);
  // A Map's iterator also visits what is added on the way, which makes it the queue.
  for (const { cell, route } of reached.values()) {
    if (sameCell(cell, to)) return route;
    for (const [a, b] of gaps) {
      const next = sameCell(a, cell) ? b : sameCell(b, cell) ? a : null;
      if (next && !reached.has(String(next))) {
        reached.set(String(next), { cell: next, route: [...route, next] });
      }
    }
  }
  return null;
}
