import type { Cell, Moved, Pawn, Step } from "../protocol";
import { neighbour, SIZE, sameCell, stepBetween } from "./grid";
import { type Draft, type Knowledge, MOVE, type Plan, planOf } from "./plan";
import { routeThrough } from "./route";

/** A draft and all that it is judged against. With explored paths off, `known` has none. */
export interface Drafting {
  draft: Draft;
  pawn: Pawn;
  known: Knowledge;
}

/** Why an edit was refused. */
export type Snag = "border" | "wall" | "full" | "far";

export type Edit = (drafting: Drafting) => Draft | Snag;

const planFor = ({ draft, pawn, known }: Drafting, change: Partial<Draft> = {}): Plan =>
  planOf({ ...draft, ...change }, pawn, known);

const stepsOf = (plan: Plan): Step[] => plan.steps.map(({ step }) => step);

/** Once a player changes a route's steps by hand, they are no longer following it. */
const byHand = ({ doubleChance }: Plan, steps: Step[]): Draft => ({ steps, doubleChance });

export function addStep(drafting: Drafting, step: Step): Draft | Snag {
  const plan = planFor(drafting);
  if (plan.complete) return "full";
  if (!neighbour(plan.end, step, SIZE)) return "border";
  if (!plan.options.some((option) => option.step === step)) return "wall";
  return byHand(plan, [...stepsOf(plan), step]);
}

/** Steps straight toward `cell`, as far as the move allows. */
export function addLine(drafting: Drafting, cell: Cell): Draft | Snag {
  const { end, complete } = planFor(drafting);
  if (sameCell(end, cell)) return drafting.draft;
  if (complete) return "full";
  const step = stepBetween([0, 0], [Math.sign(cell[0] - end[0]), Math.sign(cell[1] - end[1])]);
  const draft = step ? addStep(drafting, step) : "far";
  if (typeof draft === "string") return draft;
  const further = addLine({ ...drafting, draft }, cell);
  return further === "full" ? draft : further;
}

/** A tap: a step to a neighbour, a route over explored ground, or a straight line. */
export function pickCell(drafting: Drafting, cell: Cell): Draft | Snag {
  const { draft, pawn, known } = drafting;
  const plan = planFor(drafting);
  const option = plan.options.find(({ to }) => sameCell(to, cell));
  if (option) return addStep(drafting, option.step);
  if (!draft.target && sameCell(cell, plan.end)) return draft;
  if (sameCell(cell, pawn.at)) return byHand(plan, []);
  // One tap too many must not replace what was planned.
  if (!draft.target && plan.complete && stepBetween(plan.end, cell)) return "full";

  const own = planFor(drafting, { target: undefined });
  if (!own.complete && routeThrough(known.explored, own.end, cell)) {
    return { ...byHand(plan, stepsOf(own)), target: cell };
  }
  if (routeThrough(known.explored, pawn.at, cell)) return { ...byHand(plan, []), target: cell };
  // A route that fills the move gives way to a step off it.
  return addLine(
    draft.target && plan.complete ? { ...drafting, draft: byHand(plan, []) } : drafting,
    cell,
  );
}

/** A drag from the pawn draws the move afresh; from anywhere else it carries on. */
export function beginDrag(drafting: Drafting, cell: Cell): Draft | Snag {
  if (sameCell(cell, drafting.pawn.at)) return byHand(planFor(drafting), []);
  return pickCell(drafting, cell);
}

export function undo(drafting: Drafting): Draft {
  const plan = planFor(drafting);
  return byHand(plan, stepsOf(plan).slice(0, -1));
}

export function toggleDoubleChance(drafting: Drafting): Draft {
  const own = planFor(drafting, { target: undefined });
  const steps = stepsOf(own).slice(0, own.doubleChance ? MOVE : undefined);
  return { ...drafting.draft, steps, doubleChance: !own.doubleChance };
}

/** Spends the spare steps going back and forth through the last gap, which risks nothing more. */
export function bounce(drafting: Drafting): Draft | null {
  const plan = planFor(drafting);
  const last = plan.steps.at(-1);
  const back = last && stepBetween(last.to, last.from);
  if (!back || plan.complete) return null;
  const spare = Array.from({ length: plan.length - plan.steps.length }, (_, index) =>
    index % 2 ? last.step : back,
  );
  return byHand(plan, [...stepsOf(plan), ...spare]);
}

/** A route back to `cell`, for a player who has planned nothing yet. */
export function headBack(drafting: Drafting, cell: Cell): Draft | null {
  const plan = planFor(drafting);
  const route = routeThrough(drafting.known.explored, drafting.pawn.at, cell);
  return route?.length && !plan.steps.length ? { ...byHand(plan, []), target: cell } : null;
}

/** Whether a Double Chance would carry this draft further, and all on explored ground. */
export function isSafeToDouble(drafting: Drafting): boolean {
  const { complete, steps } = planFor(drafting, { doubleChance: true });
  const further = steps.length > planFor(drafting).steps.length;
  return further && complete && steps.every(({ safe }) => safe);
}

/** What is left of a draft after the player's own moves: a target that they have yet to reach. */
export function carryOver({ target }: Draft, moves: readonly Moved[]): Draft {
  const reached = target && moves.some(({ walked }) => walked.some((at) => sameCell(at, target)));
  return { steps: [], doubleChance: false, target: reached ? undefined : target };
}
