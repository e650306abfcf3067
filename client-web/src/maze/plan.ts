import type { Cell, Edge, Pawn, Step } from "../protocol";
import { edgeBetween, hasEdge, neighbour, SIZE, STEPS, sameCell } from "./grid";

/** What a player has asked for. It may have become illegal since. */
export interface Draft {
  steps: Step[];
  doubleChance: boolean;
}

export interface PlannedStep {
  step: Step;
  from: Cell;
  to: Cell;
  /** Whether someone has already walked through this gap. */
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
}

export interface Knowledge {
  walls: readonly Edge[];
  explored: readonly Edge[];
}

export const EMPTY_DRAFT: Draft = { steps: [], doubleChance: false };

/** Follows a draft until it is full, reaches the goal, or meets the border or a known wall. */
export function planOf(draft: Draft, pawn: Pawn, known: Knowledge): Plan {
  const doubleChance = draft.doubleChance && pawn.double_chances > 0;
  const length = doubleChance ? 6 : 3;
  const steps: PlannedStep[] = [];
  for (let end = pawn.at; ; ) {
    const complete = steps.length === length || sameCell(end, pawn.goal);
    const options = complete ? [] : openSteps(end, known);
    const next = options.find(({ step }) => step === draft.steps[steps.length]);
    if (!next) return { steps, doubleChance, length, end, complete, options };
    steps.push(next);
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
