import { expect } from "@playwright/test";
import { edgeBetween, hasEdge, neighbour, STEPS } from "../src/maze/grid";
import { audit, DARK_DESKTOP, LIGHT_PHONE } from "./audit";
import { test } from "./fixtures";
import { expectNoSideways } from "./people";
import { arrowKey, button, expectNoScrolling, headline, press, readBoard, square } from "./player";

const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const maze = (page) => page.getByRole("application");
const seed = (page) => page.getByRole("textbox", { name: "Seed" });

async function start(page) {
  await button(page, "Start maze").click();
  await expect(maze(page)).toBeFocused();
  return page;
}

/** The steps from the pawn to the exit, by what is drawn. */
async function wayOut(page, size = 6) {
  const { pawns, walls } = await readBoard(page);
  const routes = new Map([[String(pawns[0]), []]]);
  for (const route of routes.values()) {
    const at = route.at(-1)?.to ?? pawns[0];
    for (const step of STEPS) {
      const to = neighbour(at, step, size);
      if (to && !routes.has(String(to)) && !hasEdge(walls, edgeBetween(at, to)))
        routes.set(String(to), [...route, { step, to }]);
    }
  }
  return routes.get(`${size - 1},${size - 1}`);
}

async function finish(page, size) {
  await press(page, ...(await wayOut(page, size)).map(({ step }) => arrowKey(step)));
  await expect(headline(page)).toHaveText("Exit found!");
}

test("the setup has its defaults, warns of a bad seed, and is fixed for the run", async ({
  visit,
}) => {
  const page = await visit("/", LIGHT_PHONE);
  await page.getByRole("link", { name: "Classic maze" }).click();
  await expect(page.getByLabel("Small, 6 × 6")).toBeChecked();
  await expect(page.getByLabel("Leave breadcrumbs in visited cells")).toBeChecked();
  await expect(seed(page)).toHaveValue("maze-1");
  for (const [typed, warning] of [
    ["迷".repeat(65), "at most 64"],
    ["   ", "not a space"],
  ]) {
    await seed(page).fill(typed);
    await expect(page.getByRole("alert")).toContainText(warning);
    await expect(button(page, "Start maze")).toBeDisabled();
  }
  await audit(page, "classic setup");
  const odd = `<b>مرحبا</b> & ${"😀".repeat(49)}`;
  await seed(page).fill(`  ${odd} `);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await start(page);
  await expect(page.locator(".classic-head .name")).toContainText(odd);
  await expect(page.locator("input")).toHaveCount(0);
  await expectNoSideways(page);

  await button(page, "Share").click();
  const friend = await visit(await page.getByLabel("Link to this maze").inputValue());
  await expect(seed(friend)).toHaveValue(odd);
  expect((await readBoard(await start(friend))).walls).toEqual((await readBoard(page)).walls);
});

for (const [size, shortest, device] of [
  [6, 18, LIGHT_PHONE],
  [10, 42, DARK_DESKTOP],
  [14, 58, LIGHT_PHONE],
]) {
  test(`a ${size} by ${size} maze is finished and scored`, async ({ visit }) => {
    const page = await start(await visit(`/classic?size=${size}`, device));
    await expect(page.locator(".pawn.circle")).toHaveAttribute("data-at", "0,0");
    await expect(page.locator(".goal.diamond")).toBeVisible();
    await expect(figure(page, "Shortest route")).toHaveText("Finish to reveal");
    await press(page, ...(await wayOut(page, size)).slice(0, 9).map(({ step }) => arrowKey(step)));
    await audit(page, `classic ${size}`);
    await expectNoScrolling(page);
    await finish(page, size);
    await expect(figure(page, "Your steps")).toHaveText(`${shortest}`);
    await expect(figure(page, "Shortest route")).toHaveText(`${shortest}`);
    await expect(figure(page, "Extra steps")).toHaveText("0");
    await audit(page, `classic ${size} end`);
    await expectNoScrolling(page);
  });
}

