import type { PastGame, Rating } from "../protocol";
import { count, isolated } from "./grammar";
import { room } from "./room";
import { solo } from "./solo";

export const quick = {
  title: "Play a stranger",
  looking: "Looking for an opponent…",
  alone: "Nobody else is waiting right now. Stay, and you are paired with the next to come.",
  others: (others: number): string =>
    `${count(others, "other player")} waiting. The search widens the longer you wait.`,
  rated: "This duel is rated, with 45 seconds a move.",
  botInstead: "Or play a bot",
  cancel: "Stop looking",
} as const;

export const leaders = {
  title: "Leaderboard",
  columns: ["Rank", "Player", "Games", "Rating"],
  empty: "Nobody has an established rating yet.",
  rule: "Ratings come from duels with strangers. It takes a dozen or more, and one in the last 30 days, to be listed.",
} as const;

export const account = {
  title: "My games",
  rating: (rating: Rating | null): string =>
    rating
      ? `Rating ${rating.points}${rating.established ? "" : " (provisional)"}, from ${count(rating.games, "game")}`
      : "No rating yet",
  none: "Your finished games will be listed here.",
  more: "Show older games",
  kind: ({ mode, settings, opponent, seats }: PastGame): string =>
    ({
      duel: `Duel with ${isolated(opponent || room.deletedPlayer)}`,
      practice: settings.daily === null ? "Practice" : "Daily maze",
      race: `Race of ${seats}`,
    })[mode],
  outcome: ({ mode, winner, seat, standing, rank }: PastGame): string => {
    if (mode === "duel") return winner === null ? "Abandoned" : winner === seat ? "Won" : "Lost";
    if (!standing?.finished) return "Did not escape";
    return mode === "race" ? `Placed ${rank}` : solo.score(standing);
  },
  when: ({ ended_at }: PastGame): string =>
    new Date(ended_at * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
  device: "Use another device",
  offer: "Get a code for another device",
  offered: (minutes: number): string =>
    `On the other device, open My games and enter this code within ${minutes} minutes. It works once, and whoever has it becomes you.`,
  redeemLabel: "Or enter a code from another device",
  redeem: "Use code",
  redeemWarning: "This browser then leaves its present name and games behind.",
  remove: "Delete my identity",
  removeDetail:
    "Your name, rating and list of games go for good, on every device. Your games stay in other people’s lists, without your name.",
  confirmRemove: "Yes, delete it",
} as const;
