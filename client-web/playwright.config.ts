import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "e2e",
  testMatch: process.env.BENCH ? "*.bench.ts" : "*.spec.ts",
  workers: process.env.BENCH ? 1 : 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromium },
    screenshot: "only-on-failure",
  },
});
