/** The whole page, from the playground's state. */

import { html, nothing, render } from "lit";
import { renderHunt } from "../../hunt/index.js";
import type { Kind } from "../../library/kinds.js";
import { choices } from "../../page/choices.js";
import { icon } from "../../page/icons.js";
import { PUZZLES } from "../../shared/puzzle.js";
import { currentLayout, PANES_IN_TURN } from "../layout.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import { renderStage, renderTitle } from "./bench.js";
import { renderLesson, renderLessonButton, renderWayBack } from "./lessons.js";
import { renderPuzzles } from "./puzzles.js";
import { renderOverlays, renderSavedButton } from "./saved.js";

function renderHeader(page: Playground) {
  const puzzles = PUZZLES.map((puzzle): [Kind, string] => [
    puzzle,
    page.say(words.PUZZLES[puzzle].name),
  ]);
  const [theme, lessons] = [page.say(words.DARK_THEME), page.say(words.LESSONS)];
  const { bench, isShown } = page.lessons;
  const { tab } = page;
  const tabs = bench
    ? renderWayBack(page, bench.label())
    : choices(page.say(words.PUZZLE_TABS), puzzles, tab.kind, (it) => tab.showPuzzle(it), "tabs");
  return html`
    <header>
      <span class="brand"><img src="icon.svg" alt="" /><span>gridplay</span></span>
      ${tabs}
      ${bench || currentLayout() === "phone" ? nothing : renderTitle(page)}
      <span class="spacer"></span>
      ${renderLessonButton(page, "header")}
      <button class="bare" title=${lessons} aria-pressed=${isShown}
        @click=${() => (bench ? page.lessons.show() : page.lessons.showChoice())}>${icon("lessons")}<span>${lessons}</span></button>
      ${renderSavedButton(page)}
      <button class="bare" lang=${page.lang === "en" ? "zh" : "en"} @click=${() => page.switchLang()}>
        ${page.say(words.OTHER_LANG)}
      </button>
      <button class="bare" aria-label=${theme} title=${theme} aria-pressed=${page.isDark}
        @click=${() => page.switchTheme()}>${icon("moon")}</button>
    </header>`;
}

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
  // Setting it again would have every board redraw, and so this page, without end.
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  if (document.title !== `${name} · gridplay`) document.title = `${name} · gridplay`;
  render(
    html`
      <div class="workbench ${layout} ${isHunting ? "hunting" : ""}">
        ${renderHeader(page)}
        ${isShown && layout === "phone" ? renderTitle(page) : nothing}
        <main>
          <h1 class="unseen">${name}</h1>
          ${layout === "wide" && !isShown && !isHunting ? html`<div class="rail">${renderPuzzles(page)}</div>` : nothing}
          ${isHunting ? renderHunt(page, page.openProgram(page.puzzle), frame) : nothing}
          ${renderStage(page)} ${renderLesson(page)}
        </main>
      </div>
      ${renderOverlays(page)}`,
    document.body,
  );
  editor?.render();
}
