import type { Score } from "../protocol";
import { count } from "./grammar";
import { solo } from "./solo";

const date = (day: number): string =>
  new Date(day * 86_400_000).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });

export const daily = {
  title: "Daily maze",
  date,
  pitch: "Everyone gets the same maze today. Your first try is the one that counts.",
  play: "Play today’s maze",
  resume: "Continue your run",
  gaveUp: "You did not escape",
  beat: (others: number, all: number): string =>
    all === 0
      ? "Nobody else has played it yet."
      : `Fewer moves than ${others} of ${count(all, "other player")}.`,
  spread: "Players by moves",
  range: (from: number, to: number | null): string => (to === null ? `${from}+` : `${from}–${to}`),
  unfinished: "Gave up",
  you: "you",
  shareLabel: "Your result, with no spoilers",
  message: (day: number, score: Score | null): string =>
    `Memory Maze, ${date(day)}: ${score ? `escaped in ${solo.score(score)}` : "it beat me"}.`,
  seeRun: "See your run",
  again: "Play again, unscored",
  next: (seconds: number): string => {
    const minutes = Math.ceil(seconds / 60);
    return `Next maze in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`;
  },
} as const;
