import { expect } from "@playwright/test";
import { allCells, edgeBetween, hasEdge, neighbour, SIZE, STEPS } from "../src/maze/grid";

const GOALS = [
  [0, 6],
  [0, 0],
];

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const headline = (page) => page.getByRole("status").getByRole("heading");
export const turns = (page) => page.locator(".moves > li");
export const plannedSteps = (page) => page.locator(".slots .filled");
export const arrowKey = (step) => `Arrow${step[0].toUpperCase()}${step.slice(1)}`;

export async function createRoom(page) {
  await button(page, "Start a duel").click();
  return page.getByTestId("code").textContent();
}

export async function typeCode(page, code) {
  await page.getByLabel("Have a room code?").fill(code);
  await button(page, "Join").click();
}

/** Takes two people from the home page to the first turn, and returns their pages by seat. */
export async function startDuel(visit, hostOptions, guestOptions) {
  const pages = [await visit("/", hostOptions), await visit("/", guestOptions)];
  const code = await createRoom(pages[0]);
  await typeCode(pages[1], ` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  for (const page of pages) await button(page, "I’m ready").click();
  for (const page of pages) await expect(headline(page)).toHaveText(/Your turn|is planning/);
  return pages;
}

export async function seatToMove(pages) {
  return (await headline(pages[0]).textContent()) === "Your turn" ? 0 : 1;
}

/** What is drawn on the board. */
export function readBoard(page) {
  return page.locator(".board").evaluate((board) => {
    const numbers = (selector, name) =>
      [...board.querySelectorAll(selector)].map((node) =>
        node.dataset[name].split(",").map(Number),
      );
    const edges = (selector) =>
      numbers(selector, "edge")
        .sort()
        .map((ends) => [ends.slice(0, 2), ends.slice(2)]);
    return {
      pawns: numbers(".pawn", "at"),
      walls: edges(".wall.found"),
      unfound: edges(".wall.unfound"),
      explored: board.querySelector(".trail").getAttribute("d").split("M").sort(),
    };
  });
}

/** The first steps of a shortest route round the walls on the board. */
export async function routeAhead(page, seat, length) {
  const { pawns, walls } = await readBoard(page);
  const exits = (from) =>
    STEPS.map((step) => ({ step, to: neighbour(from, step, SIZE) })).filter(
      ({ to }) => to && !hasEdge(walls, edgeBetween(from, to)),
    );
  const routes = new Map([[String(GOALS[seat]), []]]);
  while (!routes.has(String(pawns[seat]))) {
    const reached = new Map(routes);
    for (const cell of allCells(SIZE).filter((cell) => !reached.has(String(cell)))) {
      const exit = exits(cell).find(({ to }) => reached.has(String(to)));
      if (exit) routes.set(String(cell), [exit, ...reached.get(String(exit.to))]);
    }
  }
  return routes.get(String(pawns[seat])).slice(0, length);
}

/** Plays one turn, seat 0 by pointer and seat 1 by keyboard, and waits until both have seen it. */
export async function playTurn(pages, { doubleChance = false } = {}) {
  const seat = await seatToMove(pages);
  const page = pages[seat];
  const played = await turns(page).count();
  const route = await routeAhead(page, seat, doubleChance ? 6 : 3);
  if (doubleChance) await button(page, "Double Chance").click();
  if (seat === 0) {
    for (const { to } of route) await page.locator(`[data-cell="${to}"]`).click();
    await button(page, "Walk").click();
  } else {
    for (const { step } of route) await page.keyboard.press(arrowKey(step));
    await page.keyboard.press("Enter");
  }
  for (const each of pages) await expect(turns(each)).toHaveCount(played + 1);
}

export async function expectNoScrolling(page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}
