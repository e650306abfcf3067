import { expect } from "@playwright/test";
import { planOf } from "../src/maze/plan";
import { fold } from "../src/room/fold";
import { PHONE, test } from "./fixtures";
import {
  button,
  createRoomWith,
  expectNoScrolling,
  headline,
  listen,
  playTurn,
  readBoard,
  seatToMove,
  startDuel,
  turns,
} from "./player";

const QUICK = { mode: "duel", move_seconds: 1 };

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
  await expect(watcher.getByRole("button", { name: /Resign|Double Chance/ })).toHaveCount(0);

  await button(pages[0], "Resign").click();
  await button(pages[0], "Yes, resign").click();
  await expect(headline(pages[1])).toHaveText("You win!");
  await expect(pages[0].getByRole("status")).toContainText("You resigned.");
  await expect(watcher.locator(".wall")).toHaveCount(32);

  await expect(watcher.locator(".wins")).toHaveCount(0);
  for (const page of pages) await page.getByRole("button", { name: /rematch/i }).press("Enter");
  await expect(watcher.locator(".wins")).toHaveText(["0", "1"]);
});

test("turns that run out pass, until the duel is abandoned", async ({ visit }) => {
  const host = await visit("/");
  const guest = await visit(`/r/${await createRoomWith(host, QUICK)}`);
  for (const page of [host, guest]) await button(page, "I’m ready").click();
  await expect(guest.getByRole("status")).toContainText("The game was abandoned.");
  await expect(turns(guest).filter({ hasText: "Out of time" })).toHaveCount(6);
});

test("an absent opponent is shown, then the wait for a claim, then the claim", async ({
  visit,
}) => {
  const host = await visit("/", PHONE);
  // The host's moves are made for them at once, so that only the guest's turns run out.
  await host.routeWebSocket(/\/ws\//, (socket) => {
    const server = socket.connectToServer();
    let room = null;
    server.onMessage((frame) => {
      socket.send(frame);
      const message = JSON.parse(frame);
      room = fold(room, message, 0);
      if (!message.seq || room.game?.turn?.seat !== 0) return;
      const { pawns, turn } = room.game;
      const draft = { steps: [], doubleChance: false };
      for (const _ of [1, 2, 3])
        draft.steps.push(planOf(draft, pawns[0], room.game).options[0].step);
      server.send(JSON.stringify({ type: "move", turn: turn.number, steps: draft.steps }));
    });
  });
  await host.reload();
  const guest = await visit(`/r/${await createRoomWith(host, { ...QUICK, move_seconds: 2 })}`);
  const spoken = await listen(host);
  for (const page of [host, guest]) await button(page, "I’m ready").click();
  await expect(host.getByRole("timer")).toBeVisible();
  await guest.close();

  await expect(host.locator(".side.triangle")).toContainText("Away");
  await expect.poll(spoken).toMatch(/Opponent away\. Claim the win in \d+ s/);
  await expect(button(host, "Claim the win")).toBeVisible();
  await expectNoScrolling(host);
  await button(host, "Claim the win").click();
  await expect(headline(host)).toHaveText("You win!");
});
