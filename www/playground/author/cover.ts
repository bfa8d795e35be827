/** What stands in for a panel that the reader of a question may not see, and the author's way past it. */

import { html } from "lit";
import { icon } from "../../page/icons.js";
import type { Words } from "../../shared/lang.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";

export function renderAuthorsButton(page: Playground) {
  const show = () => {
    const { workspace, annotator } = page;
    workspace.showAuthorsView();
    if (workspace.exercise || workspace.question.isCounterExample) annotator.part = "exercise";
    page.showPanel("annotate");
    page.board.focus({ preventScroll: true });
  };
  return html`<button class="authors-view" @click=${show}>${icon("pencil")}${page.say(words.AUTHORS_VIEW)}</button>`;
}

export function renderCover(page: Playground, text: Words = words.HOLDS_ANSWER) {
  return html`<p class="cover quiet">${page.say(text)}</p>`;
}
