/** A few versions of a source, read as entries. A long run has too many to look at them all. */

import { isGroup, type Value } from "../recording.js";
import { type Entry, entriesOf, type Shape } from "./entries.js";
import type { Source } from "./sources.js";
import { pieceCount, type Truth } from "./truth.js";

/** One version of a source. */
export interface Sample {
  entries: Entry[];
  /** The entries that differ from the commonest value. In a set or a queue, that is all of them. */
  marks: Entry[];
}

/** What tells the values of cells apart. Being in a set is one value, whatever the cell. */
export const keyOf = (value?: Value) => (!value ? "" : isGroup(value) ? "in" : value.text);

export function tally<Item>(items: Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const commonest = <Item>(items: Item[]) =>
  [...tally(items)].sort(([, a], [, b]) => b - a)[0]?.[0];

/** What programs put in a cell that has nothing. Where a grid has several, the first counts. */
const BLANKS = [/^(-1|None|inf|\d{7,10})$/, /^\.$/, /^(0|false)$/i];

/**
 * The key of the cells that have nothing, if the grid has such cells. The commonest key is not
 * enough to go by, since a search may come to mark most of the board.
 */
export function blankOf(entries: Entry[], { form }: Shape): string | undefined {
  if (form !== "nested") return undefined;
  const counts = [...tally(entries.map(({ value }) => keyOf(value)))].sort(([, a], [, b]) => b - a);
  const keys = counts.map(([key]) => key);
  const [usual] = BLANKS.flatMap((pattern) => keys.filter((key) => pattern.test(key)));
  return usual ?? keys.find((key) => !/^(1|true)$/i.test(key));
}

/**
 * The first versions, some later ones, and those in which a board is likely to have just been
 * filled: after one change for each piece, row or cell, or lasting longer than all before it.
 */
function versionsOf({ steps, values }: Source, truth: Truth): Value[] {
  const places = [...values.keys()].filter((at) => values[at]);
  const span = (at: number) => (steps[at + 1] ?? Infinity) - (steps[at] as number);
  const lasting: number[] = [];
  for (const at of places)
    if (span(at) > span(lasting.at(-1) ?? at) || at === places[0]) lasting.push(at);
  const later = [1, 2, 3, 4].flatMap((it) => places[Math.ceil((it * places.length) / 4) - 1] ?? []);
  const { width, height } = truth;
  const filled = [pieceCount(truth), height, width * height].flatMap((it) => places[it] ?? []);
  const chosen = [...places.slice(0, 3), ...filled, ...lasting.slice(0, 12), ...later].sort(
    (a, b) => a - b,
  );
  return [...new Set(chosen.flatMap((at) => values[at] ?? []))];
}

/** The samples in the order of the run, and their rank: how many indices most entries have. */
export function samplesOf(
  source: Source,
  shape: Shape,
  truth: Truth,
): { rank: number; samples: Sample[] } {
  const all = versionsOf(source, truth).map((value) => entriesOf(value, shape));
  const largest = all.reduce((a, b) => (b.length >= a.length ? b : a), []);
  const rank = commonest(largest.map(({ indices }) => indices.length)) ?? 0;
  const samples = all.map((found) => {
    const entries = found.filter(({ indices }) => indices.length === rank);
    const usual = shape.form === "nested" && commonest(entries.map((it) => keyOf(it.value)));
    return { entries, marks: entries.filter(({ value }) => keyOf(value) !== usual) };
  });
  return { rank, samples };
}
