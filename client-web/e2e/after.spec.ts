import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { begin, meet, openReplay, resign } from "./people";
import { button, playTurn, readBoard, typeCode } from "./player";

test("a rematch takes one click each, in a new maze, and spectators follow", async ({ visit }) => {
  const pages = await meet(visit);
  const [host, guest] = pages;
  await begin(pages);
  const watcher = await visit(`${host.url()}?watch`);
  await resign(host);
  const first = await readBoard(host);

  await button(host, "Rematch").click();
  await expect(guest.getByText("Your opponent wants a rematch.")).toBeVisible();
  await button(guest, "Accept rematch").click();
  for (const page of [...pages, watcher]) await expect(page.getByRole("timer")).toBeVisible();
  await resign(host);
  expect((await readBoard(host)).unfound).not.toEqual(first.unfound);
  await expect(button(watcher, "Fair game, verified by this page")).toBeVisible();
  await expect(button(watcher, "Rematch")).toHaveCount(0);

  await guest.getByRole("link", { name: "Go to the home page" }).click();
  await expect(host.getByText("Your opponent has left the room.")).toBeVisible();
});

test("a watch link takes no seat, and reactions show until muted", async ({ visit }) => {
  const [host, first] = await meet(visit);
  await button(first, "Leave the room").click();
  await expect(host.getByText("Waiting for an opponent…")).toBeVisible();
  const watcher = await visit("/");
  await typeCode(watcher, `${host.url()}?watch`);
  await expect(host.getByText("1 watching")).toBeVisible();
  await first.goto(host.url());
  await begin([host, first]);
  await expect(host.getByRole("img", { name: "1 watching" })).toBeVisible();

  await button(first, "React and share").click();
  await expect(first.getByLabel("Watch-only link")).toHaveValue(watcher.url());
  await first.getByLabel("Mute reactions").check();
  await first.reload();
  await expect(first.getByRole("timer")).toBeVisible();

  await button(host, "React and share").click();
  await button(host, "Good luck!").click();
  await expect(watcher.locator(".bubble")).toContainText("Good luck!");
  // What follows the reaction on the same socket shows that it has arrived.
  await resign(host);
  await expect(first.locator(".fairness")).toBeVisible();
  expect(await first.locator(".bubble").count()).toBe(0);
  await expect(watcher.locator(".bubble")).toHaveCount(0);
});

test("a replay steps, scrubs and plays through what was known", async ({ visit, server }) => {
  const pages = await meet(visit);
  await begin(pages);
  const boards = [await readBoard(pages[0])];
  for (let turn = 0; turn < 4; turn++) {
    await playTurn(pages);
    boards.push(await readBoard(pages[0]));
  }
  await resign(pages[0]);
  const revealed = await readBoard(pages[0]);
  await openReplay(pages[0]);
  const link = await pages[0].getByLabel("Link to this replay").inputValue();
  await pages[0].getByRole("link", { name: "Back to the room" }).click();
  await expect(button(pages[0], "Rematch")).toBeEnabled();
  await server.kill();
  await server.start();

  const page = await visit(link);
  const expectMove = async (move) => {
    await expect(page.getByRole("status")).toContainText(`Move ${move} of 4`);
    await expect.poll(() => readBoard(page)).toEqual(boards[move]);
  };
  await expectMove(0);
  await button(page, "Next move").click();
  await expectMove(1);
  await page.getByRole("slider").fill("3");
  await expectMove(3);
  await page.keyboard.press("ArrowLeft");
  await expectMove(2);
  await button(page, "Play").click();
  await expectMove(4);
  await expect(page.getByRole("status")).toContainText("resigned.");
  await expect(button(page, "Play")).toBeVisible();
  await page.getByLabel("Show the whole maze").check();
  await expect.poll(() => readBoard(page)).toEqual(revealed);

  await page.goto(`/g/${"0".repeat(32)}`);
  await expect(page.getByRole("heading")).toHaveText("No such replay");
});
