import { expect } from "@playwright/test";
import { test } from "./fixtures";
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
    ["/r/BBBBBB", "You cannot join this room"],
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
