import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/site.js";

export default defineConfig({
  testDir: "e2e",
  testIgnore: process.env.BIGLAB_SHARED ? [] : "handouts.spec.ts",
  outputDir: `e2e/results/${process.pid}`,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 1,
  // A test that passes only when tried again is listed as flaky, and shows a race to mend.
  retries: process.env.CI ? 2 : 0,
  forbidOnly: !!process.env.CI,
  // A service worker would hide requests from the tests that count or refuse them.
  use: { launchOptions: { executablePath: findChromium() }, viewport: { width: 1366, height: 768 }, serviceWorkers: "block" },
});
