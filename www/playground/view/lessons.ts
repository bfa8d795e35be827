/** The ways between the workbench and the lesson editor. */

import { html, nothing } from "lit";
import { icon } from "../../page/icons.js";
import { renderJob } from "../../page/jobs.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";

/** In the header, in place of the puzzles' tabs, while a lesson's board is on the workbench. */
export function renderWayBack(page: Playground, label: string) {
  return html`
    <button class="primary" @click=${() => page.lessons.takeBack()}>
      ${icon("back")}${page.say(words.BACK_TO_LESSON)}
    </button>
    <b class="lent" title=${label}>${label}</b>`;
}

export function renderLesson(page: Playground) {
  const { editor, isShown, loading } = page.lessons;
  if (editor) return editor.element;
  if (!isShown) return nothing;
  loading.ask([], async () => void (await page.lessons.load()));
  return renderJob(page, loading);
}
