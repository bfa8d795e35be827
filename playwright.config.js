import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/browsers.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 1440, height: 900 },
    launchOptions: chromiumOptions(),
  },
});
