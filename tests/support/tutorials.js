// The tutorials, opened from `file://` as by a double click.

import { pathToFileURL } from "node:url";
import { boardsReady } from "./index.js";
import { SITE_DIRECTORY } from "./server.js";

export const address = (name) => pathToFileURL(`${SITE_DIRECTORY}/learn/${name}.html`).href;

export async function open(page, name) {
  await page.goto(address(name));
  await boardsReady(page);
}
