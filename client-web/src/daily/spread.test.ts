import { expect, test } from "vitest";
import { barsOf } from "./spread";

test("every player falls in one bar, however wide the scores range", () => {
  const spread = [null, 9, 10, 14, 700].map((moves, index) => ({ moves, players: 2 ** index }));
  const bars = barsOf(spread, 14).filter(({ players }) => players > 0);
  expect(bars).toEqual([
    { from: 5, to: 9, players: 2, own: false },
    { from: 10, to: 14, players: 12, own: true },
    { from: 60, to: null, players: 16, own: false },
    { from: null, to: null, players: 1, own: false },
  ]);
  expect(barsOf(spread.slice(0, 1), null)).toEqual([
    { from: null, to: null, players: 1, own: true },
  ]);
});
