import type { Plan, PlannedStep } from "../maze/plan";
import type { Step } from "../protocol";
import { count, place } from "./grammar";

const steps: Record<Step, string> = { up: "up", down: "down", left: "left", right: "right" };

/** The plan read aloud, and the ways on from its end. */
function spoken(plan: Plan, paths: boolean): string {
  const list = (planned: PlannedStep[]): string =>
    planned
      .map(({ step, safe }) => steps[step] + (paths ? (safe ? " (safe)" : " (untested)") : ""))
      .join(", ");
  const target = plan.later.at(-1);
  return [
    plan.doubleChance && "Double Chance.",
    plan.steps.length
      ? `Plan: ${list(plan.steps)}, to ${place(plan.end)}.`
      : `You are at ${place(plan.end)}.`,
    target && `Then on to ${place(target)}.`,
    plan.complete ? "Ready to walk." : `You can go ${list(plan.options)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const plan = {
  label: "Your plan",
  board: "Plan with the arrow keys, and walk with Enter",
  steps,
  spoken,
  doubleChance: "Double Chance",
  undo: "Undo a step",
  clear: "Clear the plan",
  offers: { bounce: "Bounce", headBack: "Head back" },
  offerHelp: {
    bounce: "Spend the spare steps going back and forth",
    headBack: "Return to where the wall stopped you",
  },
  notes: {
    border: "That is the edge of the board.",
    wall: "A known wall is in the way.",
    full: "Your move is full. Walk it, or undo a step.",
    far: "No explored path leads there.",
    notNext: "Pick a square next to your last one.",
    cut: "A wall was just found across your plan.",
    safeDouble: "A Double Chance stays on known ground.",
  },
  walk: "Walk",
  more: (steps: number): string => `Pick ${count(steps, "square")}`,
  wait: "Not your turn",
  keys: [
    ["← ↑ ↓ →", "plan"],
    ["Enter", "walk"],
    ["⌫", "undo"],
    ["Esc", "clear"],
    ["Space", "bounce or head back"],
    ["2", "Double Chance"],
  ],
} as const;
