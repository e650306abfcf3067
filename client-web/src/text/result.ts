import type { Reason } from "../protocol";
import { isolated, subject, type Who } from "./grammar";

export const result = {
  won: (who: Who): string => (who === null ? "You win!" : `${isolated(who)} wins`),
  noWinner: "Game over",
  reason: (reason: Reason, winner: Who, loser: Who): string =>
    ({
      goal: `${subject(winner)} reached the flag.`,
      resigned: `${subject(loser)} resigned.`,
      left: `${subject(loser)} left the game.`,
      abandoned: "The game was abandoned.",
      time_limit: "Time ran out.",
    })[reason],
  shortestRoute: (steps: number): string => `The shortest route was ${steps} steps.`,
  found: (walls: number): string => `${walls} found`,
  unfound: (walls: number): string => `${walls} never found`,
} as const;
