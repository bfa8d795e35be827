/** Guesses which of a run's variables are grids, and how each lies on the board. */

import { isGroup, type Recording, type Value } from "../recording.js";
import { type Entry, entriesOf, type Shape } from "./entries.js";
import {
  commonest,
  firstLayer,
  keyOf,
  likeness,
  onBoard,
  type Sample,
  spread,
  startsAtMaria,
} from "./evidence.js";
import type { Axes, Grid, Layout } from "./grid.js";
import { type Source, sourcesOf } from "./sources.js";
import type { Truth } from "./truth.js";

/** A grid that is at least this like the start position is the program's board. */
const BOARD_LIKENESS = 0.75;
/** With this much, it also has the puzzle's own letters. */
const LITERAL_LIKENESS = 1.5;
/** Indices start at 0 or 1, or further in where the board has a margin. */
const ORIGINS = [0, 1, 2];
/** As many as the pieces of the smallest game. */
const MIN_BOARD_MARKS = 12;

interface Candidate {
  source: Source;
  shape: Shape;
  rank: number;
  samples: Sample[];
  /** The sample with the most marks. */
  fullest: Sample;
  /** For each index, how many values it can have. */
  extents: number[];
}

interface Guess {
  candidate: Candidate;
  layout: Layout;
  /** The cells of the sample that is most like the start position, and how like it they are. */
  keys: string[];
  likeness: number;
  /** What `startsAtMaria` says. */
  start: number;
  score: number;
}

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

/** The first versions, some later ones, and those that outlast all before them, as a full board does. */
function versionsOf({ steps, values }: Source): Value[] {
  const places = [...values.keys()].filter((at) => values[at]);
  const span = (at: number) => (steps[at + 1] ?? Infinity) - (steps[at] as number);
  const lasting: number[] = [];
  for (const at of places)
    if (span(at) > span(lasting.at(-1) ?? at) || at === places[0]) lasting.push(at);
  const later = [1, 2, 3, 4].flatMap((it) => places[Math.ceil((it * places.length) / 4) - 1] ?? []);
  const chosen = [...places.slice(0, 3), ...lasting.slice(0, 12), ...later].sort((a, b) => a - b);
  return [...new Set(chosen.flatMap((at) => values[at] ?? []))];
}

function candidateOf(source: Source, shape: Shape, truth: Truth): Candidate | null {
  const all = versionsOf(source).map((value) => entriesOf(value, shape));
  const largest = all.reduce((a, b) => (b.length >= a.length ? b : a), []);
  const rank = commonest(largest.map(({ indices }) => indices.length)) ?? 0;
  // In the game, four numbers are a move.
  const maxRank = shape.form === "cells" && truth.puzzle === "statues" ? 4 : 3;
  if (rank < 2 || rank > maxRank) return null;
  const samples = all.map((found) => {
    const entries = found.filter(({ indices }) => indices.length === rank);
    const blank = shape.form === "nested" && commonest(entries.map((it) => keyOf(it.value)));
    return { entries, marks: entries.filter(({ value }) => keyOf(value) !== blank) };
  });
  const extents = Array.from({ length: rank }, (_, axis) =>
    largest.reduce((most, { indices }) => Math.max(most, (indices[axis] ?? 0) + 1), 0),
  );
  const isWide = extents.filter((it) => it >= Math.min(truth.width, truth.height)).length >= 2;
  const isDirections = samples.every(({ entries }) =>
    entries.some(({ indices }) => Math.min(...indices) < 0),
  );
  if (shape.form === "nested" ? !isWide : isDirections) return null;
  const fullest = samples.reduce((a, b) => (b.marks.length >= a.marks.length ? b : a));
  return { source, shape, rank, samples, fullest, extents };
}

/** Whether a match with the start position means much. A single statue is matched too easily. */
const isTelling = ({ positions: [start = ""] }: Truth) => start.replace(/[.MA]/g, "").length >= 2;

