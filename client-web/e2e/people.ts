import { expect } from "@playwright/test";
import { button, createRoom } from "./player";

/** Two people in one lobby, the host first. */
export async function meet(visit, hostOptions, guestOptions) {
  const host = await visit("/", hostOptions);
  const guest = await visit(`/r/${await createRoom(host)}`, guestOptions);
  await expect(host.locator(".seats .name")).toHaveCount(2);
  return [host, guest];
}

export async function begin(pages) {
  for (const page of pages) await button(page, "I’m ready").click();
  for (const page of pages) await expect(page.getByRole("timer")).toBeVisible();
}

export async function rename(page, name) {
  await button(page, "Change your name").click();
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Save").click();
}

export async function resign(page) {
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(page.locator(".fairness")).toBeVisible();
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
}

export async function openReplay(page) {
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
}

export async function expectNoSideways(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

/** Passes what the server says through `change`, from the page's next load. */
export async function tamper(page, change) {
  await page.routeWebSocket(/\/ws\//, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      const message = JSON.parse(frame);
      change(message);
      socket.send(JSON.stringify(message));
    });
  });
  await page.reload();
}
