/** What is drawn of a grid at one step. */

import type { Entry } from "./entries.js";
import {
  cellsIn,
  changedLayer,
  entriesAt,
  type Grid,
  type Layer,
  layerOf,
  type Size,
} from "./grid.js";
import { blankOf, keyOf } from "./samples.js";

/** A layer by its number, the one that changed last, or all at once. */
export type LayerChoice = number | "changed" | "all";

export interface DrawnCell {
  entry: Entry | undefined;
  /** Whether it has no entry, or the value that stands for nothing. */
  isBlank: boolean;
  isChanged: boolean;
  /** The letter of the board that its value stands for, if the grid is the program's board. */
  letter: string | undefined;
  /** Whether the rules have another letter there. */
  isWrong: boolean;
}

export interface Picture {
  /** Whether the grid's variable exists at this step. */
  exists: boolean;
  layer: Layer;
  /** The layers that there are. */
  layers: number[];
  /** In reading order. */
  cells: DrawnCell[];
}

/** The grid's entries at `step`, the layer on show, and `draw`, which lays any entries on the board. */
export function viewOf(grid: Grid, step: number, choice: LayerChoice, size: Size) {
  const { layout, shape } = grid;
  const versions = entriesAt(grid, step);
  const { now, before } = versions;
  const isAll = layout.layer === null || choice === "all";
  const layer = isAll ? null : choice === "changed" ? changedLayer(now, before, layout) : choice;
  const blank = blankOf(now, shape);
  // Where layers lie on top of one another, a blank hides nothing.
  const isSeen = ({ value }: Entry) =>
    layer !== null || layout.layer === null || keyOf(value) !== blank;
  const draw = (entries: Entry[]) => cellsIn(entries.filter(isSeen), layout, layer, size);
  return { ...versions, layer, blank, draw };
}

/** A cell of the program's board is wrong if it agrees with none of `rightPositions`, and there are any. */
export function pictureOf(
  { layout, letters }: Grid,
  { exists, isChanged, now, before, layer, blank, draw }: ReturnType<typeof viewOf>,
  rightPositions: string[],
): Picture {
  const old = draw(before);
  // A set of one side's pieces says nothing of the other's.
  const isWhole = exists && layout.layer === null && new Set(letters?.values()).size >= 3;
  const right = isWhole ? rightPositions : [];
  const cells = draw(now).map((entry, at): DrawnCell => {
    const key = keyOf(entry?.value);
    const letter = letters?.get(key);
    return {
      entry,
      letter,
      isBlank: !entry || (letter ? letter === "." : key === blank),
      isChanged: isChanged && entry?.value !== old[at]?.value,
      isWrong: right.length > 0 && right.every((position) => position[at] !== letter),
    };
  });
  const layers = [...new Set(now.map((it) => layerOf(it, layout)))].sort((a, b) => a - b);
  return { exists, layer, layers, cells };
}
