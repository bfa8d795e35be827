/** Finds the layout in which a source, read in one shape, best fits the puzzle. */

import { type Entry, isCollection, type Shape } from "./entries.js";
import { firstLayer, likeness, onBoard, spread, startsAtMaria } from "./evidence.js";
import { type Axes, axesOf, type Layout } from "./grid.js";
import { keyOf, type Sample, samplesOf } from "./samples.js";
import type { Source } from "./sources.js";
import { mariaOf, pieceCount, type Truth } from "./truth.js";

/** A grid that is at least this like the start position may be the program's board. */
const BOARD_LIKENESS = 0.75;
/** With more than this, it also has the puzzle's own letters. */
export const LITERAL_LIKENESS = 1.5;
/** Indices start at 0 or 1, or further in where the board has a margin. */
export const ORIGINS = [0, 1, 2];
/** As many as the pieces of the smallest game. So many are not matched by chance. */
const MANY_PIECES = 12;

/** A source and a shape in which it could be a grid. */
export interface Candidate {
  source: Source;
  shape: Shape;
  rank: number;
  samples: Sample[];
  /** The sample with the most marks. */
  fullest: Sample;
  /** For each index, how many values it can have. */
  extents: number[];
}

/** A candidate in one layout, and how well it fits the puzzle there. */
export interface Fit {
  candidate: Candidate;
  layout: Layout;
  /** The sample that is most like the start position, the keys of its cells, and how like it is. */
  closest: { sample: Sample; keys: string[]; likeness: number };
  /** Whether it holds the puzzle's pieces. */
  isBoard: boolean;
  /** From 0 to 1: how surely it is a search that starts from Maria. */
  asSearch: number;
  score: number;
}

export const highest = <Item>(items: Item[], measure: (item: Item) => number) =>
  items.toSorted((a, b) => measure(b) - measure(a))[0];

/** `null` if the source cannot be a grid in this shape. */
export function candidateOf(source: Source, shape: Shape, truth: Truth): Candidate | null {
  const { rank, samples } = samplesOf(source, shape, truth);
  // In the game, four numbers are a move.
  const maxRank = shape.form === "cells" && truth.puzzle === "statues" ? 4 : 3;
  if (rank < 2 || rank > maxRank) return null;
  const largest = samples.reduce((a, b) => (b.entries.length >= a.entries.length ? b : a));
  const extents = Array.from({ length: rank }, (_, axis) =>
    largest.entries.reduce((most, { indices }) => Math.max(most, (indices[axis] ?? 0) + 1), 0),
  );
  const isWide = extents.filter((it) => it >= Math.min(truth.width, truth.height)).length >= 2;
  const isDirections = samples.every(({ entries }) =>
    entries.some(({ indices }) => Math.min(...indices) < 0),
  );
  if (shape.form === "nested" ? !isWide : isDirections) return null;
  const fullest = samples.reduce((a, b) => (b.marks.length >= a.marks.length ? b : a));
  return { source, shape, rank, samples, fullest, extents };
}

