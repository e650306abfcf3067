import { expect } from "@playwright/test";
import { test as base } from "./fixtures";
import { begin, resign } from "./people";
import { button, createRoom, playTurn } from "./player";

// Loopback addresses count as secure, so the server needs a name as it would have on a LAN.
const args = ["--host-resolver-rules=MAP maze.test 127.0.0.1", "--no-proxy-server"];
const test = base.extend({
  launchOptions: [({ launchOptions }, use) => use({ ...launchOptions, args }), { scope: "worker" }],
});

test("over plain HTTP, copying is honest and the reveal is verified", async ({ visit, server }) => {
  const home = server.url.replace("127.0.0.1", "maze.test");
  const pages = [await visit(home), await visit(home)];
  const [host, guest] = pages;
  expect(await host.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);

  const code = await createRoom(host);
  await button(host, "Copy link").click();
  await expect(host.getByText("Copied", { exact: true })).toBeVisible();
  await guest.getByLabel("Have a room code?").press("ControlOrMeta+V");
  await expect(guest.getByLabel("Have a room code?")).toHaveValue(`${home}/r/${code}`);
  await button(guest, "Join").click();

  await host.evaluate(() => {
    document.execCommand = () => false;
  });
  await button(host, "Copy link").click();
  await expect(host.getByText("Not copied.")).toBeVisible();
  await expect(host.getByLabel("Invite link")).toBeFocused();

  await begin(pages);
  await playTurn(pages);
  await resign(host);
  for (const page of pages)
    await expect(button(page, "Fair game, verified by this page")).toBeVisible();
});
