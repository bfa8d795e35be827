/** The board as a screen reader walks it: a grid of named cells over the canvas. */

import { html } from "lit/html.js";
import { margin } from "../../build/elements/core.js";
import { type Lang, say } from "../shared/lang.js";
import { type Gestures, isSame } from "./gestures.js";
import type { Cell, Overview } from "./types.js";
import * as words from "./words.js";

/** Of a larger board, only the cursor's row is in the DOM. */
const MAX_CELLS = 144;

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export const cellId = ({ col, row }: Cell) => `c${col}-${row}`;

/** The board's shape with its frame, and how far in the cells start, as CSS. */
export function frameOf({ width, height }: Overview) {
  const edge = margin(width, height);
  const [wide, high] = [width + 2 * edge, height + 2 * edge];
  return { ratio: wide / high, inset: `${(100 * edge) / high}% ${(100 * edge) / wide}%` };
}

export function renderCells(
  { width, height }: Overview,
  letters: string,
  targets: Cell[],
  gestures: Gestures,
  lang: Lang,
) {
  const renderCell = (cell: Cell) => {
    const content = words.CELLS[letters.charAt((cell.row - 1) * width + cell.col - 1)];
    const isTarget = targets.some((target) => isSame(target, cell));
    const name = `(${cell.col},${cell.row}) ${content && say(lang, content)}`;
    // Pointers are handled by the grid; a click with no pointer comes from a screen reader.
    return html`<div role=gridcell id=${cellId(cell)} aria-selected=${isSame(cell, gestures.selected)}
      aria-label=${isTarget ? name + say(lang, words.TARGET) : name}
      @click=${(event: MouseEvent) => event.detail || gestures.tap(cell)}></div>`;
  };
  const renderRow = (row: number) => html`
    <div role=row aria-rowindex=${row}
      .style=${`height:${100 / height}%;top:${(100 * (row - 1)) / height}%`}>
      ${upTo(width).map((col) => renderCell({ col, row }))}
    </div>`;
  const rows = width * height > MAX_CELLS ? [gestures.clamp(gestures.cursor).row] : upTo(height);
  return rows.map(renderRow);
}
