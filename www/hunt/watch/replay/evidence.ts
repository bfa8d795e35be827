/** How well a way of laying entries over the board agrees with the puzzle. */

import { isGroup, type Value } from "../recording.js";
import type { Entry } from "./entries.js";
import { cellsIn, type Layout, layerOf, placeOfEntry } from "./grid.js";
import type { Truth } from "./truth.js";

/** One version of a source. */
export interface Sample {
  entries: Entry[];
  /** Those that differ from the commonest value. In a set or a queue, that is all of them. */
  marks: Entry[];
}

/** What tells the values of cells apart. Being in a set is one value, whatever the cell. */
export const keyOf = (value?: Value) => (!value ? "" : isGroup(value) ? "in" : value.text);

function tally<Item>(items: Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const commonest = <Item>(items: Item[]) =>
  [...tally(items)].sort(([, a], [, b]) => b - a)[0]?.[0];

function entropy(items: string[]): number {
  const shares = [...tally(items).values()].map((count) => count / items.length);
  return -shares.reduce((sum, share) => sum + share * Math.log(share), 0);
}

/** From 0 to 1: how far each list tells the other, whatever the values are called. */
function agreement(ours: string[], theirs: string[]): number {
  const joint = entropy(ours.map((it, at) => `${it} ${theirs[at]}`));
  return joint ? (entropy(ours) + entropy(theirs) - joint) / joint : 0;
}

const lowestLayer = (entries: Entry[], layout: Layout) =>
  entries.reduce((low, it) => Math.min(low, layerOf(it, layout)), Infinity);

/** The keys of the cells in the sample's first layer that has anything. */
export function firstLayer({ entries, marks }: Sample, layout: Layout, truth: Truth): string[] {
  const layer = lowestLayer(marks.length > 0 ? marks : entries, layout);
  return cellsIn(entries, layout, layer, truth).map((it) => keyOf(it?.value));
}

/** From 0 to 2: how like the start position `keys` are. Over 1 takes the puzzle's own letters. */
export function likeness(keys: string[], { positions: [start = ""] }: Truth): number {
  // Many programs wipe Maria and Anna off their board.
  const places = [...keys.keys()].filter((at) => !/[MA]/.test(start[at] as string));
  const ours = places.map((at) => keys[at] as string);
  const theirs = places.map((at) => start[at] as string);
  const alike = keys.filter((key, at) => key.replace("#", "S") === start[at]);
  const share = alike.length / keys.length;
  // On a board with no statues, there are only the letters to go by.
  return share + (new Set(theirs).size > 1 ? agreement(ours, theirs) : share);
}

/** How many king's steps an entry is from Maria, or `Infinity` if it is off the board. */
function distance(entry: Entry, layout: Layout, truth: Truth): number {
  const { width, positions } = truth;
  const [place, maria] = [placeOfEntry(entry, layout, truth), positions[0]?.indexOf("M") ?? -1];
  if (place < 0 || maria < 0) return Infinity;
  const rows = Math.floor(place / width) - Math.floor(maria / width);
  return Math.max(Math.abs(rows), Math.abs((place % width) - (maria % width)));
}

/** 1 if the sample starts at Maria's cell alone, as a search does, and a half if a step later. */
export function startsAtMaria({ marks }: Sample, layout: Layout, truth: Truth): number {
  const layer = lowestLayer(marks, layout);
  const first = marks.filter((it) => layerOf(it, layout) === layer);
  const farthest = first.reduce((far, it) => Math.max(far, distance(it, layout, truth)), 0);
  if (first.length === 0 || layer > 1 || farthest > 1) return 0;
  return farthest === 0 && layer === 0 ? 1 : 0.5;
}

const shareOf = (entries: Entry[], fits: (entry: Entry) => boolean) =>
  entries.length && entries.filter(fits).length / entries.length;

/** The share of the marks that are no farther from Maria than their layer's number. */
export const spread = ({ marks }: Sample, layout: Layout, truth: Truth) =>
  layout.layer === null
    ? 1
    : shareOf(marks, (it) => distance(it, layout, truth) <= layerOf(it, layout));

export const onBoard = ({ marks }: Sample, layout: Layout, truth: Truth) =>
  shareOf(marks, (it) => placeOfEntry(it, layout, truth) >= 0);
