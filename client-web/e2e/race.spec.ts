import { expect } from "@playwright/test";
import { audit, DARK_DESKTOP, LIGHT_PHONE } from "./audit";
import { test } from "./fixtures";
import { giveUp, rename } from "./people";
import {
  button,
  escapeMaze,
  expectNoScrolling,
  headline,
  LANTERN,
  readBoard,
  walkIntoWall,
} from "./player";

const rows = (page) => page.locator(".standings:visible li");

test("three people race, see the standings and the ranking, and race again", async ({ visit }) => {
  test.slow();
  const ada = await visit("/", DARK_DESKTOP);
  await ada.getByRole("button", { name: /^Race/ }).click();
  await expect(button(ada, "Waiting for racers…")).toBeDisabled();
  const code = await ada.getByTestId("code").textContent();
  const [bo, cy] = [await visit(`/r/${code}`, LIGHT_PHONE), await visit(`/r/${code}`, LIGHT_PHONE)];
  for (const [name, page] of Object.entries({ Ada: ada, Bo: bo, Cy: cy })) await rename(page, name);
  for (const name of ["Bo", "Cy"]) await expect(ada.locator(".seats")).toContainText(name);
  await ada.getByLabel("Time limit").selectOption("30 minutes");
  await ada.getByLabel("Seed").fill(LANTERN);
  for (const page of [ada, bo]) await audit(page, "race lobby");
  await button(ada, "Start with 3 racers").click();

  await expect(bo.getByRole("timer")).toHaveText(/^(30|29):/);
  await expect(bo.getByText("Known maze")).toBeVisible();
  await walkIntoWall(bo);
  await expect(rows(ada).filter({ hasText: "Bo" })).toContainText(/3 moves\s*1 wall/);
  expect((await readBoard(ada)).walls).toEqual([]);
  for (const page of [ada, bo]) await audit(page, "race");
  await expectNoScrolling(bo);
  await button(bo, "Standings").click();
  await expect(rows(bo)).toHaveCount(3);
  await button(bo, "Close").click();

  const moves = await escapeMaze(cy);
  await expect(headline(cy)).toHaveText(`You escaped in ${moves} moves`);
  await expect(rows(cy).first()).toContainText("Cy");
  expect((await readBoard(cy)).unfound).toEqual([]);
  await audit(cy, "race waiting");
  await giveUp(bo);
  await escapeMaze(ada);

  await expect(headline(cy)).toHaveText("You win!");
  await expect(ada.getByText("You placed 2 of 3.")).toBeVisible();
  await expect(rows(bo).locator(".name")).toHaveText(["Cy", "Ada", "Bo"]);
  await expect(button(bo, "Fair game, verified by this page")).toBeVisible();
  for (const page of [ada, bo]) await audit(page, "race end");
  await expectNoScrolling(bo);
  await bo.getByRole("link", { name: "Cy" }).click();
  await expect(bo.getByRole("status")).toContainText(`Move 0 of ${moves}`);
  await bo.getByLabel("Whose run").selectOption("Bo");
  await expect(bo.getByRole("status")).toContainText("Move 0 of 3");

  await button(ada, "Race again").click();
  await button(ada, "Start with 2 racers").click();
  await expect(headline(cy)).toHaveText("Your turn");
  await expect(cy.getByText("Known maze")).toHaveCount(0);
});

test("a hundred racers fit a projector, and scroll on a phone", async ({ visit, server }) => {
  const tokens = [];
  while (tokens.length < 100) tokens.push((await server.api("players", {})).token);
  const { code } = await server.api("rooms", { mode: "race" }, tokens[0]);
  const screen = await visit(`/r/${code}?watch`, DARK_DESKTOP);
  const phone = await visit(`/r/${code}?watch`, LIGHT_PHONE);
  const crowd = await visit("/guide");
  await crowd.evaluate(
    async ([code, tokens]) => {
      const sockets = [];
      for (const token of tokens) {
        const socket = new WebSocket(`ws://${location.host}/ws/${code}`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, token }));
        await new Promise((seated) => socket.addEventListener("message", seated));
        sockets.push(socket);
      }
      window.say = (message, count) => {
        for (const socket of sockets.slice(0, count)) socket.send(JSON.stringify(message));
      };
      window.say({ type: "start" }, 1);
    },
    [code, tokens],
  );
  await expect(rows(screen)).toHaveCount(100);
  await crowd.evaluate(() => window.say({ type: "move", turn: 1, steps: ["up", "up", "up"] }, 60));
  await expect(rows(screen).filter({ hasText: "1 move" })).toHaveCount(60);
  await expectNoScrolling(screen);
  await expect(rows(screen).last()).toBeInViewport({ ratio: 0.9 });
  for (const page of [screen, phone]) await audit(page, "grandstand");

  await crowd.evaluate(() => window.say({ type: "resign" }, 100));
  await expect(headline(screen)).toHaveText("Nobody escaped");
  expect((await readBoard(screen)).walls).toHaveLength(32);
  await expectNoScrolling(screen);
  if (process.env.SHOTS)
    await screen.screenshot({ path: `${process.env.SHOTS}/grandstand end.png` });
});
