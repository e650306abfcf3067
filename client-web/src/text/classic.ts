import type { Cell, Step } from "../protocol";
import { count, isolated, place } from "./grammar";
import { plan } from "./plan";

const seconds = (tenths: number): string => `${(tenths / 10).toFixed(1)} s`;

export const classic = {
  title: "Classic maze",
  pitch: "Take the blue circle to the gold diamond in as few steps as you can.",
  size: "Maze size",
  sizes: { 6: "Small, 6 × 6", 10: "Medium, 10 × 10", 14: "Large, 14 × 14" },
  breadcrumbs: "Leave breadcrumbs in visited cells",
  seed: "Seed",
  seedHelp: "The same size and seed always give the same maze.",
  blankSeed: "Type a seed: it needs at least one character that is not a space.",
  longSeed: (most: number): string => `A seed has at most ${most} characters.`,
  start: "Start maze",
  maze: "The maze. Move with the arrow keys or W, A, S and D, and pause with P.",
  picture: (size: number): string => `A maze of ${size} by ${size} cells.`,
  named: (size: number, seed: string): string => `${size} × ${size}, seed ${isolated(seed)}`,
  position: (at: Cell, open: Step[]): string =>
    `At ${place(at)}. Open: ${open.map((step) => plan.steps[step]).join(", ")}.`,
  move: (step: Step): string => `Move ${plan.steps[step]}`,
  phases: { playing: "Find the exit", paused: "Paused", found: "Exit found!", ended: "Run ended" },
  steps: "Your steps",
  shortest: "Shortest route",
  extra: "Extra steps",
  time: "Active time",
  withheld: "Finish to reveal",
  unavailable: "Unavailable",
  scoring: "Scoring…",
  seconds,
  kept: "The server is not answering. This run is kept, and is scored when it is back.",
  best: (steps: number, tenths: number): string =>
    `Local best: ${count(steps, "step")} in ${seconds(tenths)}.`,
  pause: "Pause",
  resume: "Resume",
  restart: "Restart",
  end: "End run",
  replay: "Replay same seed",
  newSeed: "New seed",
  change: "Change setup",
  share: "Share",
  link: "Link to this maze",
} as const;
