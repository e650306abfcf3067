import { expect } from "@playwright/test";
import { encode } from "uqr";
import { PHONE, test } from "./fixtures";
import { begin, meet, resign } from "./people";
import { button, createRoom, typeCode } from "./player";

test("a wrong code is explained and kept, and a pasted link joins", async ({ visit }) => {
  const host = await visit("/");
  const code = await createRoom(host);
  const guest = await visit("/");

  await typeCode(guest, "abc");
  await expect(guest.getByRole("alert")).toContainText("six letters and digits");
  const wrong = code === "BBBBBB" ? "CCCCCC" : "BBBBBB";
  await typeCode(guest, wrong);
  await expect(guest.getByRole("alert")).toContainText(/no room/i);
  await expect(guest.getByRole("textbox")).toHaveValue(wrong);

  await typeCode(guest, await host.getByLabel("Invite link").inputValue());
  await expect(guest.getByTestId("code")).toHaveText(code);
  await expect(host.getByText("Not ready")).toHaveCount(2);
});

test("an unknown room and an unknown page each lead to the home page", async ({ visit }) => {
  for (const [path, title] of [
    ["/r/BBBBBB", "No such room"],
    ["/no/such/page", "You hit a wall"],
  ]) {
    const page = await visit(path);
    await expect(page.getByRole("heading")).toHaveText(title);
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await expect(button(page, "Start a duel")).toBeVisible();
  }
});

test("a token that the server does not know is replaced", async ({ visit }) => {
  const page = await visit("/");
  const spoilToken = () =>
    page.evaluate(() => localStorage.setItem("memory-maze:/token", '"expired"'));
  await spoilToken();
  await createRoom(page);
  await spoilToken();
  await page.reload();
  await expect(button(page, "I’m ready")).toBeEnabled();
  await expect(page.locator(".seats .name")).toHaveCount(2);
});

test("an invite is copied, shared, scanned and unfurled", async ({ visit }) => {
  const page = await visit("/", { permissions: ["clipboard-read"] });
  await page.evaluate(() => {
    navigator.share = async (data) => {
      window.shared = data.url;
    };
  });
  const code = await createRoom(page);
  const link = page.url();

  await button(page, "Copy link").click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toBe(link);

  await button(page, "QR code").click();
  const drawn = await page.locator(".qr path").evaluate((path) => {
    const side = [...Array(path.ownerSVGElement.viewBox.baseVal.width).keys()];
    return side.map((y) => side.map((x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 })));
  });
  expect(drawn).toEqual(encode(link, { ecc: "M", border: 4 }).data);

  const html = await (await page.request.get(link)).text();
  expect(html).toMatch(new RegExp(`property="og:title" content="[^"]*${code}"`));
});

test("the host picks the clock, and both must then be ready again", async ({ visit }) => {
  const [host, guest] = await meet(visit);
  await expect(guest.locator(".choice")).toContainText("45 seconds");
  await expect(guest.getByRole("combobox")).toHaveCount(0);
  await button(guest, "I’m ready").click();
  await expect(host).toHaveTitle(/Your opponent is ready/);

  await host.getByLabel("Time for each move").selectOption("10 minutes");
  await expect(guest.locator(".choice")).toContainText("10 minutes");
  await begin([host, guest]);
  await expect(guest.getByRole("timer")).toContainText(/10:00|9:\d\d/);
});

test("a stranger is removed, a friend takes the seat, and anyone can leave", async ({ visit }) => {
  const [host, stranger] = await meet(visit);
  const link = host.url();
  const friend = await visit(link);
  await expect(friend.getByText("This room is full, so you are watching.")).toBeVisible();
  await expect(stranger.getByRole("button", { name: /^Remove/ })).toHaveCount(0);

  await host.getByRole("button", { name: /^Remove/ }).click();
  await button(host, "Yes, remove").click();
  await expect(stranger.getByRole("heading")).toHaveText("You were removed");
  await button(friend, "Take the free seat").click();
  await expect(button(friend, "I’m ready")).toBeEnabled();

  await button(host, "Leave the room").click();
  await expect(button(host, "Start a duel")).toBeVisible();
  await expect(friend.getByRole("combobox")).toHaveValue("45");
  await button(friend, "Leave the room").click();
  await expect
    .poll(async () => (await host.request.get(link.replace("/r/", "/api/rooms/"))).status())
    .toBe(404);
  await host.goto(link);
  await expect(host.getByText("That room has closed")).toBeVisible();
});

test("a latecomer is told that the game has begun, or is over", async ({ visit }) => {
  const pages = await meet(visit);
  await begin(pages);
  const late = await visit(pages[0].url());
  await expect(late.getByText("This room’s game has begun")).toBeVisible();
  await resign(pages[0]);
  await late.reload();
  await expect(late.getByText("This room’s game is over.")).toBeVisible();
});

test("the guide has a page, and opens over a room without leaving it", async ({ visit }) => {
  const page = await visit("/guide", PHONE);
  const pictures = (within) => within.getByRole("list", { name: "How to play" }).getByRole("img");
  await expect(pictures(page)).toHaveCount(4);
  await page.getByText("Tips for winning").click();
  await expect(page.getByText("Let your opponent scout.")).toBeVisible();

  await page.getByRole("link", { name: "Go to the home page" }).click();
  const code = await createRoom(page);
  await expect(button(page, "I’m ready")).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(pictures(page.getByRole("dialog"))).toHaveCount(4);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "How to play" })).toBeFocused();
  await expect(page.getByTestId("code")).toHaveText(code);
});
