import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { arrowKey, button, playTurn, readBoard, routeAhead, seatToMove, turns } from "./player";

const trouble = (page) => page.locator(".trouble");

/** Two pages in a lobby, by seat. Only the first has the given options. */
async function lobby(server, visit, { seconds = 600, ...options } = {}) {
  const { token } = await server.api("players", {});
  const { code } = await server.api("rooms", { mode: "duel", move_seconds: seconds }, token);
  const localStorage = [{ name: "memory-maze:/token", value: JSON.stringify(token) }];
  const storageState = { origins: [{ origin: options.baseURL ?? server.url, localStorage }] };
  const pages = [
    await visit(`/r/${code}`, { storageState, ...options }),
    await visit(`/r/${code}`),
  ];
  await button(pages[0], "I’m ready").click();
  return Object.assign(pages, { code });
}

/** A duel in which it is the first page's turn. */
async function duel(server, visit, options) {
  const pages = await lobby(server, visit, options);
  await button(pages[1], "I’m ready").click();
  for (const page of pages) await expect(page.getByRole("timer")).toBeVisible();
  if ((await seatToMove(pages)) === 1) await playTurn(pages);
  return pages;
}

async function plan(page, seat) {
  for (const { step } of await routeAhead(page, seat, 3)) await page.keyboard.press(arrowKey(step));
}

async function secondsShown(page) {
  const [, minutes, seconds] = /(\d+):(\d\d)/.exec(await page.getByRole("timer").textContent());
  return 60 * Number(minutes) + Number(seconds);
}

/** Lets a page's faked time pass in steps, so that what its timers start can finish in between. */
async function passTimeUntil(page, happened) {
  for (let passed = 0; ; passed += 500) {
    if (await happened()) return passed;
    await page.clock.runFor(500);
  }
}

test("a killed server comes back with the game whole, and the page says why the clock restarted", async ({
  server,
  visit,
}) => {
  const pages = await duel(server, visit);
  await playTurn(pages, { doubleChance: true });
  const [board, played] = [await readBoard(pages[1]), await turns(pages[1]).count()];
  await server.kill();
  await expect(trouble(pages[1])).toContainText("Reconnecting");
  await server.start();
  await expect(trouble(pages[1])).toBeHidden();
  await expect(pages[1].getByText(/interrupted/).first()).toBeVisible();
  await expect.poll(() => readBoard(pages[1])).toEqual(board);
  await expect(turns(pages[1])).toHaveCount(played);
  await playTurn(pages);
});

test("after a restart one player moves, and the other shows reconnecting until caught up", async ({
  server,
  visit,
}) => {
  const pages = await duel(server, visit);
  const played = await turns(pages[1]).count();
  await server.kill("SIGTERM");
  await expect(trouble(pages[1])).toContainText("The server is restarting");
  await pages[1].context().setOffline(true);
  await server.start();
  await expect(trouble(pages[0])).toBeHidden();
  await plan(pages[0], 0);
  await pages[0].keyboard.press("Enter");
  await expect(turns(pages[0])).toHaveCount(played + 1);
  await expect(trouble(pages[1])).toContainText("Reconnecting");
  await expect(turns(pages[1])).toHaveCount(played);
  await pages[1].context().setOffline(false);
  await expect(turns(pages[1])).toHaveCount(played + 1);
  await expect(trouble(pages[1])).toBeHidden();
});

test("through five minutes without a server, pages retry at most 5 s apart, each at its own pace", async ({
  server,
  visit,
}) => {
  const { code } = await lobby(server, visit);
  const page = await visit("/", { fakeClock: true });
  // A socket that fails by itself, so that the five minutes can pass in one go.
  await page.addInitScript(() => {
    window.attempts = [];
    window.WebSocket = class extends EventTarget {
      constructor() {
        super();
        window.attempts.push(performance.now());
        setTimeout(() => this.dispatchEvent(new Event("error")));
      }
      close() {}
    };
  });
  const paces = [];
  for (const _ of [1, 2, 3]) {
    await page.goto(`/r/${code}`);
    await page.waitForFunction(() => window.attempts.length > 0);
    await page.route("**/healthz", (route) => route.abort());
    await page.clock.runFor(paces.length ? 30_000 : 300_000);
    const attempts = await page.evaluate(() => window.attempts);
    const gaps = attempts.slice(2).map((at, index) => at - attempts[index + 1]);
    expect(attempts.length).toBeGreaterThan(paces.length ? 5 : 59);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(5000);
    paces.push(Math.round(gaps.at(-1)));
  }
  expect(new Set(paces).size).toBeGreaterThan(1);
});

