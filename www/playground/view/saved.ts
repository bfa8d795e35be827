/** Saved work's two places in the page: a button, and the dialog that it opens. */

import { html, nothing } from "lit";
import { SAVED_WORK, UNSAVED } from "../../library/words.js";
import { chooseFile } from "../../page/files.js";
import { icon } from "../../page/icons.js";
import { openFiles } from "../files.js";
import type { Playground } from "../playground.js";

/** The way to saved work is flagged for as long as some work could not be stored. */
export function withUnsavedFlag(page: Playground, control: unknown) {
  return html`
    <div class="saved-button">
      ${control}
      <b id="unsaved">${page.tab.library.isFailing ? page.say(UNSAVED) : nothing}</b>
    </div>`;
}

export function renderSavedButton(page: Playground) {
  const button = html`<button class="bare" aria-haspopup="dialog" aria-describedby="unsaved"
    @click=${() => page.showSaved()}>${icon("saved")}${page.say(SAVED_WORK)}</button>`;
  return withUnsavedFlag(page, button);
}

export function renderSavedDialog(page: Playground) {
  const chooseImport = () => chooseFile((file) => openFiles(page, [file], true));
  return page.saved.isOpen
    ? page.later.parts?.renderSavedDialog(page.saved, chooseImport, page.notices.render())
    : nothing;
}
