/** How well a way of laying entries over the board agrees with the puzzle. */

import type { Entry } from "./entries.js";
import { cellsIn, type Layout, layerOf, placeOfEntry, stepsBetween } from "./grid.js";
import { keyOf, type Sample, tally } from "./samples.js";
import { mariaOf, type Truth } from "./truth.js";

/** What an exact match with one side's pieces counts for, against 1 for the whole board. */
const ONE_SIDE = 0.8;

function entropy(items: string[]): number {
  const shares = [...tally(items).values()].map((count) => count / items.length);
  return -shares.reduce((sum, share) => sum + share * Math.log(share), 0);
}

/** From 0 to 1: how well each list predicts the other, whatever their values are called. */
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

/**
 * From 0 to 2: how like the start position `keys` are. The same pattern in other values, such as
 * 0 and 1, gives 1. Using the puzzle's own letters gives up to 1 more.
 */
export function likeness(keys: string[], { puzzle, positions: [start = ""] }: Truth): number {
  // Many programs wipe Maria and Anna off their board.
  const places = [...keys.keys()].filter((at) => !/[MA]/.test(start[at] as string));
  const ours = places.map((at) => keys[at] as string);
  const theirs = places.map((at) => start[at] as string);
  const alike = keys.filter((key, at) => key.replace("#", "S") === start[at]);
  const share = alike.length / keys.length;
  // On a board with no statues, there are only the letters to go by.
  if (new Set(theirs).size === 1) return 2 * share;
  // A grid of two values may have the pieces of one side only.
  const sides = puzzle === "capture" && new Set(ours).size === 2 ? ["h", "l"] : [];
  const ofOneSide = sides.map((side) => theirs.map((it) => `${it === side}`));
  const agreements = ofOneSide.map((it) => ONE_SIDE * agreement(ours, it));
  return share + Math.max(agreement(ours, theirs), ...agreements);
}

/** How many king's steps an entry is from Maria's start, or `Infinity` if it is off the board. */
function distance(entry: Entry, layout: Layout, truth: Truth): number {
  const [place, maria] = [placeOfEntry(entry, layout, truth), mariaOf(truth)];
  return place < 0 || maria < 0 ? Infinity : stepsBetween(place, maria, truth);
}

/** 1 if the sample marks Maria's cell alone, as a new search does. A half if it is one step on. */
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

/** The share of the marks that lie on the board. */
export const onBoard = ({ marks }: Sample, layout: Layout, truth: Truth) =>
  shareOf(marks, (it) => placeOfEntry(it, layout, truth) >= 0);
