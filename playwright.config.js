import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { viewport: { width: 1180, height: 820 }, hasTouch: true, actionTimeout: 15_000, launchOptions: chromiumOptions() },
});
