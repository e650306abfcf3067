import type { RatingChange, Reason } from "../protocol";
import { isolated, subject, type Who } from "./grammar";

const ratingChange = ({ before, after }: RatingChange): string =>
  `${after} (${after < before ? "−" : "+"}${Math.abs(after - before)})`;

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
  found: (walls: number): string => `${walls} found`,
  unfound: (walls: number): string => `${walls} never found`,
  shortest: (steps: number): string => `Shortest: ${steps} steps`,
  replay: "Replay",
  review: "Review",
  rating: (change: RatingChange): string => `Your rating: ${ratingChange(change)}.`,
  ratingChange,
  newOpponent: "Find another opponent",
  rematch: {
    ask: "Rematch",
    accept: "Accept rematch",
    asked: "Offer sent",
    offered: "Your opponent wants a rematch.",
    waiting: "Waiting for your opponent to accept…",
    gone: "Your opponent has left the room.",
    follow: "Stay to watch any rematch.",
  },
} as const;
