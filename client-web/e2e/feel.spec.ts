import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import {
  button,
  createRoomWith,
  expectNoScrolling,
  headline,
  LANTERN,
  listen,
  plannedSteps,
  playTurn,
  press,
  seatToMove,
  square,
  startDuel,
  startPractice,
  walk,
  walkIntoWall,
} from "./player";

/** Holds every animation at its first frame, for the test to step through. */
async function freezeMotion(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.enable");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

const motionLengths = (page) =>
  page.evaluate(() =>
    document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime),
  );

/** The cell where the pawn is seen, and whether the wall is, this far into the motion. */
const seenAt = (page, time) =>
  page.evaluate((time) => {
    for (const animation of document.getAnimations()) animation.currentTime = time;
    const { x, y, width, height } = document
      .querySelector(".board .pawn-body")
      .getBoundingClientRect();
    const { cell } = document.elementFromPoint(x + width / 2, y + height / 2).dataset;
    const { opacity } = getComputedStyle(document.querySelector(".wall.found"));
    return opacity === "0" ? cell : `${cell} wall`;
  }, time);

/** Counts the notes that the page plays from now on. */
async function countNotes(page) {
  await page.evaluate(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => window.notes);
}

test("a pawn walks step by step, meets the wall and goes home, while input goes on", async ({
  visit,
}) => {
  const page = await startPractice(visit, LANTERN);
  await freezeMotion(page);
  await walk(page, ["up", "right", "right"]);
  await square(page, "6,1").click();
  await expect(plannedSteps(page)).toHaveText(["right"]);

  expect(Math.max(...(await motionLengths(page)))).toBeLessThan(1000);
  const seen = [];
  for (const time of [0, 150, 300, 560, 1000]) seen.push(await seenAt(page, time));
  expect(seen).toEqual(["6,0", "5,0", "5,1", "5,1 wall", "6,0 wall"]);
});

test("the coin lands on the first player, and nothing moves for those who ask", async ({
  visit,
}) => {
  const pages = [await visit("/"), await visit("/", { reducedMotion: "reduce" })];
  await pages[1].goto(`/r/${await createRoomWith(pages[0], { mode: "duel" })}`);
  for (const page of pages) await freezeMotion(page);
  for (const page of pages) await button(page, "I’m ready").click();
  await expect(pages[0].locator(".coin")).toBeVisible();
  const first = await seatToMove(pages);
  await expect(pages[0].locator(".coin > :first-child")).toHaveClass(["circle", "triangle"][first]);
  expect(Math.max(...(await motionLengths(pages[0])))).toBeLessThan(1000);
  await square(pages[0], "3,3").click();
  await expect(pages[1].getByRole("status")).toContainText("won the coin flip");
  await expect(pages[1].locator(".coin")).toBeHidden();

  await playTurn(pages);
  expect(await motionLengths(pages[1])).toEqual([]);
});

test("moves make sounds until they are muted, which is remembered", async ({ visit }) => {
  const page = await startPractice(visit, LANTERN);
  const notes = await countNotes(page);
  await walkIntoWall(page);
  await expect.poll(notes).toBeGreaterThan(9);

  await button(page, "Mute").click();
  await page.reload();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  const afterMuting = await countNotes(page);
  await walk(page, ["up", "down", "up"]);
  expect(await afterMuting()).toBe(0);
});

test("the tab shows whose turn it is", async ({ visit }) => {
  const pages = await startDuel(visit);
  for (const _ of [1, 2]) {
    const seat = await seatToMove(pages);
    await expect(pages[seat]).toHaveTitle("● Your turn · Memory Maze");
    await expect(pages[1 - seat]).not.toHaveTitle(/Your turn/);
    await playTurn(pages);
  }
});

test("the last ten seconds are seen, heard, announced and in the tab", async ({ visit }) => {
  const host = await visit("/");
  const guest = await visit(`/r/${await createRoomWith(host, { mode: "duel", move_seconds: 11 })}`);
  for (const page of [host, guest]) await button(page, "I’m ready").click();
  await expect(headline(host)).toHaveText(/Your turn|is planning/);
  const [mover, other] = (await seatToMove([host])) === 0 ? [host, guest] : [guest, host];
  const [spoken, notes] = [await listen(mover), await countNotes(mover)];

  await expect(mover).toHaveTitle(/^0:\d\d Your turn/);
  const frame = (page) => page.locator(".frame").evaluate((node) => getComputedStyle(node).fill);
  expect(await frame(mover)).not.toBe(await frame(other));
  await expect.poll(spoken).toMatch(/Under \d+ seconds left/);
  await expect.poll(notes).toBeGreaterThan(0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a busy game fits a small phone and passes axe, ${colorScheme}`, async ({ visit }) => {
    const options = { ...PHONE, colorScheme, reducedMotion: "reduce" };
    const pages = await startDuel(visit, options);
    const [page] = pages;
    await visit(page.url());
    for (const _ of [1, 2, 3]) await playTurn(pages);
    await press(page, "Digit2", "KeyW", "KeyD");
    await expectNoScrolling(page);
    for (const part of [".board", ".clock", ".go", ".game-footer > .button"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
    expect(violations).toEqual([]);
  });
}
