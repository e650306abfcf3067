import { expect } from "@playwright/test";
import { audit, DARK_DESKTOP, LIGHT_PHONE } from "./audit";
import { test } from "./fixtures";
import { begin, giveUp, meet, openReplay, resign } from "./people";
import {
  button,
  escapeMaze,
  expectNoScrolling,
  headline,
  LANTERN,
  playTurn,
  readBoard,
  startPractice,
  turns,
  walkIntoWall,
} from "./player";

const link = (page, name) => page.getByRole("link", { name });

async function wholeMaze(page) {
  const { walls, unfound } = await readBoard(page);
  return [...walls, ...unfound].map(String).sort();
}

async function mazeOnGivingUp(page) {
  await giveUp(page);
  await expect(page.locator(".fairness")).toBeVisible();
  return wholeMaze(page);
}

test("one click starts a run, which ends with its score, its maze and the best", async ({
  visit,
}) => {
  const page = await visit("/", LIGHT_PHONE);
  await link(page, "Practice").click();
  await expect(headline(page)).toHaveText("Your turn");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await audit(page, "practice");
  await expectNoScrolling(page);

  const moves = await escapeMaze(page);
  const hit = (await readBoard(page)).walls.length;
  await expect(headline(page)).toHaveText(`You escaped in ${moves} moves`);
  await expect(page.getByText(`Your best here: ${moves} moves, ${hit} wall`)).toBeVisible();
  await expect(page.locator(".shortest")).toHaveCount(1);
  await expect(button(page, "Fair game, verified by this page")).toBeVisible();
  await expect(page.getByText(/Par, by the hard bot: \d+ moves/)).toBeVisible();
  await audit(page, "practice end");
  await expectNoScrolling(page);
  const maze = await wholeMaze(page);
  expect(maze).toHaveLength(32);

  await button(page, "Share, or type a seed").click();
  const friend = await visit(await page.getByLabel("Send a friend to this maze").inputValue());
  await audit(page, "seed");
  await button(page, "Close").click();
  expect(await mazeOnGivingUp(friend)).toEqual(maze);
  await link(page, "Try again").click();
  expect(await mazeOnGivingUp(page)).toEqual(maze);
  await expect(page.getByText(`Your best here: ${moves} moves`)).toBeVisible();
  await link(page, "New maze").click();
  expect(await mazeOnGivingUp(page)).not.toEqual(maze);
});

test("a typed seed gives its maze, and a run survives a reload and a restart", async ({
  visit,
  server,
}) => {
  const page = await startPractice(visit, "other", DARK_DESKTOP);
  const first = page.url();
  await button(page, "Seed").click();
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("1 to 64 characters");
  await page.getByRole("textbox").fill(`  ${LANTERN} `);
  await button(page, "Play").click();
  await expect(page).not.toHaveURL(first);
  await expect(page.getByRole("application")).toBeFocused();
  await walkIntoWall(page);
  const board = await readBoard(page);
  expect(board.explored).toHaveLength(8);

  await server.kill();
  await server.start();
  await page.goto("/");
  await link(page, "Back to your game").click();
  await expect(turns(page)).toHaveCount(3);
  expect(await readBoard(page)).toEqual(board);
  await audit(page, "practice");
});

test("a finished duel's maze can be practised, from its room or its replay", async ({ visit }) => {
  const pages = await meet(visit);
  await begin(pages);
  await playTurn(pages);
  await resign(pages[0]);
  const maze = await wholeMaze(pages[0]);
  await openReplay(pages[1]);
  for (const page of pages) {
    await link(page, "Practise this maze").click();
    expect(await mazeOnGivingUp(page)).toEqual(maze);
  }
});

test("the daily maze sets a first try against the day's spread", async ({ visit, server }) => {
  const [quitter, page] = [await visit("/daily", DARK_DESKTOP), await visit("/", LIGHT_PHONE)];
  await button(quitter, "Play today’s maze").click();
  await giveUp(quitter);
  await link(page, "Daily maze").click();
  await expect(button(page, "Play today’s maze")).toBeVisible();
  await audit(page, "daily");
  await button(page, "Play today’s maze").click();
  await expect(page.getByRole("application")).toBeFocused();
  const room = page.url();
  await page.goto("/daily");
  await button(page, "Continue your run").click();
  await expect(page).toHaveURL(room);
  await expect(page.getByRole("application")).toBeFocused();
  const moves = await escapeMaze(page);

  await link(page, "See the day’s scores").click();
  await expect(page.getByText("Fewer moves than 1 of 1 other player.")).toBeVisible();
  await expect(page.getByRole("row", { name: "Gave up" })).toContainText("1");
  await expect(page.getByLabel("Your result")).toHaveValue(
    new RegExp(
      `^Memory Maze, \\w+ \\d+, \\d+: escaped in ${moves} moves, \\d+ walls?\\. ${server.url}/daily$`,
    ),
  );
  await audit(page, "daily result");
  await link(page, "See your run").click();
  await openReplay(page);
  await quitter.goto(page.url());
  await expect(quitter.getByText("private until the day is over")).toBeVisible();
});
