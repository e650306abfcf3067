import type { Step } from "../protocol";
import { count } from "./grammar";

export const plan = {
  label: "Your plan",
  board: "Plan with the arrow keys, and walk with Enter",
  steps: { up: "up", down: "down", left: "left", right: "right" } satisfies Record<Step, string>,
  doubleChance: "Double Chance",
  undo: "Undo a step",
  walk: "Walk",
  more: (steps: number): string => `Pick ${count(steps, "square")}`,
  wait: "Not your turn",
  keys: [
    ["← ↑ ↓ →", "plan"],
    ["Enter", "walk"],
    ["⌫", "undo"],
    ["2", "Double Chance"],
  ],
} as const;
