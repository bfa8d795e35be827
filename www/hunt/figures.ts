/** An output and a board, each with the cells in dispute marked. */

import { html, nothing } from "lit";
import { literal, html as staticHtml } from "lit/static-html.js";
import type { BoardView, Cell, ListedLine } from "../../build/hunt/core.js";
import type { Mark } from "../board/types.js";
import type { Puzzle } from "../shared/link.js";

const TAGS: Record<Puzzle, unknown> = {
  statues: literal`statues-board`,
  capture: literal`capture-board`,
};

/** A listing with its marked letters, and a bar beside line number `first`. */
export function renderOutput(label: string, lines: ListedLine[], first?: number | null) {
  const renderLine = ({ text, marked }: ListedLine, index: number) => {
    const letters = [...text].map((letter, at) =>
      marked.includes(at + 1) ? html`<mark>${letter}</mark>` : letter,
    );
    return html`<span class=${index + 1 === first ? "first" : nothing}>${letters}${"\n"}</span>`;
  };
  return html`
    <figure class="output">
      <figcaption class="quiet">${label}</figcaption>
      <pre tabindex="0">${lines.map(renderLine)}</pre>
    </figure>`;
}

export const ringsOn = (cells: Cell[]) =>
  cells.map((cell): Mark => ({ kind: "ring", cell, color: "gold" }));

/** A board with a ring on each of `cells`. A `still` one has no timeline and says nothing. */
export function renderBoard(
  puzzle: Puzzle,
  view: BoardView,
  cells: Cell[],
  still: boolean,
  isRight = !still,
) {
  const tag = TAGS[puzzle];
  // Without a route of its own, a board would draw the right one.
  const overlays = !isRight && view.step === 0 ? "" : nothing;
  return staticHtml`<${tag} class=${still ? "still" : nothing} overlays=${overlays}
    .value=${view.text} .step=${view.step} .marks=${ringsOn(cells)}></${tag}>`;
}
