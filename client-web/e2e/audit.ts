import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { PHONE } from "./fixtures";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export const LIGHT_PHONE = { ...PHONE, colorScheme: "light", reducedMotion: "reduce" };
export const DARK_DESKTOP = { colorScheme: "dark", reducedMotion: "reduce" };

/** Runs axe in both themes. With `SHOTS` naming a folder, also saves pictures there. */
export async function audit(page, screen) {
  const dark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  for (const colorScheme of dark ? ["light", "dark"] : ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA);
    const found = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
    const name = `${screen}-${page.viewportSize().width}-${colorScheme}`;
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  }
}
