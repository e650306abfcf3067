import { expect, test } from "vitest";
import { walksOf } from "../maze/history";
import { fold } from "./fold";

const cells = (list) => list.split(" ").map((cell) => [...cell].map(Number));
const pawn = (start, goal) => ({ at: start, start, goal, double_chances: 2 });
const clock = { remaining_ms: 45_000, running: true, interrupted: false };
const turn = (number, seat) => ({ number, seat, remaining_ms: 45_000 });
const game = {
  round: 1,
  turn: turn(1, 1),
  pawns: [pawn([6, 0], [0, 6]), pawn([6, 6], [0, 0])],
  walls: [],
  explored: [],
  history: [],
  clock,
};
const state = { type: "state", seq: 1, mode: "duel", phase: "playing", game, result: null };
const moved = (path, changes) => {
  const walked = cells(path);
  const rest = { wall: null, double_chance: false, next: turn(2, 0), ...changes };
  return { type: "moved", seq: 2, turn: 1, seat: 1, walked, at: walked.at(-1), ...rest };
};

/** Each message arrives at the time of its index. */
const after = (...messages) => messages.reduce(fold, null);

test("a move walks the pawn, explores each gap once and restarts the clock", () => {
  const room = after(state, moved("56 66 65"));
  expect(room.game.pawns.map(({ at }) => at)).toEqual(cells("60 65"));
  expect(room.game.explored).toEqual([cells("56 66"), cells("65 66")]);
  expect(room).toMatchObject({ seq: 2, clockAt: 1, rosterAt: 0, game: { turn: turn(2, 0) } });
  expect(game.history).toEqual([]);
});

test("a wall is revealed, keeps the gaps before it and still spends the Double Chance", () => {
  const wall = cells("36 46");
  const room = after(state, moved("56 46", { wall, at: [6, 6], double_chance: true }));
  expect(room.game.pawns[1]).toMatchObject({ at: [6, 6], double_chances: 1 });
  expect(room.game).toMatchObject({ walls: [wall], explored: [cells("56 66"), cells("46 56")] });
});

test("each walk starts where that pawn last stood, which is home after a wall", () => {
  const room = after(
    state,
    moved("56 46 36"),
    { type: "timed_out", seq: 3, turn: 2, seat: 0, next: turn(3, 1) },
    moved("35", { wall: cells("34 35"), at: [6, 6] }),
    moved("65 64 63"),
  );
  expect(walksOf(room.game, "duel").map(({ path }) => path)).toEqual(
    ["66 56 46 36", "60", "36 35", "66 65 64 63"].map(cells),
  );
});

test("in a race, any seat's move is the one pawn's", () => {
  const race = { ...state, mode: "race", game: { ...game, pawns: game.pawns.slice(0, 1) } };
  expect(after(race, moved("50 40 30", { seat: 7 })).game.pawns[0].at).toEqual([3, 0]);
});

test("the end stops the turn and the clock, and a new game clears the result", () => {
  const ended = { type: "ended", seq: 2, result: { winner: 0, standings: [] } };
  expect(after(state, ended)).toMatchObject({ phase: "ended", game: { turn: null, clock: null } });
  expect(after(state, ended, { type: "started", seq: 3, game })).toMatchObject({
    phase: "playing",
    result: null,
    game,
    clockAt: 2,
  });
});

test("messages before the first state, and unknown ones, change nothing", () => {
  expect(after(moved("56 46 36"))).toBeNull();
  const room = after(state);
  expect(fold(room, { type: "fireworks" }, 9)).toBe(room);
});
