/** The ways in which a value can stand for the cells of a board. */

import { type Atom, type Group, isGroup, type Value } from "../recording.js";
import { isZero } from "./values.js";

export type Form =
  /** Indexed by the cell, as arrays, lists and strings are. */
  | "nested"
  /** Nested, with the bits of its numbers as the last index. */
  | "bits"
  /** It holds cells, as a set, a queue or the keys of a map do. */
  | "cells"
  /** It has a collection of cells for each side of the game, as in `pieces[side]`. */
  | "sides";

export interface Shape {
  form: Form;
  /** If it is given, the last index stands for two: `row * width + column`. */
  width?: number;
  /** With this too, it stands for three: `(layer * height + row) * width + column`. */
  height?: number;
  /** If it is given, bits are counted down from this one. */
  topBit?: number;
}

/** Whether the cells are items of the value, and not indices into it. */
export const isCollection = ({ form }: Shape) => form === "cells" || form === "sides";

/** What a value has at some indices. For a cell in a set or a queue, that is the item itself. */
export interface Entry {
  indices: number[];
  value: Value;
}

/** An array this long is taken to have been declared with room to spare. */
const SPARE_LENGTH = 32;

/** As in a recording, equal values are the same object. */
const atoms = new Map<string, Atom>();

function atomOf(kind: Atom["kind"], text: string): Atom {
  const key = `${kind} ${text}`;
  if (!atoms.has(key)) atoms.set(key, { kind, text });
  return atoms.get(key) as Atom;
}

const isWhole = (value: Value): value is Atom =>
  value.kind === "number" && /^-?\d+$/.test(value.text);

/** A short tuple is no row, but what a cell holds, such as the cell that it was reached from. */
const isRow = (value: Value): value is Group =>
  value.kind === "array" || value.kind === "queue" || (value.kind === "tuple" && value.length >= 4);

function addNested(value: Value, indices: number[], found: Entry[], asBits: boolean): void {
  if (isRow(value)) {
    for (const [at, item] of value.items.entries())
      addNested(item, [...indices, at], found, asBits);
  } else if (asBits) {
    const number = isWhole(value) ? BigInt(value.text) : 0n;
    const digits = [...(number < 0 ? BigInt.asUintN(64, number) : number).toString(2)];
    for (const [at, digit] of digits.reverse().entries())
      if (digit === "1") found.push({ indices: [...indices, at], value: atomOf("number", "1") });
  } else if (value.kind === "text" && value.text.length !== 1) {
    for (const [at, letter] of [...value.text].entries())
      found.push({ indices: [...indices, at], value: atomOf("char", letter) });
  } else {
    found.push({ indices, value });
  }
}

/** The whole numbers in a tuple, a record or a short array, and in the tuples and records within. */
function numbersIn(value: Value): number[] {
  if (!isGroup(value)) return isWhole(value) ? [Number(value.text)] : [];
  const isPart = ({ kind }: Value) => kind === "number" || kind === "tuple" || kind === "record";
  const isSmall = value.kind === "record" || value.length <= 4;
  return isSmall ? value.items.filter(isPart).flatMap(numbersIn) : [];
}

/** Whether `value` holds cells, as `reach[t]` may, and is not itself a cell. */
const holdsCells = (value: Value) =>
  ["set", "queue", "map"].includes(value.kind) ||
  (value.kind === "array" && value.items.every(isGroup));

function addCells({ kind, items, length }: Group, indices: number[], found: Entry[]): void {
  const isUsed = (item: Value) => !(isGroup(item) && item.items.every(isZero));
  const used =
    kind === "array" && length >= SPARE_LENGTH ? items.findLastIndex(isUsed) + 1 : items.length;
  for (const [at, item] of items.slice(0, used).entries()) {
    const [key = item, held = item] = kind === "map" && isGroup(item) ? item.items : [];
    const more = kind !== "map" && holdsCells(item) ? [at] : numbersIn(key);
    if (holdsCells(held)) addCells(held as Group, [...indices, ...more], found);
    else if (more.length > 0) found.push({ indices: [...indices, ...more], value: held });
  }
}

/** Each cell's value is the index or the key of the collection that it is in. */
function addSides({ kind, items }: Group, found: Entry[]): void {
  for (const [at, item] of items.entries()) {
    const [side, held] =
      kind === "map" && isGroup(item) ? item.items : [atomOf("number", `${at}`), item];
    if (!side || isGroup(side) || !held || !holdsCells(held)) continue;
    const cells: Entry[] = [];
    addCells(held as Group, [], cells);
    found.push(...cells.map(({ indices }) => ({ indices, value: side })));
  }
}

/** Splits an index that stands for several. */
function unpacked(indices: number[], { width, height, topBit }: Shape): number[] {
  const [outer, written = 0] = [indices.slice(0, -1), indices.at(-1)];
  const last = topBit === undefined ? written : topBit - written;
  if (!width) return [...outer, last];
  const [row, col] = [Math.floor(last / width), last % width];
  return [...outer, ...(height ? [Math.floor(row / height), row % height] : [row]), col];
}

/** The indices as the program writes them. */
export function packed(indices: number[], { width, height }: Shape): number[] {
  if (!width) return indices;
  const [layer = 0, row = 0, col = 0] = height ? indices.slice(-3) : [0, ...indices.slice(-2)];
  return [...indices.slice(0, height ? -3 : -2), (layer * (height ?? 0) + row) * width + col];
}

export function entriesOf(value: Value | null | undefined, shape: Shape): Entry[] {
  const found: Entry[] = [];
  if (value && !isCollection(shape)) addNested(value, [], found, shape.form === "bits");
  else if (value && isGroup(value) && shape.form === "sides") addSides(value, found);
  else if (value && isGroup(value)) addCells(value, [], found);
  if (!shape.width && shape.topBit === undefined) return found;
  return found.map(({ indices, value }) => ({ indices: unpacked(indices, shape), value }));
}
