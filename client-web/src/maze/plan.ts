import type { Cell, Edge, Pawn, Step } from "../protocol";
import { edgeBetween, hasEdge, neighbour, SIZE, STEPS, sameCell, stepsAlong } from "./grid";
import { routeThrough } from "./route";

/** What a player has asked for. It may have become illegal since. */
export interface Draft {
  steps: Step[];
  doubleChance: boolean;
  /** A cell to make for over explored ground once `steps` run out, however many moves it takes. */
  target?: Cell;
}

export interface PlannedStep {
  step: Step;
  from: Cell;
  to: Cell;
  /** Whether someone has walked through this gap, or will have earlier in the plan. */
  safe: boolean;
}

/** The part of a draft that the rules allow. */
export interface Plan {
  steps: PlannedStep[];
  doubleChance: boolean;
  /** How many steps a full move has. */
  length: number;
  /** Where the last step lands. */
  end: Cell;
  complete: boolean;
  /** The steps that could be added. */
  options: PlannedStep[];
  /** The cells of the route to the target that are left for later moves. */
  later: Cell[];
}

export interface Knowledge {
  walls: readonly Edge[];
  explored: readonly Edge[];
}

export const EMPTY_DRAFT: Draft = { steps: [], doubleChance: false };

/** The steps in a move without a Double Chance. */
export const MOVE = 3;

/** Follows a draft until it is full, reaches the goal, or meets the border or a known wall. */
export function planOf(draft: Draft, pawn: Pawn, known: Knowledge): Plan {
  const own = follow(draft, pawn, known);
  const route = draft.target && routeThrough(known.explored, own.end, draft.target);
  if (!route) return own;
  const steps = [...own.steps.map(({ step }) => step), ...stepsAlong([own.end, ...route])];
  const plan = follow({ ...draft, steps }, pawn, known);
  return { ...plan, later: route.slice(plan.steps.length - own.steps.length) };
}

function follow(draft: Draft, pawn: Pawn, { walls, explored }: Knowledge): Plan {
  const doubleChance = draft.doubleChance && pawn.double_chances > 0;
  const length = doubleChance ? 2 * MOVE : MOVE;
  const steps: PlannedStep[] = [];
  const crossed = [...explored];
  for (let end = pawn.at; ; ) {
    const complete = steps.length === length || sameCell(end, pawn.goal);
    const options = complete ? [] : openSteps(end, { walls, explored: crossed });
    const next = options.find(({ step }) => step === draft.steps[steps.length]);
    if (!next) return { steps, doubleChance, length, end, complete, options, later: [] };
    steps.push(next);
    crossed.push(edgeBetween(end, next.to));
    end = next.to;
  }
}

function openSteps(from: Cell, { walls, explored }: Knowledge): PlannedStep[] {
  return STEPS.flatMap((step) => {
    const to = neighbour(from, step, SIZE);
    if (!to) return [];
    const edge = edgeBetween(from, to);
    return hasEdge(walls, edge) ? [] : [{ step, from, to, safe: hasEdge(explored, edge) }];
  });
}
