import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/browsers.js";
import { environmentWith, isInstalled, NARROW, WIDE } from "./tools/fonts.js";

/** A project's settings for `fonts`. Outside CI, the system's own stand in for any that are absent. */
function inFonts(fonts) {
  if (!isInstalled(fonts)) {
    if (process.env.CI)
      throw new Error(`The tests need the fonts ${fonts.sans} and ${fonts.mono}.`);
    return {};
  }
  const launchOptions = { ...chromiumOptions(), env: environmentWith(fonts) };
  return { metadata: { fonts }, use: { launchOptions } };
}

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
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
  // A test that measures a layout has @fonts in its title, and so runs in both. Those that also run
  // axe-core are slow, and ask only that things fit, which is harder in the wide font.
  projects: [
    { name: "wide", ...inFonts(WIDE) },
    { name: "narrow", grep: /@fonts/, grepInvert: /accessible|axe-core/, ...inFonts(NARROW) },
  ],
});
