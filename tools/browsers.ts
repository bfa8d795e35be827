/** Finds the browsers that the tests and the benchmarks drive. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

function onPath(...names: string[]) {
  const directories = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => directories.map((at) => join(at, name))).find(existsSync);
}

/** `CHROMIUM`, one on the PATH, or Playwright's own, which is downloaded if need be. */
function findChromium() {
  const found = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    try {
      const install = ["node_modules/@playwright/test/cli.js", "install", "chromium"];
      execFileSync(process.execPath, install, { stdio: "inherit" });
    } catch {
      throw new Error(
        "The tests need Chromium, and it could not be downloaded. Install it " +
          "(`sudo apt-get install chromium`), or set CHROMIUM to the path of Chrome or Chromium.",
      );
    }
  }
  return chromium.executablePath();
}

const DISABLED_FEATURES = [
  // For each window Chromium would load its address bar's pages and start a spare process, which
  // together take more time than the playground does.
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
  // Playwright turns these off, with a switch that this list replaces.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES.join()}`],
    // Readers have both.
    ignoreDefaultArgs: ["--hide-scrollbars", "--disable-back-forward-cache"],
  };
}

/** `FIREFOX`, or one on the PATH, if there is one. */
export function findFirefox() {
  return process.env.FIREFOX ?? onPath("firefox", "firefox-esr");
}

/** WebKitGTK's WebDriver and a virtual screen for it, if both are on the PATH. */
export function findWebKit() {
  const [driver, screen] = [onPath("WebKitWebDriver"), onPath("Xvfb")];
  return driver && screen ? { driver, screen } : undefined;
}
