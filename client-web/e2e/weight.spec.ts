import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { button } from "./player";

test("arriving by an invite costs at most 60 KB, all of it from this server", async ({
  server,
  browser,
}) => {
  const { token } = await server.api("players", {});
  const { code } = await server.api("rooms", { mode: "duel" }, token);
  const page = await browser.newPage();
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(`${server.url}/r/${code}`);
  await expect(button(page, "I’m ready")).toBeVisible();
  await page.waitForLoadState("networkidle");

  let bytes = 0;
  for (const response of responses) {
    const body = await response.body();
    const headers = response.headers();
    bytes += headers["content-encoding"] ? gzipSync(body).length : body.length;
    expect(new URL(response.url()).origin).toBe(server.url);
    expect(headers["x-content-type-options"]).toBe("nosniff");
    if (response.url().includes("/assets/"))
      expect(headers["cache-control"]).toContain("immutable");
  }
  console.log(`First load: ${bytes} bytes with gzip`);
  expect(bytes).toBeLessThanOrEqual(60_000);
  await page.close();
});
