import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/browsers.js";
import { bareEnvironment, environmentWith, isInstalled, NARROW, WIDE } from "./tools/fonts.js";

/** A test that measures a layout has @fonts in its title. Those that also run axe-core are slow. */
const LAYOUTS = { grep: /@fonts/, grepInvert: /accessible|axe-core/ };

const launchedIn = (env) => ({ launchOptions: { ...chromiumOptions(), env } });

/** A project's settings for `fonts`. Outside CI they may be absent, and then it has none. */
function inFonts(fonts) {
  if (isInstalled(fonts)) return { metadata: { fonts }, use: launchedIn(environmentWith(fonts)) };
  if (process.env.CI) throw new Error(`The tests need the fonts ${fonts.sans} and ${fonts.mono}.`);
  return null;
}

const narrow = inFonts(NARROW);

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
    // It would fetch the whole site in each test, and hide requests from `page.route`.
    serviceWorkers: "block",
  },
  // All tests run in the wide font, in which it is hardest for things to fit.
  projects: [
    { name: "wide", ...inFonts(WIDE) },
    ...(narrow ? [{ name: "narrow", ...LAYOUTS, ...narrow }] : []),
    { name: "bare", ...LAYOUTS, use: launchedIn(bareEnvironment()) },
  ],
});
