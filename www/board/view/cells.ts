/** The board itself: a canvas, under a grid of named cells that takes pointers and keys. */

import { html } from "lit/html.js";
import { margin } from "../../../build/elements/core.js";
import { cellName } from "../../shared/cells.js";
import { say } from "../../shared/lang.js";
import type { Controller } from "../controller.js";
import { isSame } from "../hand.js";
import { PHASES } from "../phase.js";
import type { Cell, Overview } from "../types.js";
import * as words from "../words.js";
import { takePointer, takeTouch } from "./input.js";

/** Of a larger board, only the cursor's row is in the DOM. */
const MAX_CELLS = 144;

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const cellId = ({ col, row }: Cell) => `c${col}-${row}`;

/** The board's shape with its frame, and how far in the cells start, as CSS. */
export function frameOf({ isDiagram }: Controller, { width, height }: Overview) {
  const edge = margin(width, height, isDiagram);
  const [wide, high] = [width + 2 * edge, height + 2 * edge];
  return { wide, ratio: wide / high, inset: `${(100 * edge) / high}% ${(100 * edge) / wide}%` };
}

function renderRows(board: Controller, { width, height }: Overview) {
  const { hand, targets, lang, description } = board;
  const letters = board.moment?.letters ?? "";
  const renderCell = (cell: Cell) => {
    const content = description.cells[letters.charAt((cell.row - 1) * width + cell.col - 1)];
    const isTarget = targets.some((target) => isSame(target, cell));
    const name = `${cellName(cell)} ${content && say(lang, content)}`;
    // Pointers are handled by the grid; a click with no pointer comes from a screen reader.
    return html`<div role=gridcell id=${cellId(cell)} aria-selected=${isSame(cell, hand.selected)}
      aria-label=${isTarget ? name + say(lang, words.TARGET) : name}
      @click=${(event: MouseEvent) => event.detail || hand.tap(cell)}></div>`;
  };
  const renderRow = (row: number) => html`
    <div role=row aria-rowindex=${row}
      .style=${`height:${100 / height}%;top:${(100 * (row - 1)) / height}%`}>
      ${upTo(width).map((col) => renderCell({ col, row }))}
    </div>`;
  return (width * height > MAX_CELLS ? [hand.cursor.row] : upTo(height)).map(renderRow);
}

/**
 * A click on a board that is only viewed gives the focus to `element`'s timeline. The three `<i>`
 * stand on corners of the grid, and tell how the page has transformed it.
 */
export function renderCells(board: Controller, overview: Overview, element: HTMLElement) {
  const { ratio, inset } = frameOf(board, overview);
  const pointer = (event: PointerEvent) => takePointer(board, event);
  const handleEvent = (event: TouchEvent) => takeTouch(board, event);
  const touch = board.isInteractive ? { handleEvent, passive: false } : null;
  const refresh = () => board.refresh();
  const mouseDown = (event: MouseEvent) => {
    if (board.isInteractive) return;
    event.preventDefault();
    element.focus({ preventScroll: true });
  };
  return html`
    <div class="board ${board.error ? "stale" : ""} ${PHASES[board.phase].click}" part=board .style=${`--ratio:${ratio}`}>
      <canvas width=0 height=0 aria-hidden=true></canvas>
      <div class=cells role=grid tabindex=0 .style=${`inset:${inset}`}
        aria-label=${[board.say(board.description.name), board.outline?.title].filter(Boolean).join(": ")} aria-rowcount=${overview.height}
        aria-activedescendant=${cellId(board.hand.cursor)}
        @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer}
        @touchstart=${touch} @touchmove=${touch}
        @mousedown=${mouseDown} @focus=${refresh} @blur=${refresh}>
        <i></i><i></i><i></i>${renderRows(board, overview)}
      </div>
    </div>`;
}
