import { test as base, expect } from "@playwright/test";
import { FaultyProxy } from "./proxy";
import { Server } from "./server";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  faultyProxy: async ({ server }, use) => {
    const proxy = new FaultyProxy();
    await proxy.start(server.url);
    await use(proxy);
    proxy.stop();
  },

  /** Opens a path as a new person, in a context of their own. Script and CSP errors fail the test. */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (path, { fakeClock, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      if (fakeClock) await context.clock.install();
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (line) => {
        if (line.text().includes("Content Security Policy")) errors.push(line.text());
      });
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});
