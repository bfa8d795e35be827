/** The board by the rules, with one of the program's grids drawn over it. */

import { html, nothing } from "lit";
import type { Grid } from "../replay/grid.js";
import type { Picture } from "../replay/picture.js";
import type { Truth } from "../replay/truth.js";
import * as words from "../words.js";
import { renderCells } from "./cells.js";
import type { View } from "./view.js";

/** Lays the cells on those of the board, which lie inside its frame. */
function align({ currentTarget }: Event): void {
  const board = currentTarget as HTMLElement;
  const cells = board.shadowRoot?.querySelector<HTMLElement>("[role=grid]");
  if (cells) board.parentElement?.style.setProperty("--inset", cells.style.inset);
}

/** The text of the board after `turn`. If that is unknown, it has no statues, as in the end. */
function diagramOf({ positions, width }: Truth, turn: number | null): string {
  const letters = positions[turn ?? Infinity] ?? positions.at(-1) ?? "";
  return `//: diagram\n${letters.replace(new RegExp(`.{${width}}`, "g"), "$&\n")}`;
}

function renderTrueBoard({ replay, run }: View, grid?: Grid) {
  const { truth, move } = replay;
  if (truth.puzzle === "capture") {
    return html`<capture-board inert overlays="" speed="3" .value=${run.input} .step=${move}
      @boardupdate=${align}></capture-board>`;
  }
  return html`<statues-board inert compact="false" overlays="" .value=${diagramOf(truth, grid ? replay.turnOf(grid) : 0)}
    @boardupdate=${align}></statues-board>`;
}

export function renderOverlaid(view: View, grid?: Grid, picture?: Picture) {
  const { width, height } = view.replay.truth;
  return html`
    <div class="overlaid">
      ${renderTrueBoard(view, grid)}
      ${
        grid && picture?.exists
          ? html`<div class="cells ${grid.letters ? "is-board" : ""}" role="group"
              aria-label=${view.say(words.CELLS_OF, grid.source.name)}
              .style=${`--cols:${width};--rows:${height}`}>${renderCells(view, grid, picture)}</div>`
          : nothing
      }
    </div>`;
}
