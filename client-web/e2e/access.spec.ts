import { expect } from "@playwright/test";
import { test } from "./fixtures";
import {
  arrowKey,
  button,
  headline,
  interpose,
  listen,
  plannedSteps,
  press,
  routeOn,
  startDuel,
} from "./player";

/** What the keys in the places of W, A, S, D and 2 print on each layout, and a "w" from elsewhere. */
const LAYOUTS = {
  AZERTY: { KeyW: "z", KeyA: "q", KeyS: "s", KeyD: "d", Digit2: "é", KeyZ: "w" },
  Dvorak: { KeyW: ",", KeyA: "a", KeyS: "o", KeyD: "e", Digit2: "2", Comma: "w" },
  Cyrillic: { KeyW: "ц", KeyA: "ф", KeyS: "ы", KeyD: "в", Digit2: "2", KeyQ: "й" },
};

test("arrows and the keys in WASD's place plan on any layout, and typing never does", async ({
  visit,
}) => {
  const [page] = await startDuel(visit);
  const keyboard = await page.context().newCDPSession(page);
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    const strike = async (code) => {
      const key = layout[code];
      await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
      await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
    };
    const elsewhere = Object.keys(layout).at(-1);
    for (const code of [elsewhere, "Digit2", "KeyW", "KeyD", "KeyS", "KeyA"]) await strike(code);
    await press(page, "ArrowRight");
    await expect(plannedSteps(page), name).toHaveText(["up", "right", "down", "left", "right"]);
    await press(page, "Escape");
  }

  await page.locator(".social > button").click();
  const field = page.getByRole("dialog").locator("input:not([readonly], [type=checkbox])");
  await field.clear();
  await field.pressSequentially("wasd 2");
  await expect(field).toHaveValue("wasd 2");
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(plannedSteps(page)).toHaveCount(0);
  await expect(button(page, "Double Chance")).toHaveAttribute("aria-pressed", "false");
});

/** The game as a screen reader has it. */
async function readTree(page) {
  const tree = await page.getByRole("main").ariaSnapshot();
  const cellsIn = (pattern) =>
    [...tree.matchAll(pattern)].map(([, row, column]) => [row - 1, column - 1]);
  return {
    myTurn: tree.includes('heading "Your turn"'),
    over: /heading "(You win!|.* wins)"/.test(tree),
    turns: (tree.split('list "Moves"')[1] ?? "").split("listitem").length - 1,
    pawns: cellsIn(/is at row (\d), column (\d)/g),
    walls: [
      ...cellsIn(/listitem: below row (\d), column (\d)/g).map(([r, c]) => [
        [r, c],
        [r + 1, c],
      ]),
      ...cellsIn(/listitem: right of row (\d), column (\d)/g).map(([r, c]) => [
        [r, c],
        [r, c + 1],
      ]),
    ],
  };
}

test("a whole duel is played by keyboard and accessibility tree alone", async ({ visit }) => {
  const calm = { reducedMotion: "reduce" };
  const pages = await startDuel(visit, calm, calm);
  const spoken = await Promise.all(pages.map(listen));
  for (const page of pages) await expect(page.getByRole("application")).toBeFocused();

  let seat = (await readTree(pages[0])).myTurn ? 0 : 1;
  for (let turn = 0; ; turn++, seat = 1 - seat) {
    let seen = null;
    const arrived = async () => {
      seen = await readTree(pages[seat]);
      return seen.turns === turn && (seen.myTurn || seen.over);
    };
    await expect.poll(arrived, { intervals: [20] }).toBe(true);
    if (seen.over) break;
    const route = routeOn(seen, seat).slice(0, 3);
    await press(pages[seat], ...route.map(({ step }) => arrowKey(step)), "Enter");
  }

  await expect(headline(pages[1 - seat])).toHaveText("You win!");
  const heard = await spoken[1 - seat]();
  for (const words of [
    /Your turn/,
    /Plan: \w+ \(untested\), .* to row \d, column \d\. You can go/,
    /Plan: \w+ \(safe\).* Ready to walk\./,
    /Went \w+, \w+, \w+\. Now at row \d, column \d\./,
    /Wall (below|right of) row \d, column \d\. Back to row 7/,
    /You win!/,
  ]) {
    expect(heard).toMatch(words);
  }
  expect(await spoken[seat]()).toMatch(/Your opponent.? wins/);
});

test("pawns on one cell, goals, walls and trails all differ without colour", async ({ visit }) => {
  const [page] = await startDuel(visit, { reducedMotion: "reduce" });
  await interpose(page, (game) => {
    for (const pawn of game.pawns) pawn.at = [3, 3];
    Object.assign(game, {
      walls: [
        [
          [3, 3],
          [4, 3],
        ],
      ],
      explored: [
        [
          [2, 3],
          [3, 3],
        ],
      ],
    });
  });
  await press(page, "KeyW", "KeyD");
  await expect(plannedSteps(page)).toHaveCount(2);

  const forms = (selector, read) => page.locator(selector).evaluateAll(read);
  const outlines = (parts) => parts.map((part) => part.getAttribute("d"));
  const pawns = await forms(".board .pawn-body", outlines);
  expect(new Set(pawns).size).toBe(2);
  expect(await forms(".goal .pawn-eye", outlines)).toEqual(pawns);
  await expect(page.locator(".goal-flag:visible")).toHaveCount(2);

  const lines = await forms(".wall.found, .trail, .leg > path", (parts) =>
    parts
      .map((part) => getComputedStyle(part))
      .map((line) => `${line.strokeWidth} ${line.strokeDasharray}`),
  );
  expect(new Set(lines).size).toBe(4);

  const centresClear = await forms(".board .pawn-body", (bodies) =>
    bodies.map((body) => {
      const { x, y, width, height } = body.getBoundingClientRect();
      const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
      return stack.find((part) => part.matches(".pawn-body")) === body;
    }),
  );
  expect(centresClear).toEqual([true, true]);
});
