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
export const square = (page, cell) => page.locator(`[data-cell="${cell}"]`);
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

/** Makes a room with options of the test's choosing, from the home page. */
export async function createRoomWith(page, options) {
  await page.route("**/api/rooms", (route) => route.continue({ postData: options }), { times: 1 });
  return createRoom(page);
}

/** Starts a practice game on the maze of a seed. */
export async function startPractice(visit, seed, options) {
  const page = await visit(`/practice?seed=${seed}`, options);
  await expect(headline(page)).toHaveText("Your turn");
  return page;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Walks a move by keyboard, and waits for its outcome. */
export async function walk(page, steps) {
  const played = await turns(page).count();
  await press(page, ...steps.map(arrowKey), "Enter");
  await expect(turns(page)).toHaveCount(played + 1);
}

/** A seed whose maze has a wall above row 6, column 1, and is open along `walkIntoWall`'s way. */
export const LANTERN = "lantern";

/** Explores eight gaps of `LANTERN`, as far as cell 2,2, and is sent home from there. */
export async function walkIntoWall(page) {
  for (const move of ["up right up", "left up up", "right right down"])
    await walk(page, move.split(" "));
}

/** Reloads the page with the test in the middle of its socket, where `restage` may alter the game. */
export async function interpose(page, restage) {
  const link = { moves: [] };
  await page.routeWebSocket(/\/ws\//, (socket) => {
    const server = socket.connectToServer();
    link.tell = (message) => socket.send(JSON.stringify(message));
    socket.onMessage((frame) => {
      if (JSON.parse(frame).type === "move") link.moves.push(frame);
      server.send(frame);
    });
    server.onMessage((frame) => {
      const message = JSON.parse(frame);
      if (message.type === "state") restage?.(message.game);
      link.tell(message);
    });
  });
  await page.reload();
  await expect(page.getByRole("application")).toBeFocused();
  return link;
}

/** Records all that the page's live regions say from now on; the result reads the record. */
export async function listen(page) {
  await page.evaluate(() => {
    window.spoken = new Set();
    new MutationObserver(() => {
      for (const region of document.querySelectorAll("[aria-live], [role=status]")) {
        window.spoken.add(region.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => [...window.spoken].join("\n"));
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
    const edges = (selector, name = "edge") =>
      numbers(selector, name)
        .sort()
        .map((ends) => [ends.slice(0, 2), ends.slice(2)]);
    return {
      pawns: numbers(".pawn", "at"),
      walls: edges(".wall.found"),
      unfound: edges(".wall.unfound"),
      explored: edges(".trail", "gap"),
    };
  });
}

/** The first steps of a shortest route round the walls on the board. */
export async function routeAhead(page, seat, length) {
  return routeOn(await readBoard(page), seat).slice(0, length);
}

export function routeOn({ pawns, walls }, seat) {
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
  return routes.get(String(pawns[seat]));
}

/** Plays one turn, seat 0 by pointer and seat 1 by keyboard, and waits until both have seen it. */
export async function playTurn(pages, { doubleChance = false } = {}) {
  const seat = await seatToMove(pages);
  const page = pages[seat];
  const played = await turns(page).count();
  const route = await routeAhead(page, seat, doubleChance ? 6 : 3);
  if (doubleChance) await button(page, "Double Chance").click();
  if (seat === 0) {
    for (const { to } of route) await square(page, to).click();
    await button(page, "Walk").click();
  } else {
    for (const { step } of route) await page.keyboard.press(arrowKey(step));
    await page.keyboard.press("Enter");
  }
  for (const each of pages) await expect(turns(each)).toHaveCount(played + 1);
}

/** Walks round the known walls until the flag is reached, and returns the number of moves. */
export async function escapeMaze(page) {
  for (let moves = await turns(page).count(); ; moves++) {
    const route = await routeAhead(page, 0, 3);
    if (route.length === 0) return moves;
    await walk(
      page,
      route.map(({ step }) => step),
    );
  }
}

export async function expectNoScrolling(page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}
