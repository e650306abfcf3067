import type { Cell } from "../protocol";
import { count, isolated, place, subject, type Who } from "./grammar";

export const game = {
  title: "Game",
  yourTurn: "Your turn",
  turnOf: (name: string): string => `${isolated(name)} is planning`,
  waiting: "Waiting for the others",
  coinFlip: (who: Who): string => `${subject(who)} won the coin flip.`,
  walked: (who: Who, steps: number): string =>
    `${subject(who)} walked ${count(steps, "step")} safely.`,
  hitWall: (who: Who): string => `${subject(who)} hit a wall and went home.`,
  timedOut: (who: Who): string => `${subject(who)} ran out of time.`,
  interrupted: "The server was interrupted; the clock restarts.",
  clock: "Time left",
  doubleChances: (left: number): string => `${count(left, "Double Chance")} left`,
  wallsFound: (found: number, all: number): string => `${found} of ${all} walls found`,
  board: "The maze.",
  pawnAt: (name: string, at: Cell, goal: Cell): string =>
    `${isolated(name)} is at ${place(at)}, heading for ${place(goal)}.`,
  moves: "Moves",
  noTime: "Out of time",
  wall: "wall",
  resign: "Resign",
  confirmResign: "Yes, resign",
  keepPlaying: "Keep playing",
  claim: "Claim the win",
  claimIn: (seconds: number): string => `You can claim the win in ${seconds} s`,
} as const;
