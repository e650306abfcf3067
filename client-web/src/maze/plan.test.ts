import { expect, test } from "vitest";
import { planOf } from "./plan";

const pawn = { at: [6, 0], start: [6, 0], goal: [0, 6], double_chances: 2 };
const plan = (steps, { doubleChance = false, walls = [], explored = [], ...changes } = {}) =>
  planOf({ steps: steps.split(" "), doubleChance }, { ...pawn, ...changes }, { walls, explored });
const names = (steps) => steps.map(({ step }) => step).join(" ");
const aboveStart = [
  [5, 0],
  [6, 0],
];

test("a plan has three steps, or six with a Double Chance that is still there", () => {
  const seven = "up up up right right right up";
  expect(plan("up up")).toMatchObject({ complete: false, end: [4, 0] });
  expect(plan(seven)).toMatchObject({ complete: true, end: [3, 0], options: [] });
  expect(plan(seven, { doubleChance: true })).toMatchObject({ complete: true, end: [3, 3] });
  expect(plan(seven, { doubleChance: true, double_chances: 0 })).toMatchObject({
    doubleChance: false,
    end: [3, 0],
  });
});

test("a plan ends early on the player's own goal only", () => {
  expect(plan("right down down", { at: [0, 5] })).toMatchObject({ complete: true, end: [0, 6] });
  expect(plan("up", { at: [1, 0] })).toMatchObject({ complete: false, end: [0, 0] });
});

test("a plan stops at the border and at a known wall, from either side", () => {
  expect(names(plan("up left up").steps)).toBe("up");
  expect(names(plan("up", { walls: [aboveStart] }).options)).toBe("right");
  expect(names(plan("down", { walls: [aboveStart], at: [5, 0] }).options)).toBe("up right");
});

test("a step is safe through an explored gap in either direction", () => {
  const { steps } = plan("up down right", { explored: [aboveStart] });
  expect(steps.map(({ safe }) => safe)).toEqual([true, true, false]);
});