/** `board` is the layout of the program's board, which its other grids mostly share. */
function fitOf(candidate: Candidate, layout: Layout, truth: Truth, board?: Layout): Fit {
  const { samples, fullest, extents, shape } = candidate;
  const { row, col, layer, firstRow, firstCol } = layout;
  const compared = samples.map((sample) => {
    const keys = firstLayer(sample, layout, truth);
    return { sample, keys, likeness: likeness(keys, truth) };
  });
  const closest = highest(compared, (it) => it.likeness) as Fit["closest"];
  const isLiteral = closest.likeness > LITERAL_LIKENESS;

  const usual = board ?? { row: 0, col: 1, firstRow: 0, firstCol: 0 };
  const hasUsualOrigin = firstRow === usual.firstRow && firstCol === usual.firstCol;
  // In an unusual layout, other cells are often the pattern of a few statues.
  const isUnusual = (!!board && !hasUsualOrigin) || Math.abs(row - col) > 1;
  const mayBeChance = isUnusual && !isLiteral && pieceCount(truth) < MANY_PIECES;
  const isMatch = closest.likeness >= BOARD_LIKENESS && !mayBeChance;
  // A single statue is matched too easily.
  const isSureMatch = isMatch && pieceCount(truth) >= 2;

  // An array may be cleared cell by cell before the search starts, but a collection starts empty.
  const marked = samples.filter(({ marks }) => marks.length > 0);
  const starts = (isCollection(shape) ? marked.slice(0, 1) : marked).map((sample) =>
    startsAtMaria(sample, layout, truth),
  );
  const asSearch = !isLiteral && spread(fullest, layout, truth) > 0.9 ? Math.max(0, ...starts) : 0;
  // No statue starts on Maria's cell.
  const isSureSearch = asSearch === 1 && starts[0] === 1 && firstRow === firstCol;

  const [rows = 0, cols = 0] = [extents[row], extents[col]];
  const hasRoom = rows >= firstRow + truth.height && cols >= firstCol + truth.width;
  const isRowFirst = (axes: Pick<Axes, "row" | "col">) => axes.row < axes.col;
  const signs: [weight: number, sign: number | boolean][] = [
    [isMatch ? 1 : board ? 0 : 0.25, closest.likeness],
    [1, isSureMatch],
    [3, isLiteral],
    [1.6, asSearch],
    [1, isSureSearch],
    // Statues fall off the board, and a program may keep them there.
    [0.6, isSureMatch || onBoard(fullest, layout, truth)],
    [0.5, shape.form !== "nested" || hasRoom],
    [board ? 0.25 : 0.01, firstRow === usual.firstRow],
    [board ? 0.25 : 0.01, firstCol === usual.firstCol],
    [0.12, isRowFirst(layout) === isRowFirst(usual)],
    [0.65, Math.abs(row - col) === 1],
    [0.05, shape.form === "nested" && rows === cols],
    [0.03, firstRow === firstCol],
    [0.02, layer === 0],
  ];
  const score = signs.reduce((sum, [weight, sign]) => sum + weight * Number(sign), 0);
  return { candidate, layout, closest, isBoard: isMatch && asSearch < 1, asSearch, score };
}

/**
 * Where the indices of `axis` may start. Besides the usual ones, that is the start of the board's
 * same axis, and what a wide margin shows: the index of the `M`, or that of the first mark.
 */
function originsOf(
  { samples, fullest, shape }: Candidate,
  axis: number,
  mariaAt: number,
  ofBoard?: number,
) {
  const indexOf = ({ indices }: Entry) => indices[axis] as number;
  const lowest = fullest.marks.reduce((low, it) => Math.min(low, indexOf(it)), Infinity);
  const maria = samples.flatMap(({ marks }) => marks.find((it) => keyOf(it.value) === "M") ?? []);
  const byMaria = maria.slice(0, 1).map((it) => indexOf(it) - mariaAt);
  // A few marks start anywhere, but those of a whole board start in its corner.
  const byMarks = fullest.marks.length >= MANY_PIECES && shape.form === "nested" ? [lowest] : [];
  const all = [...ORIGINS, ...byMaria, ...(ofBoard === undefined ? byMarks : [ofBoard])];
  return [...new Set(all)].filter((it) => it >= 0);
}

/** `board` is the layout of the program's board, if that is known. `allAxes` are those to try. */
export function bestFit(
  candidate: Candidate,
  truth: Truth,
  board?: Layout,
  allAxes = axesOf(candidate.rank),
): Fit {
  const maria = Math.max(mariaOf(truth), 0);
  const [mariaRow, mariaCol] = [Math.floor(maria / truth.width), maria % truth.width];
  const layouts = allAxes.flatMap((axes) => {
    const cols = originsOf(candidate, axes.col, mariaCol, board?.firstCol);
    return originsOf(candidate, axes.row, mariaRow, board?.firstRow).flatMap((firstRow) =>
      cols.map((firstCol) => ({ ...axes, firstRow, firstCol })),
    );
  });
  const fits = layouts.map((layout) => fitOf(candidate, layout, truth, board));
  return highest(fits, ({ score }) => score) as Fit;
}
