/** The whole page, from the playground's state. */

import { html, nothing, render } from "lit";
import { currentLayout, PANES_IN_TURN } from "../layout.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import { renderStage, renderTitle } from "./bench.js";
import { BRAND, renderHeader } from "./header.js";
import { renderLesson } from "./lessons.js";
import { renderNoticeRow } from "./notice.js";
import { renderPuzzles } from "./puzzles.js";
import { renderSavedDialog } from "./saved.js";

export function renderPage(page: Playground): void {
  const lang = page.lang === "zh" ? "zh-Hans" : "en";
  const { isShown, isChoosing, editor } = page.lessons;
  const lessonTitle = isChoosing ? page.say(words.LESSONS) : editor?.title;
  const title = isShown ? lessonTitle : page.board.outline?.title;
  const name = title || page.say(words.PUZZLES[page.puzzle].name);
  const [layout, { isHunting }] = [currentLayout(), page];
  const exit = page.errand.isOn
    ? { leave: () => page.errand.goBack(), way: words.TO_THE_LESSON }
    : { leave: () => page.leaveHunt() };
  const frame = { ...exit, panesInTurn: PANES_IN_TURN[layout] };
  const purpose = html`<p class="purpose">${page.say(words.PURPOSE)}</p>`;
  const hasIntroduction = layout !== "wide" && page.panel === "puzzles" && !isShown;
  // Setting it again would have every board redraw, and so this page, without end.
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  if (document.title !== `${name} · gridplay`) document.title = `${name} · gridplay`;
  render(
    html`
      <div class="workbench ${layout} ${isHunting ? "hunting" : ""}">
        ${renderHeader(page)}
        ${isShown && layout === "phone" ? html`<section aria-label=${name}>${renderTitle(page)}</section>` : nothing}
        ${hasIntroduction ? html`<section class="introduction" aria-label="gridplay">${BRAND}${purpose}</section>` : nothing}
        <main>
          <h1 class="unseen">${name}</h1>
          ${layout === "wide" && !isShown && !isHunting ? html`<div class="rail">${purpose}${renderPuzzles(page)}</div>` : nothing}
          ${isHunting ? page.later.parts?.renderHunt(page, page.openProgram(page.puzzle), frame) : nothing}
          ${renderStage(page)} ${renderLesson(page)}
        </main>
        ${renderNoticeRow(page)}
      </div>
      ${renderSavedDialog(page)}`,
    document.body,
  );
  editor?.render();
}