test("keys, buttons, taps and swipes each make one step, and nothing else does", async ({
  visit,
}) => {
  const page = await start(await visit("/classic", LIGHT_PHONE));
  const expectSteps = (count) => expect(figure(page, "Your steps")).toHaveText(`${count}`);
  await expect(page.getByText("At row 1, column 1. Open: right.")).toBeVisible();
  await press(page, "ArrowUp", "KeyS");
  for (const cell of ["1,1", "0,2", "1,0"]) await square(page, cell).tap();
  await expectSteps(0);

  for (let held = 0; held < 3; held++) await page.keyboard.down("KeyD");
  await page.keyboard.up("KeyD");
  await expect(page.getByText("At row 1, column 2. Open: left")).toBeVisible();
  await button(page, "Move left").click();
  await expectSteps(2);
  await expect(page.locator(".crumb")).toHaveCount(2);
  await press(page, "ArrowRight");
  await expectSteps(2);
  await square(page, "0,0").click();
  await expect(maze(page)).toBeFocused();

  const [first, second] = await wayOut(page);
  await square(page, first.to).tap();
  const { x, y } = await square(page, "2,2").boundingBox();
  const [down, across] = neighbour([1, 1], second.step, 3).map((index) => (index - 1) * 90);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 6 });
  await page.mouse.up();
  await expectSteps(4);
  await finish(page);
  await expect(figure(page, "Extra steps")).toHaveText("2");
});

test("pauses stop the clock, and a run can be restarted, ended or set up anew", async ({
  visit,
}) => {
  const page = await visit("/classic", { fakeClock: true });
  await page.getByLabel("Leave breadcrumbs in visited cells").uncheck();
  await page.clock.pauseAt(Date.now() + 60_000);
  await start(page);
  await press(page, "ArrowRight");
  const pauses = [
    () => press(page, "KeyP"),
    () => button(page, "Pause").click(),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
  ];
  for (const [index, pause] of pauses.entries()) {
    await page.clock.runFor(1100);
    await pause();
    await expect(headline(page)).toHaveText("Paused");
    await press(page, "ArrowLeft");
    await page.clock.runFor(5000);
    await expect(figure(page, "Active time")).toHaveText(`${index + 1}.${index + 1} s`);
    await button(page, "Resume").click();
  }
  await button(page, "End run").click();
  await expect(headline(page)).toHaveText("Run ended");
  await expect(page.locator("dd")).toHaveText(["1", "Finish to reveal", "Unavailable", "4.4 s"]);
  await expect(page.getByText("Local best")).toHaveCount(0);

  const { walls } = await readBoard(page);
  await button(page, "Replay same seed").click();
  await press(page, "ArrowRight");
  await page.clock.fastForward(3_600_000);
  await expect(figure(page, "Active time")).toHaveText("3600.0 s");
  await expect(headline(page)).toHaveText("Find the exit");
  await button(page, "Restart").click();
  await expect(page.locator("dd")).toHaveText(["0", /./, /./, "0.0 s"]);
  expect(await readBoard(page)).toMatchObject({ walls, pawns: [[0, 0]] });
  await button(page, "End run").click();
  await button(page, "New seed").click();
  await expect(headline(page)).toHaveText("Find the exit");
  expect((await readBoard(page)).walls).toHaveLength(25);
  expect((await readBoard(page)).walls).not.toEqual(walls);
  await expect(page.locator(".crumb")).toHaveCount(0);
  await button(page, "End run").click();
  await button(page, "Change setup").click();
  await expect(seed(page)).toBeEditable();
});

test("a best is kept for each setup, even one finished while the server was away", async ({
  visit,
  server,
}) => {
  const page = await start(await visit("/classic"));
  await press(page, "ArrowRight", "ArrowLeft");
  await server.kill();
  await finish(page);
  await expect(page.getByText("This run is kept")).toBeVisible();
  await server.start();
  await expect(figure(page, "Extra steps")).toHaveText("2");
  await expect(page.getByText("Local best: 20 steps")).toBeVisible();

  await button(page, "Replay same seed").click();
  await page.route("**/classic/results", (route) => route.abort());
  await finish(page);
  await expect(page.getByText("This run is kept")).toBeVisible();
  await page.goto("/guide");
  await page.unrouteAll();
  const scored = page.waitForResponse("**/classic/results");
  await page.goto("/classic");
  await (await scored).finished();
  await expect((await start(page)).getByText("Local best: 18 steps")).toBeVisible();

  const { walls } = await readBoard(page);
  await page.reload();
  await page.getByLabel("Leave breadcrumbs in visited cells").uncheck();
  await expect((await start(page)).getByText("Local best")).toHaveCount(0);
  expect((await readBoard(page)).walls).toEqual(walls);
});

test("blocked storage stops neither the classic maze nor practice", async ({ visit }) => {
  const page = await visit("/guide");
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await page.goto("/classic");
  await finish(await start(page));
  await expect(page.getByText("Local best: 18 steps")).toBeVisible();
  await page.goto("/practice");
  await expect(headline(page)).toHaveText("Your turn");
});
