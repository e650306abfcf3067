import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { edgeBetween, hasEdge, legsOf } from "../maze/grid";
import { afterTurn } from "../maze/history";
import { sighted } from "./sighting";
import { EDGES, routesFrom, shortestRoute } from "./solve";
import { commitmentTo, failedChecks } from "./verify";

const pawns = [
  { at: [6, 0], start: [6, 0], goal: [0, 6], double_chances: 2 },
  { at: [6, 6], start: [6, 6], goal: [0, 0], double_chances: 2 },
];
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function legalMaze(seed) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  for (;;) {
    const pool = [...EDGES];
    const walls = Array.from({ length: 32 }, () => pool.splice(random() % pool.length, 1)[0]);
    if (routesFrom([0, 0], walls).size < 49) continue;
    const [first, second] = pawns.map((pawn) => shortestRoute(pawn, walls).length - 1);
    if (first === second && first >= 14) return { walls, shortest_route: first };
  }
}

/** Two players head for their flags round the known walls, and the third turn runs out. */
function honestDuel(seed) {
  const first_seat = seed % 2;
  const result = { ...legalMaze(seed), first_seat, nonce: sha256(`${seed}`), reason: "goal" };
  let game = { pawns, walls: [], explored: [], history: [], commitment: commitmentTo(result) };
  for (let turn = 0; result.winner === undefined; turn++) {
    const seat = (first_seat + turn) % 2;
    const { at, start, goal, double_chances } = game.pawns[seat];
    const double_chance = double_chances > 0 && turn > 5;
    const plan = shortestRoute({ start: at, goal }, game.walls).slice(0, double_chance ? 7 : 4);
    const gaps = legsOf(plan).map((leg) => edgeBetween(...leg));
    const blocked = gaps.findIndex((gap) => hasEdge(result.walls, gap));
    const wall = gaps[blocked] ?? null;
    const walked = plan.slice(1, wall ? blocked + 1 : undefined);
    const move = {
      type: "moved",
      seat,
      walked,
      wall,
      double_chance,
      at: wall ? start : plan.at(-1),
    };
    game = afterTurn(game, "duel", turn === 2 ? { type: "timed_out", seat } : move);
    if (`${game.pawns[seat].at}` === `${goal}`) result.winner = seat;
  }
  return { mode: "duel", game, result };
}

const bump = ({ history }) => history.find(({ wall, walked }) => wall && walked.length > 0);
const stroll = ({ history }) => history.find(({ wall, walked }) => !wall && walked?.length === 3);

const set = Object.assign;

const LIES = {
  "another nonce": ["commitment", (_, end) => set(end, { nonce: "0" })],
  "another coin flip": ["commitment", (_, end) => set(end, { first_seat: 1 - end.first_seat })],
  "a wall too few": ["maze", (_, { walls }) => walls.pop()],
  "a wall listed twice": ["maze", (_, { walls }) => walls.fill(walls[0], 0, 2)],
  "a wrong route length": ["maze", (_, end) => end.shortest_route++],
  "a wall that is not there": ["moves", (game) => set(bump(game), { wall: game.explored[0] })],
  "a wall walked through": ["moves", (game, { walls }) => walls.push(game.explored[0])],
  "a pawn not sent home": ["moves", (game) => set(bump(game), { at: [3, 3] })],
  "a jump": ["moves", (game) => stroll(game).walked.copyWithin(1, 2)],
  "a short move": ["moves", (game) => set(stroll(game), { double_chance: true })],
  "a third Double Chance": [
    "moves",
    (game) =>
      set(
        game.history.findLast(({ wall }) => wall),
        { double_chance: true },
      ),
  ],
  "two turns running": ["moves", (game) => game.history.splice(2, 1)],
  "the wrong winner": ["moves", (_, end) => set(end, { winner: 1 - end.winner })],
};

test("the fingerprint is the protocol's", () => {
  const result = {
    nonce: "ab",
    first_seat: 1,
    walls: [
      [
        [0, 0],
        [1, 0],
      ],
      [
        [6, 5],
        [6, 6],
      ],
    ],
  };
  expect(commitmentTo(result)).toBe(sha256(`ab:1:01${"0".repeat(81)}1`));
});

describe.each([1, 2, 3, 4])("in duel %i", (seed) => {
  const honest = honestDuel(seed);
  const seen = sighted(undefined, honest.game, false);

  test("the truth passes", () => expect(failedChecks(honest, seen)).toEqual([]));

  test.each(Object.entries(LIES))("%s fails", (_, [check, lie]) => {
    const told = structuredClone(honest);
    lie(told.game, told.result);
    expect(failedChecks(told, undefined)).toContain(check);
  });

  test("a different game fails only against what was seen", () => {
    const other = honestDuel(seed + 4);
    expect(failedChecks(other, undefined)).toEqual([]);
    expect(failedChecks(other, sighted(seen, other.game, true))).toEqual(["commitment", "moves"]);
  });
});
