/** An output and a board, each with the cells in dispute marked. */

import { html, nothing } from "lit";
import { literal, html as staticHtml } from "lit/static-html.js";
import type { BoardView, Cell } from "../../../build/engine/core.js";
import type { Mark } from "../../elements/types.js";
import type { Puzzle } from "../../shared/link.js";

/** More than any right output has, so only a runaway program's is cut. */
const MAX_LINES = 40;
const MAX_COLUMNS = 40;

const TAGS = { statues: literal`statues-board`, capture: literal`capture-board` };

/** Whether a line of output is a row of the capture game's board. */
export function isRow(line: string): boolean {
  return /^[hl.]/.test(line);
}

function cut<Item>(items: Item[], most: number): (Item | "…")[] {
  return items.length > most ? [...items.slice(0, most), "…"] : items;
}

/** `output` with the letters of `cells` marked, and a bar beside line number `first`. */
export function renderOutput(label: string, output: string, cells: Cell[], first?: number | null) {
  const marked = new Set(cells.map(({ col, row }) => `${col},${row}`));
  let rows = 0;
  const renderLine = (line: string, index: number) => {
    const row = isRow(line) ? ++rows : 0;
    const letters = cut([...line.slice(0, MAX_COLUMNS + 1)], MAX_COLUMNS).map((letter, at) =>
      marked.has(`${at + 1},${row}`) ? html`<mark>${letter}</mark>` : letter,
    );
    return html`<span class=${index + 1 === first ? "first" : nothing}>${letters}${"\n"}</span>`;
  };
  const lines = cut(output.trimEnd().split("\n", MAX_LINES + 1), MAX_LINES);
  return html`
    <figure class="output">
      <figcaption class="quiet">${label}</figcaption>
      <pre tabindex="0">${lines.map(renderLine)}</pre>
    </figure>`;
}

/** A board with a ring on each of `cells`. A `still` one has no timeline and says nothing. */
export function renderBoard(puzzle: Puzzle, view: BoardView, cells: Cell[], still: boolean) {
  const tag = TAGS[puzzle];
  const marks = cells.map((cell): Mark => ({ kind: "ring", cell, color: "gold" }));
  // Without a route of its own, a still board would draw the right one.
  const overlays = still && view.step === 0 ? "" : nothing;
  return staticHtml`<${tag} class=${still ? "still" : nothing} overlays=${overlays}
    .value=${view.text} .step=${view.step} .marks=${marks}></${tag}>`;
}
