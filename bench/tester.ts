/** Find my bug in a browser, as the benchmarks drive it. */

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import sirv from "sirv";
import { chromiumOptions } from "../tools/browsers.js";
import { root } from "../tools/run.js";

/** A finished report, or an error in its place. The report on an earlier text has none of these classes. */
export const OUTCOME = ".program .result :is(.right, .wrong, .unsure, .problem)";

/** Serves the built site and starts a browser. `site` is the address of Find my bug. */
export async function startSite() {
  const server = createServer(sirv(join(root, "dist/site")));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/?panel=bugs`;
  const browser = await chromium.launch(chromiumOptions());
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { site, page: await browser.newPage({ serviceWorkers: "block" }), close };
}

export const editorOf = (page: Page) => page.getByRole("textbox", { name: "My program" });

export const buttonOf = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true });

/** The milliseconds from a click on the button `name` until something matches `selector`. */
export async function timeClick(page: Page, name: string, selector: string): Promise<number> {
  const start = performance.now();
  await buttonOf(page, name).click();
  // A locator would look only twice a second.
  await page.waitForFunction((it) => document.querySelector(it), selector, { timeout: 120_000 });
  return performance.now() - start;
}
