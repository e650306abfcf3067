import { expect, test } from "vitest";
import { timelineOf } from "./timeline";

test("every walk lands on each cell in turn, and is over within a second", () => {
  for (let steps = 0; steps <= 6; steps++) {
    for (const hitsWall of [false, true]) {
      const { landings, stop, recoil, end } = timelineOf(steps, hitsWall);
      const times = [0, ...landings, stop, recoil, end];
      expect(new Set(landings).size).toBe(steps);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(end).toBeLessThan(1000);
    }
  }
});
