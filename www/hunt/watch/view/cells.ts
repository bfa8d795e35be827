/** The cells of one of the program's grids: their labels, their names and their clicks. */

import { html, nothing } from "lit";
import type { Cell } from "../../../board/types.js";
import { cellName } from "../../../shared/cells.js";
import { isGroup } from "../recording.js";
import { packed } from "../replay/entries.js";
import { type Grid, layerOf, placeOfCell } from "../replay/grid.js";
import type { DrawnCell, Picture } from "../replay/picture.js";
import { textOf } from "../replay/values.js";
import * as words from "../words.js";
import type { View } from "./view.js";

const SIDES: Record<string, string> = { h: "red", l: "blue" };
const ARROWS: Record<string, [cols: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A longer value does not fit in a cell. */
const MAX_LABEL = 4;

/** What a cell holds, as the program would write it: `vis[2][7][0] = 1`. */
export function describeCell({ replay, say }: View, grid: Grid, picture: Picture, cell: Cell) {
  const { source, layout, rank, shape } = grid;
  const { entry } = picture.cells[placeOfCell(cell, replay.truth)] ?? {};
  const known = new Map([
    [layout.row, cell.row - 1 + layout.firstRow],
    [layout.col, cell.col - 1 + layout.firstCol],
    [layout.layer, picture.layer],
  ]);
  const indices = entry?.indices ?? Array.from({ length: rank }, (_, at) => known.get(at) ?? "…");
  if (shape.form === "nested" && entry)
    return `${source.name}[${packed(entry.indices, shape).join("][")}] = ${textOf(entry.value, 20)}`;
  if (shape.form === "cells" && entry && !isGroup(entry.value) && !shape.width)
    return `${source.name}[${indices.join(", ")}] = ${textOf(entry.value)}`;
  const side = shape.form === "sides" && entry ? `[${textOf(entry.value)}]` : "";
  return say(entry ? words.PRESENT : words.ABSENT, `(${indices.join(", ")})`, source.name + side);
}

function labelOf({ entry }: DrawnCell, { layout, shape }: Grid, { layer }: Picture): string {
  if (!entry) return "";
  if (layer === null && layout.layer !== null) return `${layerOf(entry, layout)}`;
  const { value } = entry;
  if (isGroup(value) || (shape.form !== "nested" && (shape.form === "bits" || shape.width)))
    return "●";
  if (value.kind === "bool") return value.text.charAt(0).toUpperCase();
  return value.text.length > MAX_LABEL ? `${value.text.slice(0, MAX_LABEL - 1)}…` : value.text;
}

/** Chooses `cell`, and goes to the step `change` if there is one. */
export function showChange(view: View, cell: Cell, change: number | undefined): void {
  view.act(() => {
    view.replay.seek(change);
    view.replay.cell = cell;
  });
}

/** The arrow keys move among the cells while one of them has the focus. */
function moveFocus(event: KeyboardEvent, { col, row }: Cell): void {
  const [cols, rows] = ARROWS[event.key] ?? [];
  if (cols === undefined || rows === undefined || event.shiftKey) return;
  event.preventDefault();
  const { parentElement } = event.currentTarget as HTMLElement;
  parentElement?.querySelector<HTMLElement>(`[data-cell="${col + cols},${row + rows}"]`)?.focus();
}

export function renderCells(view: View, grid: Grid, picture: Picture) {
  const { replay, say } = view;
  const { width } = replay.truth;
  const chosen = replay.cell && placeOfCell(replay.cell, replay.truth);
  return picture.cells.map((drawn, at) => {
    const { isBlank, isChanged, isWrong, letter = "" } = drawn;
    const cell = { col: (at % width) + 1, row: Math.floor(at / width) + 1 };
    const isMarked = !isBlank && !grid.letters;
    const states = {
      marked: isMarked,
      blank: isBlank,
      changed: isChanged,
      wrong: isWrong,
      chosen: at === chosen,
    };
    const classes = Object.entries(states).flatMap(([name, isSo]) => (isSo ? name : []));
    const notes = [isChanged && say(words.CHANGED), isWrong && say(words.WRONG)].filter(Boolean);
    const name = [describeCell(view, grid, picture, cell), ...notes].join(", ");
    const label = labelOf(drawn, grid, picture);
    // A click leaves the focus where it is, so that the arrow keys go on stepping.
    return html`<button class="cell ${classes.join(" ")} ${SIDES[letter] ?? ""}" data-cell="${cell.col},${cell.row}"
      tabindex=${at === (chosen ?? 0) ? 0 : -1} title=${name} aria-label="${cellName(cell)} ${name}"
      @mousedown=${(event: Event) => event.preventDefault()}
      @keydown=${(event: KeyboardEvent) => moveFocus(event, cell)}
      @click=${() => showChange(view, cell, replay.changeOf(cell, replay.step, -1))}
      >${label ? html`<span class="label">${label}</span>` : nothing}</button>`;
  });
}
