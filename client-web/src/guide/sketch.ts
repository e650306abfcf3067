import { edgeBetween, legsOf } from "../maze/grid";
import type { Cell, Edge } from "../protocol";

/** Cells written as row and column digits: "60 50". */
export const cells = (list: string): Cell[] =>
  list.split(" ").map((cell) => [Number(cell[0]), Number(cell[1])]);

/** The edges that these paths cross. */
export const edges = (...paths: string[]): Edge[] =>
  paths.flatMap((path) => legsOf(cells(path)).map((leg) => edgeBetween(...leg)));
