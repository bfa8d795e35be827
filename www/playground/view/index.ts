/** The whole page, from the playground's state. */

import { html, nothing, render } from "lit";
import { PUZZLES, type Puzzle } from "../../shared/puzzle.js";
import { currentLayout } from "../layout.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import { renderStage } from "./bench.js";
import { choices } from "./choices.js";
import { icon } from "./icons.js";
import { renderPuzzles, tutorialOf } from "./puzzles.js";
import { renderOverlays, renderSavedButton } from "./saved.js";

function renderHeader(page: Playground) {
  const puzzles = PUZZLES.map((puzzle): [Puzzle, string] => [
    puzzle,
    page.say(words.PUZZLES[puzzle].name),
  ]);
  const [theme, lessons] = [page.say(words.DARK_THEME), page.say(words.LESSONS)];
  return html`
    <header>
      <span class="brand"><img src="icon.svg" alt="" /><span>gridplay</span></span>
      ${choices(page.say(words.PUZZLE_TABS), puzzles, page.puzzle, (it) => page.showPuzzle(it), "tabs")}
      <span class="spacer"></span>
      <a class="bare" href=${tutorialOf(page)} title=${lessons}>${icon("lessons")}<span>${lessons}</span></a>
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
  const name = page.say(words.PUZZLES[page.puzzle].name);
  const layout = currentLayout();
  // Setting it again would have every board redraw, and so this page, without end.
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  document.title = `${name} · gridplay`;
  render(
    html`
      <div class="workbench ${layout}">
        ${renderHeader(page)}
        <main>
          <h1 class="unseen">${name}</h1>
          ${layout === "wide" ? html`<div class="rail">${renderPuzzles(page)}</div>` : nothing}
          ${renderStage(page)}
        </main>
      </div>
      ${renderOverlays(page)}`,
    document.body,
  );
}
