import { beforeEach, expect, test, vi } from "vitest";
import { seenInRoom, witness } from "./witness";

const stored = vi.hoisted(() => new Map());
vi.mock("../app/storage", () => ({
  load: (name) => stored.get(name),
  save: (name, value) => stored.set(name, value),
}));

function room(round, commitment, others = {}) {
  const game = { round, commitment, history: [] };
  return { code: "KT79WD", mode: "duel", you: 0, result: null, game, ...others };
}

beforeEach(() => {
  stored.clear();
  vi.useFakeTimers();
});

test("the first commitment stays, and each round and each racer has their own", () => {
  const racer = (you, commitment) => room(3, commitment, { mode: "race", you });
  const rooms = [room(1, "a"), room(1, "b"), room(2, "c"), racer(0, "d"), racer(1, "e")];
  for (const each of rooms) witness(each);
  expect(rooms.map((each) => seenInRoom(each).commitment)).toEqual(["a", "a", "c", "d", "e"]);
});

test("only the latest twenty games are kept, and none until its code can be reused", () => {
  for (let round = 1; round <= 21; round++) witness(room(round, "a"));
  expect(seenInRoom(room(1))).toBeUndefined();
  expect(seenInRoom(room(2)).early).toBe(true);
  vi.advanceTimersByTime(28 * 24 * 60 * 60 * 1000);
  expect(seenInRoom(room(21))).toBeUndefined();
});
