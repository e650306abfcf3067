import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { hasEdge } from "../src/maze/grid";
import { EDGES } from "../src/reveal/solve";
import { test } from "./fixtures";
import { begin, meet, openReplay, resign, tamper } from "./people";
import { button, playTurn } from "./player";

const VERIFIED = "Fair game, verified by this page";
const failures = (page) => page.getByRole("alertdialog").locator(".failed");

async function shortDuel(pages) {
  await begin(pages);
  for (let turn = 0; turn < 2; turn++) await playTurn(pages);
}

test("the reveal shows both routes, and says how much this page could check", async ({ visit }) => {
  const pages = await meet(visit);
  const [host, guest] = pages;
  await shortDuel(pages);
  await guest.reload();
  await resign(host);
  for (const page of pages) await expect(button(page, VERIFIED)).toBeVisible();

  const steps = Number(/Shortest: (\d+)/.exec(await host.locator(".maze-key").textContent())[1]);
  const routes = await host
    .locator(".shortest")
    .evaluateAll((paths) => paths.map((path) => path.getTotalLength() / 100));
  expect(routes).toEqual([steps, steps]);
  await button(host, VERIFIED).click();
  await expect(host.getByRole("dialog").locator(".passed")).toHaveCount(3);

  const late = await visit(host.url());
  await expect(button(late, "Record checked by this page")).toBeVisible();
});

test("a wall that is missing from the reveal raises the alarm", async ({ visit }) => {
  const pages = await meet(visit);
  await tamper(pages[1], ({ result }) => result?.walls.pop());
  await shortDuel(pages);
  await resign(pages[0]);
  await expect(pages[1].getByRole("alertdialog")).toContainText("Do not trust this result");
  await expect(failures(pages[1])).toContainText([
    "not the one that was sealed",
    "breaks the rules",
  ]);
  await button(pages[1], "Close").click();
  await expect(button(pages[1], "This game failed the fairness check")).toBeVisible();
});

test("a story that changes across a reload is caught, though it adds up", async ({ visit }) => {
  const pages = await meet(visit);
  const [host, guest] = pages;
  await shortDuel(pages);
  await resign(host);
  await expect(button(guest, VERIFIED)).toBeVisible();

  await tamper(host, ({ game, result }) => {
    if (!result) return;
    result.nonce = "0".repeat(32);
    const bits = EDGES.map((edge) => Number(hasEdge(result.walls, edge))).join("");
    const sealed = `${result.nonce}:${result.first_seat}:${bits}`;
    game.commitment = createHash("sha256").update(sealed).digest("hex");
  });
  await expect(failures(host)).toHaveText([/not the one that was sealed/]);

  await guest.route("**/api/games/*", async (route) => {
    const json = await (await route.fetch()).json();
    json.game.history.pop();
    await route.fulfill({ json });
  });
  await openReplay(guest);
  await expect(failures(guest)).toHaveText([/was changed afterwards/]);
  await tamper(guest, ({ game }) => game?.history.pop());
  await guest.goto(host.url());
  await expect(failures(guest)).toHaveText([/was changed afterwards/]);
});
