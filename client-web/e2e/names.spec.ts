import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { begin, expectNoSideways, meet, openReplay, rename, resign } from "./people";
import { button, createRoom, plannedSteps, playTurn } from "./player";

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });

test("names in any script are shown as typed, as text, within the page", async ({ visit }) => {
  const pages = await meet(visit, PHONE, PHONE);
  const [host, guest] = pages;
  await expect(host.locator(".seats .name")).toHaveText([/^\w+ \w+$/, /^\w+ \w+$/]);
  await rename(host, "W".repeat(33));
  await expect(host.getByRole("alert")).toContainText("32");
  await expect(nameField(host)).toHaveValue("W".repeat(33));
  await button(host, "Change your name").click();

  const last = ["<b>Zoë</b> 👩‍👩‍👧 &amp; WWWWWWWW", "مريم بنت عبد الله الطويلة جدا 7!"];
  for (const names of [["W".repeat(32), "迷路 Ñandú"], last]) {
    for (const seat of [0, 1]) await rename(pages[seat], names[seat]);
    for (const page of pages) {
      await expect(page.locator(".seats .name")).toHaveText(names);
      await expectNoSideways(page);
    }
  }

  const expectIntact = async () => {
    for (const name of last) await expect(guest.locator("bdi", { hasText: name })).toBeVisible();
    await expect(guest.locator("b")).toHaveCount(0);
    await expectNoSideways(guest);
  };
  await begin(pages);
  await playTurn(pages);
  await expectIntact();
  await resign(guest);
  await expectIntact();
  await openReplay(guest);
  await button(guest, "Last move").click();
  await expectIntact();
});

test("typing a name during a game plans nothing", async ({ visit }) => {
  const pages = await meet(visit);
  const [host, guest] = pages;
  await begin(pages);
  await button(host, "React and share").click();
  await nameField(host).clear();
  await nameField(host).pressSequentially("wasd2");
  await host.keyboard.press("Enter");
  await expect(guest.locator("bdi", { hasText: "wasd2" })).toBeVisible();
  await expect(plannedSteps(host)).toHaveCount(0);
  await host.keyboard.press("KeyW");
  await expect(plannedSteps(host)).toHaveCount(1);
});

test("the Enter that confirms composed text submits nothing", async ({ visit }) => {
  const page = await visit("/");
  const devtools = await page.context().newCDPSession(page);
  const enter = (keyCode) =>
    devtools.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: keyCode,
    });
  await page.evaluate(() => {
    window.submitted = 0;
    addEventListener("submit", () => window.submitted++);
  });
  const compose = async (text) => {
    await devtools.send("Input.imeSetComposition", { text, selectionStart: 2, selectionEnd: 2 });
    await enter(13);
    await devtools.send("Input.insertText", { text });
    // Safari's order: the composition has already ended.
    await enter(229);
    expect(await page.evaluate(() => window.submitted)).toBe(0);
  };

  await page.getByLabel("Have a room code?").focus();
  await compose("めいろ");
  await createRoom(page);
  await button(page, "Change your name").click();
  await compose("迷路");
  await enter(13);
  await expect(page.locator(".seats .name")).toHaveText("迷路");
});
