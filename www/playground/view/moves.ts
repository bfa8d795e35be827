/** The Moves panel: the steps round the one on show, each a click away. */

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import type { Cell } from "../../elements/types.js";
import type { Page } from "../page.js";
import * as words from "../words.js";

/** A long game is listed a page at a time. */
const PAGE = 100;

const nameOf = ({ col, row }: Cell) => `(${col},${row})`;

/** Scrolls the list alone, and only once the move has its place in it. */
function reveal(move?: Element): void {
  if (move)
    requestAnimationFrame(() => move.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

function renderMove(page: Page, step: number) {
  const { board } = page;
  const entry = board.entry(step);
  if (!entry) return nothing;
  const [from, to] = [nameOf(entry.from), nameOf(entry.to)];
  const isShown = step === board.step;
  return html`
    <button class=${entry.tone} aria-current=${isShown ? "step" : nothing} ${ref(isShown ? reveal : undefined)}
      @click=${() => Object.assign(board, { step })}>
      <small>${step}</small>${from === to ? `${to} ${page.say(words.WAITS)}` : `${from}→${to}`}
    </button>
    ${entry.caption ? html`<q>${entry.caption}</q>` : nothing}`;
}

function renderList(page: Page) {
  const { board } = page;
  // The moves to come would give a hidden verdict away.
  const total = board.hideVerdict ? board.step : (board.overview?.lastStep ?? 0);
  if (total === 0 || !board.entry(1)) return html`<p class="quiet">${page.say(words.NO_MOVES)}</p>`;
  const before = Math.floor(Math.max(board.step - 1, 0) / PAGE) * PAGE;
  const count = Math.min(PAGE, total - before);
  const leap = (name: typeof words.EARLIER, step: number) =>
    html`<button @click=${() => Object.assign(board, { step })}>${page.say(name)}</button>`;
  return html`
    ${before > 0 ? leap(words.EARLIER, before) : nothing}
    ${Array.from({ length: count }, (_, index) => renderMove(page, before + index + 1))}
    ${before + count < total ? leap(words.LATER, before + count + 1) : nothing}`;
}

export function renderMoves(page: Page) {
  const { board } = page;
  const inputs = [board.overview, board.step, board.hideVerdict, page.lang];
  return html`<div class="moves">${guard(inputs, () => renderList(page))}</div>`;
}
