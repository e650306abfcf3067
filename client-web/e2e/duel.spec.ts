import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import {
  button,
  createRoom,
  expectNoScrolling,
  headline,
  plannedSteps,
  playTurn,
  readBoard,
  seatToMove,
  startDuel,
  turns,
} from "./player";

test("two people play a duel by room code to the reveal", async ({ visit }) => {
  const pages = await startDuel(visit, PHONE);
  await expectNoScrolling(pages[0]);

  for (let turn = 0; turn < 4; turn++) await playTurn(pages, { doubleChance: true });
  for (const page of pages) {
    await expect(button(page, "Double Chance")).toBeDisabled();
    await expect(page.getByRole("img", { name: "0 Double Chances left" })).toHaveCount(2);
  }

  const goals = ["0,6", "0,0"];
  let winner = -1;
  while (winner < 0) {
    await playTurn(pages);
    winner = (await readBoard(pages[0])).pawns.findIndex((at, seat) => `${at}` === goals[seat]);
  }
  await expect(headline(pages[winner])).toHaveText("You win!");
  await expect(headline(pages[1 - winner])).toHaveText(/ wins$/);
  await expectNoScrolling(pages[0]);

  const board = await readBoard(pages[0]);
  expect(board.walls.length + board.unfound.length).toBe(32);
  // What one page built up move by move is what the other is sent whole.
  await pages[1].reload();
  expect(await readBoard(pages[1])).toEqual(board);
});

test("a plan stays on the board, and can be undone, shortened and cleared", async ({ visit }) => {
  const [page] = await startDuel(visit);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("ArrowLeft", "KeyS", "KeyW");
  await page.locator('[data-cell="3,3"]').click();
  await expect(plannedSteps(page)).toHaveText(["up"]);
  await press("KeyD", "KeyA", "KeyW");
  await expect(plannedSteps(page)).toHaveText(["up", "right", "left"]);
  await press("Digit2", "KeyW");
  await expect(plannedSteps(page)).toHaveText(["up", "right", "left", "up"]);
  await press("Digit2", "Backspace");
  await expect(plannedSteps(page)).toHaveText(["up", "right"]);
  await press("Escape");
  await expect(plannedSteps(page)).toHaveCount(0);
});

test("a killed server comes back with the game, the seats and the plan", async ({
  visit,
  server,
}) => {
  const pages = await startDuel(visit);
  for (let turn = 0; turn < 3; turn++) await playTurn(pages);
  const mover = pages[await seatToMove(pages)];
  const board = await readBoard(mover);
  await button(mover, "Double Chance").click();

  await server.kill();
  for (const page of pages) await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  for (const page of pages) {
    await expect(page.getByRole("alert")).toBeHidden();
    await expect(page.getByRole("status")).toContainText("The server was interrupted");
    expect(await readBoard(page)).toEqual(board);
  }
  await expect(headline(mover)).toHaveText("Your turn");
  await expect(button(mover, "Double Chance")).toHaveAttribute("aria-pressed", "true");
  await mover.keyboard.press("Escape");
  await playTurn(pages);
});

test("a third person watches, and sees a resignation", async ({ visit }) => {
  const pages = await startDuel(visit);
  const watcher = await visit(pages[0].url());
  await playTurn(pages);
  await expect(turns(watcher)).toHaveCount(1);
  await expect(watcher.getByRole("button")).toHaveCount(0);

  await button(pages[0], "Resign").click();
  await button(pages[0], "Yes, resign").click();
  await expect(headline(pages[1])).toHaveText("You win!");
  await expect(pages[0].getByRole("status")).toContainText("You resigned.");
  await expect(watcher.locator(".wall")).toHaveCount(32);
});

test("turns that run out pass, until the duel is abandoned", async ({ visit }) => {
  const host = await visit("/");
  await host.route("**/api/rooms", (route) =>
    route.continue({ postData: { mode: "duel", move_seconds: 1 } }),
  );
  const guest = await visit(`/r/${await createRoom(host)}`);
  for (const page of [host, guest]) await button(page, "I’m ready").click();
  await expect(guest.getByRole("status")).toContainText("The game was abandoned.");
  await expect(turns(guest).filter({ hasText: "Out of time" })).toHaveCount(6);
});
