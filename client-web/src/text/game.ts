import type { Cell, Edge, Step } from "../protocol";
import { count, isolated, place, subject, type Who } from "./grammar";
import { plan } from "./plan";

const wallAt = ([a, b]: Edge): string => `${a[0] === b[0] ? "right of" : "below"} ${place(a)}`;

export const game = {
  title: "Game",
  yourTurn: "Your turn",
  turnOf: (name: string): string => `${isolated(name)} is planning`,
  waitingFor: (name: string): string => `${isolated(name)} is away`,
  tab: (timeLeft: string | null, app: string): string => `${timeLeft ?? "●"} Your turn · ${app}`,
  coinFlip: (who: Who): string => `${subject(who)} won the coin flip.`,
  walked: (who: Who, steps: number): string =>
    `${subject(who)} walked ${count(steps, "step")} safely.`,
  hitWall: (who: Who): string => `${subject(who)} hit a wall and went home.`,
  timedOut: (who: Who): string => `${subject(who)} ran out of time.`,
  interrupted: "The server was interrupted; the clock restarts.",
  clock: "Time left",
  lowTime: (seconds: number): string => `Under ${count(seconds, "second")} left.`,
  wins: (wins: number): string => count(wins, "win"),
  doubleChances: (left: number): string => `${count(left, "Double Chance")} left`,
  wallsFound: (found: number, all: number): string => `${found} of ${all} walls found`,
  wallCount: (found: number, all: number): string => `${found}/${all} walls`,
  knownWalls: "Known walls",
  wallAt,
  stepsTaken: (steps: Step[]): string =>
    `Went ${steps.map((step) => plan.steps[step]).join(", ")}.`,
  moveEnded: (wall: Edge | null, at: Cell): string =>
    wall ? `Wall ${wallAt(wall)}. Back to ${place(at)}.` : `Now at ${place(at)}.`,
  showExplored: "Show explored paths",
  paths: "Paths",
  mute: "Mute",
  board: "The maze.",
  pawnAt: (name: string, at: Cell, goal: Cell): string =>
    `${isolated(name)} is at ${place(at)}, heading for ${place(goal)}.`,
  moves: "Moves",
  noTime: "Out of time",
  wall: "wall",
  safe: "no wall",
  resign: "Resign",
  confirmResign: "Yes, resign",
  keepPlaying: "Keep playing",
  claim: "Claim the win",
  away: "Opponent away.",
  claimLater: "You can claim if it lasts.",
  claimIn: (seconds: number): string => `Claim the win in ${seconds} s.`,
  claimable: "They have stopped playing.",
} as const;