/** `board` is the layout of the program's board, which its other grids mostly share. */
function judge(candidate: Candidate, layout: Layout, truth: Truth, board?: Layout): Guess {
  const { samples, fullest, extents, shape } = candidate;
  const { row, col, layer, firstRow, firstCol } = layout;
  let best = { keys: [] as string[], likeness: -1 };
  for (const sample of samples) {
    const keys = firstLayer(sample, layout, truth);
    const found = likeness(keys, truth);
    if (found > best.likeness) best = { keys, likeness: found };
  }
  const isLiteral = best.likeness > LITERAL_LIKENESS;
  const isSearch = !isLiteral && spread(fullest, layout, truth) > 0.9;
  const start = isSearch ? Math.max(...samples.map((it) => startsAtMaria(it, layout, truth))) : 0;
  const usual = board ?? { row: 0, col: 1, firstRow: 0, firstCol: 0 };
  const [rows = 0, cols = 0] = [extents[row], extents[col]];
  const hasRoom = rows >= firstRow + truth.height && cols >= firstCol + truth.width;
  const isRowFirst = (axes: Pick<Axes, "row" | "col">) => axes.row < axes.col;
  const signs: [weight: number, sign: number | boolean][] = [
    [best.likeness >= BOARD_LIKENESS ? 1 : 0.25, best.likeness],
    [1, best.likeness >= BOARD_LIKENESS && isTelling(truth)],
    [1, isLiteral],
    [1.6, start],
    // Statues fall off the board, and a program may let them.
    [0.6, (best.likeness >= BOARD_LIKENESS && isTelling(truth)) || onBoard(fullest, layout, truth)],
    [0.5, shape.form !== "nested" || hasRoom],
    [board ? 0.25 : 0.01, firstRow === usual.firstRow],
    [board ? 0.25 : 0.01, firstCol === usual.firstCol],
    [0.12, isRowFirst(layout) === isRowFirst(usual)],
    [0.3, Math.abs(row - col) === 1],
    [0.05, shape.form === "nested" && rows === cols],
    [0.03, firstRow === firstCol],
    [0.02, layer === 0],
  ];
  const score = signs.reduce((sum, [weight, sign]) => sum + weight * Number(sign), 0);
  return { candidate, layout, ...best, start, score };
}

const highest = <Item>(items: Item[], measure: (item: Item) => number) =>
  items.toSorted((a, b) => measure(b) - measure(a))[0];

/** Where the indices of `axis` may start. A wide margin shows by where the marks start, or by Maria. */
function originsOf(
  { samples, fullest, shape }: Candidate,
  axis: number,
  mariaAt: number,
  usual?: number,
) {
  const indexOf = ({ indices }: Entry) => indices[axis] as number;
  const lowest = fullest.marks.reduce((low, it) => Math.min(low, indexOf(it)), Infinity);
  const maria = samples.flatMap(({ marks }) => marks.find((it) => keyOf(it.value) === "M") ?? []);
  const shown = maria.slice(0, 1).map((it) => indexOf(it) - mariaAt);
  // A few marks start anywhere, but those of a whole board start in its corner.
  const margin = fullest.marks.length >= MIN_BOARD_MARKS && shape.form === "nested" ? [lowest] : [];
  return [...new Set([...ORIGINS, ...shown, ...(usual === undefined ? margin : [usual])])].filter(
    (it) => it >= 0,
  );
}

function bestLayout(candidate: Candidate, truth: Truth, board?: Layout): Guess {
  const maria = Math.max(truth.positions[0]?.indexOf("M") ?? 0, 0);
  const [mariaRow, mariaCol] = [Math.floor(maria / truth.width), maria % truth.width];
  const layouts = axesOf(candidate.rank).flatMap((axes) => {
    const cols = originsOf(candidate, axes.col, mariaCol, board?.firstCol);
    return originsOf(candidate, axes.row, mariaRow, board?.firstRow).flatMap((firstRow) =>
      cols.map((firstCol) => ({ ...axes, firstRow, firstCol })),
    );
  });
  const guesses = layouts.map((layout) => judge(candidate, layout, truth, board));
  return highest(guesses, ({ score }) => score) as Guess;
}

