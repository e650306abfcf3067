import type { Cell, Edge, Step } from "../protocol";

/** The side of the hidden maze, and how many walls it has. */
export const SIZE = 7;
export const WALLS = 32;

const OFFSETS: Record<Step, Cell> = { up: [-1, 0], left: [0, -1], down: [1, 0], right: [0, 1] };

export const STEPS = Object.keys(OFFSETS) as Step[];

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function allCells(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size]);
}

/** The cell one step away, unless that is off the board. */
export function neighbour(cell: Cell, step: Step, size: number): Cell | null {
  const to: Cell = [cell[0] + OFFSETS[step][0], cell[1] + OFFSETS[step][1]];
  return to.every((index) => index >= 0 && index < size) ? to : null;
}

/** The step between two cells, if they are side by side. */
export function stepBetween(from: Cell, to: Cell): Step | undefined {
  return STEPS.find((step) => sameCell(OFFSETS[step], [to[0] - from[0], to[1] - from[1]]));
}

export function edgeBetween(a: Cell, b: Cell): Edge {
  return (a[0] - b[0] || a[1] - b[1]) < 0 ? [a, b] : [b, a];
}

export function hasEdge(edges: readonly Edge[], [a, b]: Edge): boolean {
  return edges.some((edge) => sameCell(edge[0], a) && sameCell(edge[1], b));
}

/** Each cell of a path with the one after it. */
export function legsOf(path: readonly Cell[]): [Cell, Cell][] {
  return path.slice(1).map((to, i) => [path[i] as Cell, to]);
}

export function stepsAlong(path: readonly Cell[]): Step[] {
  return legsOf(path).flatMap((leg) => stepBetween(...leg) ?? []);
}