test("a frozen page resyncs on waking and says which turns were missed", async ({
  server,
  visit,
}) => {
  const pages = await lobby(server, visit, { seconds: 1 });
  await expect
    .poll(async () => (await server.api(`rooms/${pages.code}`)).players[0].ready)
    .toBe(true);
  const devtools = await pages[0].context().newCDPSession(pages[0]);
  await devtools.send("Debugger.enable");
  // The page's own code stops, and the date is 90 s on when it runs again.
  const frozen = pages[0].evaluate(
    `{ debugger; const now = Date.now; Date.now = () => now() + 90000; }`,
  );
  await new Promise((paused) => devtools.once("Debugger.paused", paused));
  await button(pages[1], "I’m ready").click();
  await expect.poll(() => turns(pages[1]).count()).toBeGreaterThanOrEqual(2);
  await devtools.send("Debugger.resume");
  await frozen;
  await expect(trouble(pages[0])).toHaveText(
    /Turns 1 to \d passed while you were away. You missed turns? [12]/,
  );
});

test("the page notices within 45 s that a proxy has gone silent", async ({
  server,
  visit,
  faultyProxy,
}) => {
  const pages = await duel(server, visit, { baseURL: faultyProxy.url, fakeClock: true });
  await pages[0].evaluate(() => {
    const open = WebSocket;
    const close = open.prototype.close;
    window.silencedAt = performance.now();
    open.prototype.close = function () {
      window.gaveUpAt ??= performance.now();
      close.call(this);
    };
  });
  faultyProxy.silence();
  await passTimeUntil(pages[0], () => pages[0].evaluate(() => window.gaveUpAt));
  expect(await pages[0].evaluate(() => window.gaveUpAt - window.silencedAt)).toBeLessThan(45_000);
  await expect(trouble(pages[0])).toBeHidden();
  await playTurn(pages);
});

test("a hidden tab whose timers run once a minute keeps its socket and its seat", async ({
  server,
  visit,
}) => {
  const pages = await duel(server, visit, { fakeClock: true });
  let sockets = 0;
  pages[0].on("websocket", () => sockets++);
  await pages[0].evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  for (const _ of [1, 2]) {
    await pages[0].clock.fastForward(60_000);
    // A turn each way, so that the answer to any ping has arrived.
    await playTurn(pages);
    await playTurn(pages);
  }
  expect(sockets).toBe(0);
  expect((await server.api(`rooms/${pages.code}`)).players[0].connected).toBe(true);
});

test("two tabs of one player both work and agree", async ({ server, visit }) => {
  const pages = await duel(server, visit);
  const tab = await pages[0].context().newPage();
  await tab.goto(pages[0].url());
  await expect(tab.getByRole("timer")).toBeVisible();
  await playTurn([tab, pages[1]]);
  await playTurn(pages);
  await playTurn(pages);
  await expect.poll(() => readBoard(tab)).toEqual(await readBoard(pages[0]));
});

test("the countdown ignores the device's clock", async ({ server, visit }) => {
  const pages = await duel(server, visit, { fakeClock: true });
  for (const minutes of [10, -10]) {
    await pages[0].clock.setSystemTime(Date.now() + minutes * 60_000);
    const before = await secondsShown(pages[0]);
    await expect.poll(() => secondsShown(pages[0])).toBeLessThan(before);
    const apart = async () => {
      const [own, other] = await Promise.all(pages.map(secondsShown));
      return Math.abs(own - other);
    };
    await expect.poll(apart).toBeLessThanOrEqual(1);
    await pages[0].reload();
  }
});

test("on a slow link the countdown allows for the delay, and moves count", async ({
  server,
  visit,
  faultyProxy,
}) => {
  const pages = await duel(server, visit, { baseURL: faultyProxy.url });
  faultyProxy.delay = 500;
  await pages[0].addInitScript(() => {
    const parse = JSON.parse;
    JSON.parse = (text) => {
      const message = parse(text);
      if (message?.game?.clock) window.told = { ...message.game.clock, at: performance.now() };
      return message;
    };
  });
  await pages[0].reload();
  // The round trip is a second, so at "1 s left" a move still has that long in hand.
  const { shown, left } = await pages[0].getByRole("timer").evaluate(async (timer) => {
    const changed = new Promise((done) =>
      new MutationObserver(done).observe(timer, {
        subtree: true,
        characterData: true,
        childList: true,
      }),
    );
    await changed;
    const [, minutes, seconds] = /(\d+):(\d\d)/.exec(timer.textContent);
    return {
      shown: 60 * minutes + Number(seconds),
      left: (window.told.remaining_ms - performance.now() + window.told.at) / 1000,
    };
  });
  expect(left - shown).toBeGreaterThan(0);
  await playTurn(pages);
});

test("a tab from before an upgrade reloads once and keeps its seat", async ({
  server,
  visit,
  faultyProxy,
}) => {
  const pages = await duel(server, visit, { baseURL: faultyProxy.url });
  let loads = 0;
  pages[0].on("load", () => loads++);
  await server.kill("SIGTERM");
  // It stays different after the reload too, as behind a stale cache, and still causes no loop.
  faultyProxy.rewrite = (text) => text.replace(/"build":"./, '"build":"!');
  await server.start();
  await expect.poll(() => loads).toBe(1);
  await expect(pages[0].getByRole("timer")).toBeVisible();
  await expect(trouble(pages[1])).toBeHidden();
  await playTurn(pages);
  expect(loads).toBe(1);
});
