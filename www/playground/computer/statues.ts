/** Statues: watch the algorithms, or get a new board. */

import { html } from "lit";
import type { Difficulty } from "../../../build/engine/core.js";
import { METHODS } from "../../engine/assistant/statues/words.js";
import { runEngine } from "../engine.js";
import type { Page } from "../page.js";
import { named, renderCard, renderSelect, revealBoard } from "./controls.js";
import { Generator } from "./generator.js";
import * as words from "./words.js";

const WALL = `SSSSSSSA\n${"........\n".repeat(6)}M.......\n`;

const generator = new Generator();
let difficulty: Difficulty = "easy";

function renderMethods(page: Page) {
  const { options } = page.state;
  const renderMethod = ([method, name]: [string, string]) => {
    const isWatched = options.trace === method;
    const toggle = () => {
      page.setOptions({ trace: isWatched ? undefined : method });
      revealBoard(page);
    };
    return html`<button aria-pressed=${isWatched} @click=${toggle}>${name}</button>`;
  };
  const blowUp = () => {
    const watch = { overlays: options.overlays, trace: "plain-dfs" };
    page.open({ puzzle: "statues", text: WALL, step: 0, options: watch });
    revealBoard(page);
  };
  return html`
    <div class="row">${named(page, METHODS).map(renderMethod)}</div>
    <div class="row">
      <button class="primary" @click=${blowUp}>${page.say(words.BLOW_UP)}</button>
      <button ?disabled=${options.trace === undefined} @click=${() => page.setOptions({ trace: undefined })}>
        ${page.say(words.STOP_WATCHING)}
      </button>
    </div>`;
}

function renderBoards(page: Page) {
  const kinds = named(page, words.DIFFICULTIES);
  const choice = renderSelect(page.say(words.DIFFICULTY), kinds, difficulty, (kind) => {
    difficulty = kind;
  });
  return generator.render(page, choice, async (seed, options) => {
    const text = await runEngine("generate_statues", [difficulty, seed, page.lang], options);
    return { puzzle: "statues", text, step: 0, options: { mode: "play" } };
  });
}

export function renderAlgorithms(page: Page) {
  return [
    renderCard(page, words.WATCH, words.ABOUT_WATCH, renderMethods(page)),
    renderCard(page, words.NEW_BOARDS, words.ABOUT_BOARDS, renderBoards(page)),
  ];
}
