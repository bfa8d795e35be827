/** The “Copy link” button. */

import { toFragment } from "../shared/link.js";
import { MAX_BYTES } from "../shared/wasm.js";
import { baseUrl, isLocal } from "./embed/address.js";
import type { Page } from "./page.js";
import * as words from "./words.js";

/** Firefox opens no longer address. */
const MAX_LINK_LENGTH = 1 << 20;

export async function share(page: Page): Promise<void> {
  const { state } = page;
  const fits = new Blob([state.text]).size <= MAX_BYTES;
  const link = fits ? `${baseUrl()}#${await toFragment(state)}` : "";
  if (!fits || link.length > MAX_LINK_LENGTH) {
    page.notify(page.say(words.TOO_LONG_TO_LINK), "problem");
    return;
  }
  await page.copy(link);
  if (isLocal(link)) page.notify(page.say(words.LOCAL_LINK), "problem");
}
