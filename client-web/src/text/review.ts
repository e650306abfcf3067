import type { Advice, ReviewedMove, Verdict } from "../protocol";
import { plan } from "./plan";

const amount = (value: number, duel: boolean): string =>
  duel
    ? `${Math.max(1, Math.round(Math.abs(value)))} points of winning chance`
    : `${Math.abs(value).toFixed(1)} moves`;

const steps = ({ steps, double_chance }: Advice): string =>
  `${steps.map((step) => plan.steps[step]).join(", ")}${double_chance ? ", with a Double Chance" : ""}`;

export const review = {
  ask: "Review this game",
  hide: "Hide the review",
  working: "The engine is going through the game…",
  heat: "Numbers are each edge’s chance of being a wall, in percent, as it stood before this move.",
  graph: "Expected moves to go",
  keyMoves: "Moves that mattered most",
  keyMove: (turn: number): string => `Move ${turn}`,
  verdicts: {
    bad_choice: "Bad choice",
    bad_luck: "Bad luck",
    good_luck: "Good luck",
  } satisfies Record<Verdict, string>,
  risk: (percent: number): string =>
    percent ? `This plan had a ${percent}% chance of hitting a wall.` : "This plan was safe.",
  agreed: "The engine would have done the same.",
  preferred: (advice: Advice): string =>
    `The engine preferred ${steps(advice)} (${advice.risk_percent}% risk), drawn in green.`,
  choice: ({ choice }: ReviewedMove, duel: boolean): string =>
    choice < 0 ? `The choice cost about ${amount(choice, duel)}.` : "",
  luck: ({ luck }: ReviewedMove, duel: boolean): string =>
    Math.abs(luck) < (duel ? 5 : 1)
      ? ""
      : `${luck < 0 ? "Bad luck cost" : "Good luck gained"} ${amount(luck, duel)}.`,
} as const;
