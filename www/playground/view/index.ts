/** The whole page, from the playground's state. */

import { html, render } from "lit";
import { PUZZLES } from "../../shared/puzzle.js";
import { renderBugs } from "../bugs/index.js";
import { renderComputer } from "../computer/index.js";
import type { Panel, Playground } from "../playground.js";
import * as words from "../words.js";
import { choices } from "./choices.js";
import { icon } from "./icons.js";
import { renderAbout, renderOptions } from "./rail.js";
import { renderOverlays, renderSavedButton } from "./saved.js";
import { renderStage } from "./stage.js";

const PANELS = { engine: renderComputer, bugs: renderBugs };

function renderHeader(page: Playground) {
  const puzzles = PUZZLES.map((puzzle): [typeof puzzle, string] => [
    puzzle,
    page.say(words.PUZZLES[puzzle].name),
  ]);
  const theme = page.say(words.DARK_THEME);
  return html`
    <header>
      <span class="brand"><img src="icon.svg" alt="" /><span>gridplay</span></span>
      ${choices(page.say(words.PUZZLE_TABS), puzzles, page.puzzle, (it) => page.showPuzzle(it), "tabs")}
      <span class="spacer"></span>
      ${renderSavedButton(page)}
      <button class="bare" lang=${page.lang === "en" ? "zh" : "en"} @click=${() => page.switchLang()}>
        ${page.say(words.OTHER_LANG)}
      </button>
      <button class="bare" aria-label=${theme} title=${theme} aria-pressed=${page.isDark}
        @click=${() => page.switchTheme()}>${icon("moon")}</button>
    </header>`;
}

function renderPanels(page: Playground) {
  const panels: [Panel, string][] = [
    ["engine", page.say(words.PUZZLES[page.puzzle].engine)],
    ["bugs", page.say(words.FIND_MY_BUG)],
  ];
  return html`
    <section class="panels">
      <h2 class="unseen">${page.say(words.PANELS)}</h2>
      ${choices(page.say(words.PANELS), panels, page.panel, (it) => page.showPanel(it), "tabs")}
      <div class="panel">${PANELS[page.panel](page)}</div>
    </section>`;
}

export function renderPage(page: Playground): void {
  const lang = page.lang === "zh" ? "zh-Hans" : "en";
  // Setting it again would have every board redraw, and so this page, without end.
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  document.title = `${page.say(words.PUZZLES[page.puzzle].name)} · gridplay`;
  render(
    html`
      ${renderHeader(page)}
      <main>${renderAbout(page)}${renderStage(page)}${renderOptions(page)}${renderPanels(page)}</main>
      ${renderOverlays(page)}`,
    document.body,
  );
}
