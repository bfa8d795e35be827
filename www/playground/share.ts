/** The “Copy link” button. */

import type { Page } from "../page/page.js";
import { baseUrl, isLocal } from "../publish/address.js";
import { fragmentOf } from "../publish/fragment.js";
import * as words from "./words.js";

/** `making` gives `null` if the text is too long for a link. */
export async function copyLink(page: Page, making: Promise<string | null>): Promise<void> {
  const link = making.then((made) => {
    if (made === null) throw new RangeError("The text is too long for a link");
    return made;
  });
  try {
    if ((await page.copy(link)) && isLocal(await link)) page.notify(words.LOCAL_LINK, "problem");
  } catch {
    page.notify(words.TOO_LONG_TO_LINK, "problem");
  }
}

export function share(page: Page): Promise<void> {
  const link = fragmentOf(page.handout).then((fragment) => fragment && `${baseUrl()}#${fragment}`);
  return copyLink(page, link);
}
