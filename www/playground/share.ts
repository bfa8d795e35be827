/** The “Copy link” button. */

import { baseUrl, isLocal } from "./embed/address.js";
import { fragmentOf } from "./embed/snippets.js";
import type { Page } from "./page.js";
import * as words from "./words.js";

export async function share(page: Page): Promise<void> {
  const fragment = await fragmentOf(page.state);
  if (fragment === null) {
    page.notify(words.TOO_LONG_TO_LINK, "problem");
    return;
  }
  const link = `${baseUrl()}#${fragment}`;
  if ((await page.copy(link)) && isLocal(link)) page.notify(words.LOCAL_LINK, "problem");
}
