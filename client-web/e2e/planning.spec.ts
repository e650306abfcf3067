import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import {
  button,
  headline,
  interpose,
  LANTERN,
  plannedSteps,
  playTurn,
  press,
  readBoard,
  seatToMove,
  square,
  startDuel,
  startPractice,
  turns,
  walk,
  walkIntoWall,
} from "./player";

const advice = (page) => page.locator(".advice");

async function centreOf(page, cell) {
  const { x, y, width, height } = await square(page, cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("steps are numbered, refused with a reason, undone and cleared", async ({ visit }) => {
  const page = await startPractice(visit, LANTERN);
  await walk(page, ["up", "up", "up"]);
  await expect(page.getByText("1 of 32 walls found")).toBeAttached();

  await press(page, "ArrowLeft");
  await expect(advice(page)).toHaveText("That is the edge of the board.");
  await press(page, "KeyW", "KeyW");
  await expect(advice(page)).toHaveText("A known wall is in the way.");
  await square(page, "3,3").click();
  await expect(advice(page)).toHaveText("No explored path leads there.");
  await square(page, "5,1").click();
  await expect(page.locator(".board .number")).toHaveText(["1", "2"]);
  await expect(page.locator(".leg")).toHaveText(["", "?"]);

  await button(page, "Bounce").click();
  await press(page, "Digit2", "KeyS");
  await expect(plannedSteps(page)).toHaveText(["up", "right", "left", "down"]);
  await press(page, "Digit2", "Backspace");
  await button(page, "Undo a step").click();
  await expect(plannedSteps(page)).toHaveText(["up"]);
  await button(page, "Clear the plan").click();
  await expect(plannedSteps(page)).toHaveCount(0);
  await press(page, "KeyD", "Space");
  await expect(plannedSteps(page)).toHaveText(["right", "left", "right"]);
  await press(page, "Escape");
  await expect(plannedSteps(page)).toHaveCount(0);
});

test("a mouse or a finger draws a move, and a drag from the pawn redraws it", async ({ visit }) => {
  const page = await startPractice(visit, LANTERN, PHONE);
  for (const [index, cell] of ["6,0", "6,2", "5,2", "4,2"].entries()) {
    const { x, y } = await centreOf(page, cell);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await expect(plannedSteps(page)).toHaveText(["right", "right", "up"]);

  const screen = await page.context().newCDPSession(page);
  const touch = async (type, ...cells) => {
    const touchPoints = await Promise.all(cells.map((cell) => centreOf(page, cell)));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", "6,0");
  for (const cell of ["5,0", "5,1"]) await touch("touchMove", cell);
  await touch("touchEnd");
  await expect(plannedSteps(page)).toHaveText(["up", "right"]);
  await square(page, "4,1").tap();
  await expect(plannedSteps(page)).toHaveText(["up", "right", "up"]);
  await expect(turns(page)).toHaveCount(0);
});

test("one tap leads back over known ground, with a hint to double", async ({ visit }) => {
  const page = await startPractice(visit, LANTERN, PHONE);
  await walkIntoWall(page);
  await button(page, "Head back").tap();
  await expect(page.locator(".target")).toBeVisible();
  await button(page, "Clear the plan").tap();

  await square(page, "2,2").tap();
  await expect(plannedSteps(page)).toHaveText(["up", "right", "up"]);
  await expect(advice(page)).toHaveText("A Double Chance stays on known ground.");
  await button(page, "Walk").tap();
  await expect(plannedSteps(page)).toHaveText(["left", "up", "up"]);
  await expect(advice(page)).toBeEmpty();
  await button(page, "Walk").tap();
  await expect(plannedSteps(page)).toHaveText(["right", "right"]);
  await square(page, "2,3").tap();
  await button(page, "Walk").tap();
  await expect(turns(page)).toHaveCount(6);
  expect((await readBoard(page)).pawns).toEqual([[2, 3]]);
  await expect(plannedSteps(page)).toHaveCount(0);
});

test("keys pressed while a move is on its way go to the next, unless it hits a wall", async ({
  visit,
}) => {
  const page = await startPractice(visit, LANTERN);
  const link = await interpose(page);
  for (const [keys, kept] of [
    [["KeyW", "KeyD", "KeyW", "Enter", "Enter", "KeyA"], ["left"]],
    [["KeyW", "KeyD", "Enter", "KeyW"], []],
  ]) {
    const played = await turns(page).count();
    // All in one task, so that no answer can come between them.
    await page.evaluate((codes) => {
      for (const code of codes) dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
    }, keys);
    await expect(turns(page)).toHaveCount(played + 1);
    await expect(plannedSteps(page)).toHaveText(kept);
  }
  expect(link.moves).toHaveLength(2);
});

test("a draft made out of turn is rechecked, and waits to be confirmed", async ({ visit }) => {
  const pages = await startDuel(visit);
  if ((await seatToMove(pages)) === 0) await playTurn(pages);
  const [page] = pages;
  // The maze is random, so the page is shown a board and a move of the test's own making.
  const link = await interpose(page, (game) => {
    Object.assign(game, { walls: [], explored: [], history: [] });
    game.pawns[0].at = [6, 3];
  });
  await press(page, "KeyD", "KeyD", "KeyD", "Enter");
  await expect(button(page, "Not your turn")).toBeDisabled();
  await expect(plannedSteps(page)).toHaveCount(3);

  const next = { number: 3, seat: 0, remaining_ms: 45_000 };
  const move = { seq: 99, turn: 2, seat: 1, walked: [[6, 5]], at: [6, 6], next };
  link.tell({
    type: "moved",
    ...move,
    wall: [
      [6, 4],
      [6, 5],
    ],
    double_chance: false,
  });
  await expect(headline(page)).toHaveText("Your turn");
  await expect(plannedSteps(page)).toHaveText(["right"]);
  await expect(advice(page)).toHaveText("A wall was just found across your plan.");
  await press(page, "KeyW", "KeyW");
  await expect(button(page, "Walk")).toBeEnabled();
  expect(link.moves).toEqual([]);
});

test("with explored paths off, games that differ only in them look and read alike", async ({
  visit,
}) => {
  const page = await startPractice(visit, LANTERN);
  const setting = button(page, "Show explored paths");
  await expect(setting).toHaveAttribute("aria-pressed", "true");
  await setting.click();

  const looks = [];
  for (const moves of [
    ["up right up", "left up up", "down down right", "down left up"],
    ["right left right", "left right left", "right left right", "left up up"],
  ]) {
    if (looks.length) await startPractice((path) => page.goto(path).then(() => page), LANTERN);
    await expect(setting).toHaveAttribute("aria-pressed", "false");
    for (const move of moves) await walk(page, move.split(" "));
    // The last move is told once, as it is seen once.
    await expect(page.getByText(/^Went /)).toHaveCount(0);
    const markup = () => page.locator(".game").innerHTML();
    const look = [await markup()];
    for (const cell of ["2,0", "4,1", "5,0", "5,1"]) {
      await square(page, cell).click();
      look.push(await markup());
    }
    looks.push(look);
  }
  expect(looks[1]).toEqual(looks[0]);

  await setting.click();
  await expect(page.locator(".trail")).toHaveCount(2);
});
