/** A puzzle's rules in a few sentences. The capture game's patterns are drawn, as lines of a 6×6 board. */

import "./rules.page.css";
import { html, nothing } from "lit";
import type { Page } from "../../page/page.js";
import * as words from "../words.js";

/** By a pattern's letter: `h` is red, `l` is blue, and `x` is a blue piece that is taken. */
const PIECES: Record<string, string> = { h: "red", l: "blue", x: "blue taken" };

function renderPatterns(page: Page) {
  const renderPattern = ({ line, caption }: (typeof words.PATTERNS)[number]) => html`
    <figure>
      <div class="strip" aria-hidden="true">${[...line].map((it) => html`<i class=${PIECES[it] ?? ""}></i>`)}</div>
      <figcaption>${page.say(caption)}</figcaption>
    </figure>`;
  return html`<div class="patterns">${words.PATTERNS.map(renderPattern)}</div>`;
}

export function renderRules(page: Page) {
  const [first, ...rest] = words.PUZZLES[page.puzzle].rules.map(
    (it) => html`<p>${page.say(it)}</p>`,
  );
  return [first, page.puzzle === "capture" ? renderPatterns(page) : nothing, rest];
}
