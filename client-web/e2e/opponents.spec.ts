import { expect } from "@playwright/test";
import { audit, DARK_DESKTOP, LIGHT_PHONE } from "./audit";
import { test } from "./fixtures";
import { resign } from "./people";
import {
  arrowKey,
  button,
  expectNoScrolling,
  headline,
  playTurn,
  press,
  routeAhead,
  turns,
} from "./player";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("two clicks start a duel against a bot, which is played to its end and reviewed", async ({
  visit,
}) => {
  test.slow();
  const page = await visit("/", LIGHT_PHONE);
  await audit(page, "home");
  await button(page, "Play a bot").click();
  await audit(page, "bots");
  await page.getByRole("button", { name: /^Hard/ }).click();
  await expect(page.locator(".side.triangle .badge")).toHaveText("Bot");
  for (;;) {
    await expect(headline(page)).toHaveText(/Your turn|win/);
    if ((await headline(page).textContent()) !== "Your turn") break;
    const played = await turns(page).count();
    await press(page, ...(await routeAhead(page, 0, 3)).map(({ step }) => arrowKey(step)), "Enter");
    await expect(turns(page)).not.toHaveCount(played);
  }
  await expect(button(page, "Fair game, verified by this page")).toBeVisible();
  await expectNoScrolling(page);
  await audit(page, "bot end");

  await link(page, "Review").click();
  await expect(page.locator(".heat text")).toHaveCount(84);
  await expect(page.locator(".graph-line")).toHaveCount(2);
  const keyMoves = page.locator(".key-moves button");
  await expect(keyMoves).toHaveText(Array(3).fill(/Move \d+ (Bad choice|Bad luck|Good luck)/));
  await keyMoves.first().click();
  await expect(page.locator(".review-verdict")).toHaveText(/^This plan .* The engine /);
  // Not every game has a bad choice, and its colour is the one to check.
  await keyMoves.evaluateAll((all) => all.map(({ classList }) => classList.add("bad_choice")));
  await audit(page, "review");
  await page.setViewportSize({ width: 1280, height: 720 });
  await audit(page, "review");

  await link(page, "Back to the room").click();
  await button(page, "Rematch").click();
  await expect(page.getByRole("timer")).toBeVisible();
});

test("two strangers are paired, play, and see their new ratings and history", async ({ visit }) => {
  const ada = await visit("/", LIGHT_PHONE);
  await link(ada, "Play a stranger").click();
  await expect(ada.getByRole("status")).toContainText("Nobody else is waiting");
  await expect(ada.getByRole("button", { name: /^Medium/ })).toBeVisible();
  await audit(ada, "quick");
  const bo = await visit("/quick", DARK_DESKTOP);
  for (const page of [ada, bo]) await expect(page.getByRole("timer")).toBeVisible();
  await playTurn([ada, bo]);
  await resign(bo);
  await expect(ada.getByText("Your rating: 1662 (+162)")).toBeVisible();
  await expect(bo.getByText("Your rating: 1338 (−162)")).toBeVisible();
  await audit(ada, "rated end");
  await expectNoScrolling(ada);

  await link(ada, "My games").click();
  await expect(ada.getByText("Rating 1662 (provisional), from 1 game")).toBeVisible();
  await expect(ada.locator(".past-games li")).toHaveText([/Duel with .*Won.*1662/]);
  await audit(ada, "my games");
  await button(ada, "Use another device").click();
  await button(ada, "Get a code for another device").click();
  const code = await ada.locator(".transfer-code").textContent();
  await audit(ada, "transfer");

  const laptop = await visit("/me", DARK_DESKTOP);
  await button(laptop, "Use another device").click();
  await laptop.getByLabel("Or enter a code").fill(code.toLowerCase());
  await button(laptop, "Use code").click();
  await expect(laptop.getByText("Rating 1662")).toBeVisible();
  await audit(laptop, "my games");
  await button(laptop, "Delete my identity").click();
  await button(laptop, "Yes, delete it").click();
  await expect(button(laptop, "Start a duel")).toBeVisible();
  await audit(laptop, "home");
  await bo.goto("/me");
  await bo.getByRole("link", { name: /Duel with .Anonymous/ }).click();
  await expect(bo.locator(".replay-players")).toContainText("Anonymous");
});

test("a player whose stranger never comes goes back to looking", async ({ visit, server }) => {
  const page = await visit("/quick", { fakeClock: true });
  const { token } = await server.api("players", {});
  await expect.poll(async () => (await server.api("quick", {}, token)).code).not.toBeNull();
  await expect(page).toHaveURL(/\/r\//);
  await expect(async () => {
    await page.clock.runFor(11_000);
    expect(page.url()).toMatch(/\/quick$/);
  }).toPass();
});

test("the leaderboard lists established ratings, with names as text", async ({ visit }) => {
  const page = await visit("/leaderboard", LIGHT_PHONE);
  await expect(page.getByText("Nobody has an established rating yet.")).toBeVisible();
  const players = ["<b>Ada</b>", "W".repeat(32), "مريم"].map((name, index) => ({
    id: `${index}`,
    name,
    rating: { points: 1800 - 70 * index, games: 20 + index, established: true },
  }));
  await page.route("**/api/leaderboard", (route) => route.fulfill({ json: { players } }));
  await page.reload();
  await expect(page.locator("td.name")).toHaveText(players.map(({ name }) => name));
  await expectNoScrolling(page);
  await audit(page, "leaderboard");
});
