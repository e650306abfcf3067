import { expect, test, vi } from "vitest";
import { beats } from "./records";
import { activeTenths, afterStep, begin, inPhase, openSteps } from "./run";

vi.mock("../app/router", () => ({}));

const walls = [
  [
    [0, 0],
    [1, 0],
  ],
];
const start = begin({ size: 2, seed: "s", walls, rules_version: 1 }, true, 1000);

test("blocked attempts and paused keys are not steps, and going back is", () => {
  expect(openSteps(start)).toEqual(["right"]);
  expect(afterStep(afterStep(start, "up", 0), "down", 0)).toBe(start);
  expect(afterStep(inPhase(start, "paused", 0), "right", 0).path).toHaveLength(1);
  const steps = ["right", "left", "right", "down", "left"];
  const done = steps.reduce((run, step) => afterStep(run, step, 2000), start);
  expect([done.phase, done.path.length - 1]).toEqual(["found", 4]);
  expect(inPhase(done, "paused", 3000)).toBe(done);
});

test("active time counts whole tenths, with thinking and without pauses", () => {
  const paused = inPhase(start, "paused", 7150);
  expect(activeTenths(paused, 99_000)).toBe(61);
  const ended = inPhase(inPhase(paused, "playing", 100_000), "ended", 106_199);
  expect(activeTenths(ended, 200_000)).toBe(123);
});

test("fewer steps beat any time, and time breaks only ties", () => {
  const best = { steps: 20, tenths: 50 };
  expect(beats({ steps: 18, tenths: 9999 }, best)).toBe(true);
  expect(beats({ steps: 22, tenths: 1 }, best)).toBe(false);
  expect([49, 50].map((tenths) => beats({ steps: 20, tenths }, best))).toEqual([true, false]);
});
