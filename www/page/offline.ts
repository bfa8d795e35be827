/** The way to the dialog “Use offline”, for any screen. The dialog's own script loads on demand. */

import "./offline.page.css";
import { html, nothing } from "lit";
import { loadGlobal } from "../shared/script.js";
import { canKeepFiles } from "../shared/site.js";
import { icon } from "./icons.js";
import type { Page } from "./page.js";
import * as words from "./words.js";

declare global {
  var gridplayOffline:
    | {
        open(page: Page): Promise<void>;
        /** How many of the compilers' files it has fetched. What tells of a download depends on it. */
        filesFetched: number;
      }
    | undefined;
}

export async function openOffline(page: Page): Promise<void> {
  const offline = await loadGlobal("gridplayOffline", "offline.js");
  if (offline) await offline.open(page);
  else page.notify(words.NO_OFFLINE, "problem");
}

/** A page that can keep nothing has no such button. */
export function renderOfflineButton(page: Page) {
  if (!canKeepFiles()) return nothing;
  const name = page.say(words.USE_OFFLINE);
  return html`<button class="bare offline-button" title=${name} aria-haspopup="dialog"
    @click=${() => openOffline(page)}>${icon("download")}<span>${name}</span></button>`;
}
