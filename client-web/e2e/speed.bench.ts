import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { arrowKey, button, LANTERN, plannedSteps, press, turns } from "./player";

/** Lighthouse's slow 4G and mid-range phone. */
const ROUND_TRIP_MS = 150;
const BYTES_A_SECOND = 1_600_000 / 8;
const CPU_SLOWDOWN = 4;

async function slowPage(browser, faultyProxy) {
  // The proxy delays sockets too, which the browser's own throttling may not.
  faultyProxy.delay = ROUND_TRIP_MS / 2;
  const page = await (await browser.newContext({ ...PHONE, baseURL: faultyProxy.url })).newPage();
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND / 2,
  });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

test("time from opening an invite to being able to play", async ({
  browser,
  server,
  faultyProxy,
}) => {
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const { token } = await server.api("players", {});
    const { code } = await server.api("rooms", { mode: "duel" }, token);
    const page = await slowPage(browser, faultyProxy);
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector(".lobby .primary")) window.playableAt ??= performance.now();
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(`/r/${code}`);
    await expect(button(page, "I’m ready")).toBeEnabled();
    times.push(Math.round(await page.evaluate(() => window.playableAt)));
    await page.context().close();
  }
  console.log(`Playable after ${times.sort((a, b) => a - b).join(", ")} ms`);
});

test("keys pressed while moves are acted out all count", async ({ browser, faultyProxy }) => {
  const page = await slowPage(browser, faultyProxy);
  await page.goto(`/practice?seed=${LANTERN}`);
  await expect(page.getByRole("application")).toBeFocused();
  for (let move = 0; move < 10; move++) {
    const there = move % 2 ? ["down", "up", "down"] : ["up", "down", "up"];
    await press(page, ...there.map(arrowKey), "Enter");
    await expect(turns(page)).toHaveCount(move + 1);
    await expect(plannedSteps(page)).toHaveCount(0);
  }
});
