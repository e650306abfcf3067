import { expect, test } from "vitest";
import * as edits from "./draft";
import { allCells, edgeBetween, hasEdge, legsOf, STEPS, sameCell } from "./grid";
import { EMPTY_DRAFT, planOf } from "./plan";

const cell = (digits) => [...digits].map(Number);
const cells = (list) => list.split(" ").map(cell);
const edges = (...paths) =>
  paths.flatMap((path) => legsOf(cells(path)).map((leg) => edgeBetween(...leg)));

const pawn = { at: [6, 0], start: [6, 0], goal: [0, 6], double_chances: 2 };
const known = { walls: edges("50 40"), explored: edges("60 50 51 41 40 30 31 32", "51 52") };
const start = { draft: EMPTY_DRAFT, pawn, known };

const tap = (digits) => (now) => edits.pickCell(now, cell(digits));
const key = (step) => (now) => edits.addStep(now, step);
const after = (from, ...changes) =>
  changes.reduce((now, change) => ({ pawn: now.pawn, known: now.known, draft: change(now) }), from);
const planned = (now) => planOf(now.draft, now.pawn, now.known);
const route = (...args) =>
  planned(after(...args))
    .steps.map(({ to }) => to.join(""))
    .join(" ");

test("a refused step names its cause", () => {
  expect(after(start, key("left")).draft).toBe("border");
  expect(after(start, key("up"), key("up")).draft).toBe("wall");
  expect(after(start, tap("50"), tap("51"), tap("41"), tap("40")).draft).toBe("full");
  expect(after(start, tap("33")).draft).toBe("far");
});

test("a distant explored cell is reached by explored gaps alone, over several moves", () => {
  const routed = after(start, tap("32"));
  expect(route(routed)).toBe("50 51 41");
  expect(planned(routed).later).toEqual(cells("40 30 31 32"));

  const draft = edits.carryOver(routed.draft, [{ walked: cells("50 51 41") }]);
  expect(route({ ...start, draft, pawn: { ...pawn, at: [4, 1] } })).toBe("40 30 31");
  expect(edits.carryOver(draft, [{ walked: cells("32 33") }])).toEqual(EMPTY_DRAFT);
});

test("a route takes a short cut as soon as somebody explores it", () => {
  const explored = [...known.explored, ...edges("52 42 32")];
  expect(route({ ...after(start, tap("32")), known: { ...known, explored } })).toBe("50 51 52");
});

test("a route gives way to another, to a step off it, to undo and to a tap on the pawn", () => {
  expect(route(start, tap("32"), tap("52"))).toBe("50 51 52");
  expect(route(start, tap("32"), tap("61"))).toBe("61");
  expect(route(start, tap("51"), tap("61"))).toBe("50 51 61");
  expect(route(start, tap("32"), edits.undo)).toBe("50 51");
  expect(route(start, tap("32"), tap("60"))).toBe("");
});

test("a tap or a quick drag along a line fills in the steps between", () => {
  expect(route(start, tap("62"))).toBe("61 62");
  expect(route(start, (now) => edits.addLine(now, cell("65")))).toBe("61 62 63");
  expect(route(start, key("up"), (now) => edits.beginDrag(now, pawn.at), tap("61"))).toBe("61");
});

test("a bounce fills the spare steps and risks no new gap", () => {
  expect(route(start, key("right"), edits.bounce)).toBe("61 60 61");
  expect(route(start, tap("51"), edits.toggleDoubleChance, edits.bounce)).toBe("50 51 50 51 50 51");
  const { steps } = planned(after(start, key("right"), edits.bounce));
  expect(steps.map(({ safe }) => safe)).toEqual([false, true, true]);
  expect(edits.bounce(start)).toBeNull();
  expect(edits.bounce(after(start, tap("32")))).toBeNull();
});

test("a Double Chance is advised only when it is left, goes further and is all explored", () => {
  const far = after(start, tap("31"));
  expect(edits.isSafeToDouble(far)).toBe(true);
  expect(edits.isSafeToDouble(after(far, edits.toggleDoubleChance))).toBe(false);
  expect(edits.isSafeToDouble({ ...far, pawn: { ...pawn, double_chances: 0 } })).toBe(false);
  expect(edits.isSafeToDouble(after(start, tap("30")))).toBe(false);
  expect(
    edits.isSafeToDouble(after({ ...start, pawn: { ...pawn, goal: [4, 0] } }, tap("40"))),
  ).toBe(true);
});

test("no run of edits plans a step through a known wall, or one that does not join up", () => {
  let seed = 1;
  const any = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  let now = start;
  for (let round = 0; round < 1000; round++) {
    const change = any([
      key(any(STEPS)),
      tap(any(allCells(7)).join("")),
      tap(any(known.explored.flat()).join("")),
      edits.undo,
      edits.bounce,
      edits.toggleDoubleChance,
    ]);
    const draft = change(now);
    if (draft?.steps) now = { ...now, draft };
    const { steps, length } = planned(now);
    expect(steps.length).toBeLessThanOrEqual(length);
    expect(steps.length).toBeGreaterThanOrEqual(now.draft.steps.length);
    steps.forEach(({ from, to }, index) => {
      expect(sameCell(from, steps[index - 1]?.to ?? pawn.at)).toBe(true);
      expect(hasEdge(known.walls, edgeBetween(from, to))).toBe(false);
    });
  }
});
