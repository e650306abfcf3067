import { edgeBetween, hasEdge, neighbour, STEPS, sameCell } from "../maze/grid";
import type { Cell, ClassicMaze, Step } from "../protocol";

export const ENTRANCE: Cell = [0, 0];

export interface Run {
  maze: ClassicMaze;
  breadcrumbs: boolean;
  phase: "playing" | "paused" | "found" | "ended";
  /** Every cell stood on, in order, from the entrance. */
  path: Cell[];
  /** Active time before `since`. */
  bankedMs: number;
  /** When play last began, on `performance.now()`. */
  since: number;
}

export function begin(maze: ClassicMaze, breadcrumbs: boolean, now: number): Run {
  return { maze, breadcrumbs, phase: "playing", path: [ENTRANCE], bankedMs: 0, since: now };
}

export const exitOf = ({ size }: ClassicMaze): Cell => [size - 1, size - 1];

export const positionOf = ({ path }: Run): Cell => path.at(-1) ?? ENTRANCE;

export const isOver = ({ phase }: Run): boolean => phase === "found" || phase === "ended";

function activeMs(run: Run, now: number): number {
  return run.bankedMs + (run.phase === "playing" ? now - run.since : 0);
}

export function activeTenths(run: Run, now: number): number {
  return Math.floor(activeMs(run, now) / 100);
}

function beyond(run: Run, step: Step): Cell | null {
  const at = positionOf(run);
  const to = neighbour(at, step, run.maze.size);
  return to && !hasEdge(run.maze.walls, edgeBetween(at, to)) ? to : null;
}

export function openSteps(run: Run): Step[] {
  return STEPS.filter((step) => beyond(run, step));
}

/** A run that is over stays as it is. */
export function inPhase(run: Run, phase: Run["phase"], now: number): Run {
  return isOver(run) ? run : { ...run, phase, bankedMs: activeMs(run, now), since: now };
}

/** A blocked attempt changes nothing. */
export function afterStep(run: Run, step: Step, now: number): Run {
  const to = run.phase === "playing" && beyond(run, step);
  if (!to) return run;
  const moved = { ...run, path: [...run.path, to] };
  return sameCell(to, exitOf(run.maze)) ? inPhase(moved, "found", now) : moved;
}
