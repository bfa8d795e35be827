/** A board as a figure in a paragraph: the board and its caption, at the board's own size. */

import { html, nothing } from "lit/html.js";
import type { Controller } from "../controller.js";
import { figureWidth } from "../figure-width.js";
import type { Board, Overview } from "../types.js";
import { frameOf, renderCells } from "./cells.js";
import { renderPrompt } from "./exercise.js";
import { renderNotes, renderProblems } from "./panel.js";
import { sheetOf } from "./templated.js";
import { renderTimeline } from "./timeline.js";
import { renderTools } from "./tools.js";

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
  return `--width:${figureWidth(overview, frameOf(board, overview).wide, board.isDiagram)}`;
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
