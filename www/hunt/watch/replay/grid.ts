/** A source laid over the board: what each cell holds at a step, and when that changed. */

import type { Cell } from "../../../board/types.js";
import type { Value } from "../recording.js";
import { type Entry, entriesOf, type Shape } from "./entries.js";
import { indexAt } from "./history.js";
import type { Source } from "./sources.js";

/** Which index of an entry is which. The first is 0. */
export interface Axes {
  row: number;
  col: number;
  /** The index that picks one of several boards, such as the turn in `vis[t][x][y]`. */
  layer: number | null;
}

export interface Layout extends Axes {
  /** The index of the board's top row, and of its left column. */
  firstRow: number;
  firstCol: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Grid {
  source: Source;
  shape: Shape;
  /** How many indices an entry has. */
  rank: number;
  layout: Layout;
  /** The letter of the board that each value stands for, if this is the program's board. */
  letters: Map<string, string> | null;
}

/** One layer, or with `null` all of them on top of one another. */
export type Layer = number | null;

/** Every choice of a row, a column and a layer among `rank` indices. */
export function axesOf(rank: number): Axes[] {
  const all = [...Array(rank).keys()];
  return all.flatMap((row) =>
    all
      .filter((col) => col !== row)
      .flatMap((col) => {
        const rest = all.filter((it) => it !== row && it !== col);
        return (rest.length > 0 ? rest : [null]).map((layer) => ({ row, col, layer }));
      }),
  );
}

/** A cell's place: its number in reading order, from 0. */
export const placeOfCell = ({ col, row }: Cell, { width }: Size) => (row - 1) * width + col - 1;

/** How many king's steps there are between two places. */
export function stepsBetween(a: number, b: number, { width }: Size): number {
  const rows = Math.floor(a / width) - Math.floor(b / width);
  return Math.max(Math.abs(rows), Math.abs((a % width) - (b % width)));
}

/** The place of an entry's cell, or -1 if that is off the board. */
export function placeOfEntry({ indices }: Entry, layout: Layout, { width, height }: Size): number {
  const row = (indices[layout.row] as number) - layout.firstRow;
  const col = (indices[layout.col] as number) - layout.firstCol;
  return row >= 0 && row < height && col >= 0 && col < width ? row * width + col : -1;
}

export const layerOf = ({ indices }: Entry, { layer }: Axes) =>
  layer === null ? 0 : (indices[layer] as number);

/** The entry on each cell of the board, in reading order. */
export function cellsIn(entries: Entry[], layout: Layout, layer: Layer, size: Size) {
  const cells = new Array<Entry | undefined>(size.width * size.height).fill(undefined);
  for (const entry of entries) {
    if (layer !== null && layerOf(entry, layout) !== layer) continue;
    const place = placeOfEntry(entry, layout, size);
    if (place >= 0) cells[place] = entry;
  }
  return cells;
}

export const entriesIn = ({ shape, rank }: Grid, value: Value | null | undefined) =>
  entriesOf(value, shape).filter(({ indices }) => indices.length === rank);

/** The last value that the source had before its version number `version`, skipping times when it did not exist. */
export function versionBefore({ values }: Source, version: number): Value | null {
  for (let at = version - 1; at >= 0; at--) if (values[at]) return values[at] as Value;
  return null;
}

/** The entries at `step`, and the entries before their last change. */
export function entriesAt(grid: Grid, step: number) {
  const { source } = grid;
  const version = indexAt(source.steps, step);
  const value = source.values[version] ?? null;
  return {
    exists: value !== null,
    isChanged: value !== null && step > 0 && source.steps[version] === step,
    now: entriesIn(grid, value),
    before: entriesIn(grid, versionBefore(source, version)),
  };
}

/** The lowest layer in which `now` differs from `before`. */
export function changedLayer(now: Entry[], before: Entry[], axes: Axes): number {
  const lacking = (some: Entry[], others: Entry[]) => {
    const held = new Map(others.map(({ indices, value }) => [`${indices}`, value]));
    return some.filter(({ indices, value }) => held.get(`${indices}`) !== value);
  };
  const differing = [lacking(now, before), lacking(before, now), now].find((it) => it.length > 0);
  return differing?.reduce((low, it) => Math.min(low, layerOf(it, axes)), Infinity) ?? 0;
}

/** The last step up to `step` that changed a cell, or with a `way` of 1 the first from `step` on. */
export function changeOfCell(
  grid: Grid,
  cellIn: (entries: Entry[]) => Entry | undefined,
  step: number,
  way: 1 | -1,
): number | undefined {
  const { source } = grid;
  const known = new Map<Value | null, Value | undefined>();
  const heldIn = (value: Value | null) => {
    if (!known.has(value)) known.set(value, cellIn(entriesIn(grid, value))?.value);
    return known.get(value);
  };
  const start = way > 0 ? indexAt(source.steps, step - 1) + 1 : indexAt(source.steps, step);
  for (let at = start; at >= 0 && at < source.steps.length; at += way) {
    const value = source.values[at];
    if (value && heldIn(value) !== heldIn(versionBefore(source, at))) return source.steps[at];
  }
  return undefined;
}

/** The steps at which the source takes a new value. */
export const changesOf = (source: Source) =>
  source.steps.filter(
    (_, at) => source.values[at] && source.values[at] !== versionBefore(source, at),
  );
