/** A board as a figure in a paragraph: the board and its caption, at the board's own size. */

import { html, nothing } from "lit/html.js";
import type { Controller } from "../controller.js";
import type { Board, Overview } from "../types.js";
import { frameOf, renderCells } from "./cells.js";
import { renderPrompt } from "./exercise.js";
import { renderNotes, renderProblems } from "./panel.js";
import { sheetOf } from "./templated.js";
import { renderTimeline } from "./timeline.js";
import { renderTools } from "./tools.js";

/** A figure's longer side is about this long, so that three fit in a row. */
const SIDE_PX = 192;
const SMALLEST_CELL_PX = 12;
/** A diagram's frame is wider, so its coordinates are legible beside smaller cells. */
const [LARGEST_CELL_PX, LARGEST_DIAGRAM_CELL_PX] = [48, 40];

/** What only the host's own style can say. */
const INLINE = sheetOf(
  ":host{display:inline-grid;width:auto;vertical-align:top}:host::before{display:none}.room{container-type:normal}",
);

/** Has the board whose shadow `root` this is flow with the text, or not. */
export function setInline(root: ShadowRoot, isInline: boolean): void {
  const sheets = root.adoptedStyleSheets;
  if (isInline === sheets.includes(INLINE)) return;
  root.adoptedStyleSheets = isInline ? [...sheets, INLINE] : sheets.filter((it) => it !== INLINE);
}

/** The width of the board with its frame, as CSS. */
export function widthOf(board: Controller, overview: Overview): string {
  const side = Math.max(overview.width, overview.height);
  const largest = board.isDiagram ? LARGEST_DIAGRAM_CELL_PX : LARGEST_CELL_PX;
  const cell = Math.max(SMALLEST_CELL_PX, Math.min(SIDE_PX / side, largest));
  return `--width:calc(var(--gridplay-cell,${cell}px)*${frameOf(board, overview).wide})`;
}

export function renderCompact(
  board: Controller,
  overview: Overview,
  element: Board,
  mistake: unknown,
) {
  return html`
    ${renderPrompt(board)}
    ${renderCells(board, overview, element)}
    ${board.stepper.last > 0 ? renderTimeline(board, overview, true) : nothing}
    ${mistake}
    ${renderNotes(board, true)}
    <div role=status part=verdict>${renderProblems(board)}</div>
    ${renderTools(board, !board.standing)}`;
}
