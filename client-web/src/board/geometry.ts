import type { Cell, Edge } from "../protocol";

/** A cell's side, in the SVG's own units. */
export const UNIT = 100;

export type Point = [x: number, y: number];

export function centre([row, column]: Cell): Point {
  return [(column + 0.5) * UNIT, (row + 0.5) * UNIT];
}

/** The point `share` of the way from one cell's centre to another's. */
export function between(from: Cell, to: Cell, share: number): Point {
  return centre([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
}

/** A `transform` that puts the origin at a cell's centre. */
export function at(cell: Cell): string {
  return `translate(${centre(cell)})`;
}

/** Path data through the centres of cells. */
export function through(cells: readonly Cell[]): string {
  return `M${cells.map(centre).join("L")}`;
}

/** Path data along the line that parts two cells. */
export function along([a, b]: Edge): string {
  return `M${b[1] * UNIT},${b[0] * UNIT}${a[0] === b[0] ? "v" : "h"}${UNIT}`;
}
