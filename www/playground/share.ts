/** The “Copy link” button. */

import { baseUrl, isLocal } from "./embed/address.js";
import { fragmentOf } from "./embed/snippets.js";
import type { Page } from "./page.js";
import * as words from "./words.js";

export async function share(page: Page): Promise<void> {
  const fragment = await fragmentOf(page.state);
  if (fragment === null) {
    page.notify(page.say(words.TOO_LONG_TO_LINK), "problem");
    return;
  }
  const link = `${baseUrl()}#${fragment}`;
  await page.copy(link);
  if (isLocal(link)) page.notify(page.say(words.LOCAL_LINK), "problem");
}
