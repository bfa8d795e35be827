/** The “Copy link” button. */

import { baseUrl, isLocal } from "./embed/address.js";
import { fragmentOf } from "./embed/snippets.js";
import type { Page } from "./page.js";
import * as words from "./words.js";

export async function share(page: Page): Promise<void> {
  const link = fragmentOf(page.state).then((fragment) => {
    if (fragment === null) throw new RangeError("The text is too long for a link");
    return `${baseUrl()}#${fragment}`;
  });
  try {
    if ((await page.copy(link)) && isLocal(await link)) page.notify(words.LOCAL_LINK, "problem");
  } catch {
    page.notify(words.TOO_LONG_TO_LINK, "problem");
  }
}
