// The tutorials, opened from `file://` as by a double click.

import { pathToFileURL } from "node:url";
import { BOARDS, boardsReady } from "./index.js";
import { SITE_DIRECTORY } from "./server.js";

export const address = (name) => pathToFileURL(`${SITE_DIRECTORY}/learn/${name}.html`).href;

/** The board whose text has `//: id NAME`. */
export const boardNamed = (page, name) =>
  page
    .locator("figure")
    .filter({ has: page.locator("> pre", { hasText: new RegExp(`^//: id ${name}\\s`) }) })
    .locator(BOARDS);

export async function open(page, name) {
  await page.goto(address(name));
  await boardsReady(page);
}