/** Any array or number could be cut into rows, so that takes an exact match with the puzzle. */
function packedGuess(source: Source, truth: Truth): Guess | undefined {
  const { width, height, puzzle } = truth;
  const isLong = (it: Value | null) => it && isGroup(it) && it.length >= height * width * height;
  const hasLayers = puzzle === "statues" && source.values.some(isLong);
  const widths = new Set([...ORIGINS.map((it) => width + it), 12, 16, 20]);
  const shapes: Shape[] = [
    { form: "bits" },
    { form: "bits", topBit: width - 1 },
    { form: "bits", width },
    { form: "bits", width, topBit: width * height - 1 },
    ...(hasLayers ? [{ form: "nested", width, height } as const] : []),
    ...[...widths].map((width) => ({ form: "nested", width }) as const),
    { form: "cells", width },
  ];
  for (const shape of shapes) {
    const candidate = candidateOf(source, shape, truth);
    if (!candidate) continue;
    const guess = bestLayout(candidate, truth);
    const { likeness, start, layout } = guess;
    const isSearch = start === 1 && shape.width === truth.width && layout.row < layout.col;
    const isFromZero = layout.firstRow + layout.firstCol === 0;
    if ((likeness > 0.99 && isTelling(truth)) || (isSearch && isFromZero)) return guess;
  }
  return undefined;
}

function firstGuess(source: Source, truth: Truth): Guess | undefined {
  const plain =
    candidateOf(source, { form: "nested" }, truth) ?? candidateOf(source, { form: "cells" }, truth);
  if (!plain) return packedGuess(source, truth);
  const guess = bestLayout(plain, truth);
  // A list of pairs that never changes is a table of some kind.
  const isTable = plain.shape.form === "cells" && plain.samples.length === 1;
  return isTable && guess.likeness < BOARD_LIKENESS && guess.start === 0 ? undefined : guess;
}

/** The share of the run in which a source exists. */
function presence({ steps, values }: Source, total: number): number {
  const spans = values.map((it, at) => (it ? (steps[at + 1] ?? total) - (steps[at] as number) : 0));
  return spans.reduce((a, b) => a + b, 0) / total;
}

/** What each value of the program's board stands for, as far as the start position shows. */
function lettersOf({ keys, likeness, start }: Guess, { positions: [letters = ""] }: Truth) {
  if (likeness < BOARD_LIKENESS || start === 1) return null;
  const letterOf = (key: string) =>
    likeness > LITERAL_LIKENESS && /^[a-z.]$/i.test(key)
      ? key
      : (commonest([...letters].filter((_, at) => keys[at] === key)) as string);
  return new Map(keys.map((key) => [key, letterOf(key)]));
}

/** The grids of a run. First comes the game's board, or in Statues the cells of the search. */
export function guessGrids(recording: Recording, truth: Truth): Grid[] {
  const lasting = ({ candidate }: Guess) => presence(candidate.source, recording.lines.length);
  const found = sourcesOf(recording).flatMap((source) => firstGuess(source, truth) ?? []);
  const boards = found.filter((it) => it.likeness >= BOARD_LIKENESS && it.start < 1);
  const board = highest(boards, (it) => it.likeness + lasting(it) / 2);
  const guesses = found.map((it) =>
    board && it !== board && !it.candidate.shape.width
      ? bestLayout(it.candidate, truth, board.layout)
      : it,
  );
  const interest = (guess: Guess) => {
    const { shape, rank, source } = guess.candidate;
    if (guess === board) return 2;
    const isSearch = guess.start > 0 && source.values.length > 1;
    const detail = Number(shape.form !== "cells") / 4 + Number(rank > 2) / 8;
    return (isSearch ? 2 + guess.start : 0) + lasting(guess) / 2 + detail;
  };

  // A parameter that is given a grid only repeats it, and so does a local that is made and returned.
  const kept: Guess[] = [];
  for (const guess of guesses.toSorted((a, b) => interest(b) - interest(a))) {
    const { values, owner, name } = guess.candidate.source;
    const repeats = ({ candidate: { source } }: Guess) => {
      const [theirs, ours] = [new Set(source.values), values.filter(Boolean)];
      const compared = source.name === name ? ours.slice(-1) : ours;
      return source.owner !== owner && compared.every((it) => theirs.has(it));
    };
    if (!owner || !kept.some(repeats)) kept.push(guess);
  }
  return kept.map((guess) => {
    const { source, shape, rank } = guess.candidate;
    return { source, shape, rank, layout: guess.layout, letters: lettersOf(guess, truth) };
  });
}
