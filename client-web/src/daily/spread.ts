import type { Tally } from "../protocol";

const WIDTH = 5;
const BARS = 12;

export interface Bar {
  /** Null for those who gave up. */
  from: number | null;
  /** Null for the last range, which has no end. */
  to: number | null;
  players: number;
  own: boolean;
}

/** The day's scores in ranges of five moves, then those who gave up. */
export function barsOf(spread: Tally[], own: number | null): Bar[] {
  const scores = spread.flatMap(({ moves }) => moves ?? []);
  const first = Math.floor(Math.min(...scores) / WIDTH);
  const needed = scores.length ? Math.floor(Math.max(...scores) / WIDTH) - first + 1 : 0;
  const ranges = Array.from({ length: Math.min(needed, BARS) }, (_, index) => {
    const from = (first + index) * WIDTH;
    return { from, to: index === BARS - 1 ? null : from + WIDTH - 1 };
  });
  return [...ranges, { from: null, to: null }].map(({ from, to }) => {
    const holds = (moves: number | null): boolean =>
      from === null || moves === null ? from === moves : moves >= from && moves <= (to ?? moves);
    return { from, to, players: playersWho(spread, holds), own: holds(own) };
  });
}

export function playersWho(spread: Tally[], scored: (moves: number | null) => boolean): number {
  return spread.reduce((sum, { moves, players }) => sum + (scored(moves) ? players : 0), 0);
}
