import { expect } from "@playwright/test";
import { audit as auditPage, DARK_DESKTOP, LIGHT_PHONE } from "./audit";
import { test } from "./fixtures";
import { begin, openReplay, resign, tamper } from "./people";
import { button, createRoom, playTurn, seatToMove, typeCode } from "./player";

for (const [name, options] of Object.entries({ phone: LIGHT_PHONE, desktop: DARK_DESKTOP })) {
  test(`no screen of a duel breaks WCAG 2.2 AA on a ${name}`, async ({ visit }) => {
    test.slow();
    const page = await visit("/", options);
    const audit = async (screen, landmark, on = page) => {
      await expect(landmark).toBeVisible();
      await auditPage(on, screen);
    };
    const auditSheet = async (screen, opener) => {
      await opener.click();
      await audit(screen, page.getByRole("dialog"));
      await button(page, "Close").click();
    };

    await typeCode(page, "abc");
    await audit("home", page.getByRole("alert"));
    await auditSheet("guide sheet", page.getByRole("link", { name: "How to play" }));
    const code = await createRoom(page);
    await page.getByLabel("Time for each move").selectOption("10 minutes");
    await audit("empty lobby", page.getByText("Waiting for an opponent…"));
    await auditSheet("QR code", button(page, "QR code"));

    const other = await visit("/guide", options);
    for (const summary of await other.locator("summary").all()) await summary.click();
    await audit("guide", other.getByText("Keep count."), other);
    await other.goto("/r/BBBBBB");
    await audit("notice", other.getByText("No such room"), other);
    await other.goto(`/r/${code}`);
    await auditSheet("removal", page.getByRole("button", { name: /^Remove/ }));
    await button(page, "Change your name").click();
    await audit("full lobby", button(page, "Save"));
    const watcher = await visit(`/r/${code}`, options);
    await audit("watched lobby", watcher.getByText("This room is full"), watcher);

    const pages = [page, other];
    await begin(pages);
    for (let turn = 0; turn < 4; turn++) await playTurn(pages);
    const seat = await seatToMove(pages);
    await pages[seat].keyboard.press("ArrowUp");
    await audit("own turn", pages[seat].getByRole("timer"), pages[seat]);
    await audit("waiting", pages[1 - seat].getByRole("timer"), pages[1 - seat]);
    await auditSheet("reactions", button(page, "React and share"));
    await watcher.reload();
    await expect(watcher.getByRole("timer")).toBeVisible();
    await button(page, "React and share").click();
    await button(page, "Ouch!").click();
    await audit("watching", watcher.getByText("game has begun"), watcher);

    await resign(other);
    await button(other, "Rematch").click();
    await audit("reveal", button(page, "Accept rematch"));
    await auditSheet("fairness", page.locator(".fairness"));
    await tamper(other, ({ result }) => result?.walls.pop());
    await audit("mismatch", other.getByRole("alertdialog"), other);
    await openReplay(page);
    await button(page, "Last move").click();
    await page.getByLabel("Show the whole maze").check();
    await audit("replay", page.locator(".maze-key"));
  });
}
