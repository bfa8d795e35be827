/** Guesses which of a run's variables are grids, and which of them to draw first. */

import { isGroup, type Recording, type Value } from "../recording.js";
import type { Shape } from "./entries.js";
import { onBoard } from "./evidence.js";
import { bestFit, candidateOf, type Fit, highest, LITERAL_LIKENESS, ORIGINS } from "./fit.js";
import { axesOf, type Grid } from "./grid.js";
import { commonest } from "./samples.js";
import { type Source, sourcesOf } from "./sources.js";
import { pieceCount, type Truth } from "./truth.js";

/** The ways in which a program may pack a board into bits, or into an array of one index. */
function packedShapes(source: Source, { width, height, puzzle }: Truth): Shape[] {
  const isLong = (it: Value | null) => it && isGroup(it) && it.length >= height * width * height;
  const hasLayers = puzzle === "statues" && source.values.some(isLong);
  const widths = new Set([...ORIGINS.map((it) => width + it), 12, 16, 20]);
  return [
    { form: "bits" },
    { form: "bits", topBit: width - 1 },
    { form: "bits", width },
    { form: "bits", width, topBit: width * height - 1 },
    ...(hasLayers ? [{ form: "nested", width, height } as const] : []),
    ...[...widths].map((width) => ({ form: "nested", width }) as const),
    { form: "cells", width },
  ];
}

/** Any array or number could be cut into rows, so a packed grid must match the puzzle exactly. */
function packedFit(source: Source, truth: Truth): Fit | undefined {
  for (const shape of packedShapes(source, truth)) {
    const candidate = candidateOf(source, shape, truth);
    if (!candidate) continue;
    // Statues is read row by row and packed in that order. The game's moves give the column first.
    const allAxes = axesOf(candidate.rank).filter(
      ({ row, col }) =>
        Math.min(row, col) === candidate.rank - 2 && (row < col || truth.puzzle === "capture"),
    );
    const fit = bestFit(candidate, truth, undefined, allAxes);
    const { closest, asSearch, layout } = fit;
    // Any list of small numbers has some bits in the pattern of a few statues, but others as well.
    const hasStrayBits =
      shape.form === "bits" &&
      (onBoard(closest.sample, layout, truth) < 1 || layout.firstRow !== layout.firstCol);
    const isBoard = closest.likeness > 0.99 && pieceCount(truth) >= 2 && !hasStrayBits;
    const isFromZero = layout.firstRow + layout.firstCol === 0;
    if (isBoard || (asSearch === 1 && shape.width === truth.width && isFromZero)) return fit;
  }
  return undefined;
}

/** How the source lies on the board, going by itself alone. `undefined` if it is no grid. */
function firstFit(source: Source, truth: Truth): Fit | undefined {
  const fitAs = (form: Shape["form"]) => {
    const candidate = candidateOf(source, { form }, truth);
    return candidate ? bestFit(candidate, truth) : undefined;
  };
  const sides = truth.puzzle === "capture" ? fitAs("sides") : undefined;
  const fit = fitAs("nested") ?? (sides?.isBoard ? sides : fitAs("cells"));
  if (!fit) return packedFit(source, truth);
  // A list of pairs that never changes is a table of some kind.
  const isTable = fit.candidate.shape.form === "cells" && fit.candidate.samples.length === 1;
  return isTable && !fit.isBoard && fit.asSearch === 0 ? undefined : fit;
}

/** The share of the run in which a source exists. */
function presence({ steps, values }: Source, total: number): number {
  const spans = values.map((it, at) => (it ? (steps[at + 1] ?? total) - (steps[at] as number) : 0));
  return spans.reduce((a, b) => a + b, 0) / total;
}

/** What each value of the program's board stands for, as far as the start position shows. */
function lettersOf({ closest: { keys, likeness } }: Fit, { positions: [letters = ""] }: Truth) {
  const letterOf = (key: string) =>
    likeness > LITERAL_LIKENESS && /^[a-z.]$/i.test(key)
      ? key
      : (commonest([...letters].filter((_, at) => keys[at] === key)) as string);
  return new Map(keys.map((key) => [key, letterOf(key)]));
}

/** Whether `copy` is a local, such as a parameter, with no value that `original` lacks. */
function repeats(copy: Source, original: Source): boolean {
  const known = new Set(original.values);
  const isOtherLocal = copy.owner !== "" && copy.owner !== original.owner;
  return isOtherLocal && copy.values.every((it) => !it || known.has(it));
}

/** The grids of a run. First comes the game's board, or in Statues the cells of the search. */
export function guessGrids(recording: Recording, truth: Truth): Grid[] {
  const lasting = ({ candidate }: Fit) => presence(candidate.source, recording.lines.length);
  const found = sourcesOf(recording).flatMap((source) => firstFit(source, truth) ?? []);
  const boards = found.filter((it) => it.isBoard);
  const board = highest(boards, (it) => it.closest.likeness + lasting(it) / 2);
  const fits = found.map((it) => {
    const { width, form } = it.candidate.shape;
    const isPacked = width || form === "bits";
    return board && it !== board && !isPacked ? bestFit(it.candidate, truth, board.layout) : it;
  });
  const interest = (fit: Fit) => {
    const { shape, rank, source } = fit.candidate;
    if (fit === board) return 2;
    const isSearch = fit.asSearch > 0 && source.values.length > 1;
    // A table that is filled from the last turn back does not start at Maria.
    const isTableOfTurns =
      truth.puzzle === "statues" && rank > 2 && fit.closest.likeness <= LITERAL_LIKENESS;
    const role = isSearch ? 2.5 + fit.asSearch : isTableOfTurns ? 2 : 0;
    return role + lasting(fit) / 2 + Number(shape.form !== "cells") / 4 + Number(rank > 2) / 8;
  };

  const kept: Fit[] = [];
  for (const fit of fits.toSorted((a, b) => interest(b) - interest(a)))
    if (!kept.some((it) => repeats(fit.candidate.source, it.candidate.source))) kept.push(fit);
  return kept.map((fit) => {
    const { source, shape, rank } = fit.candidate;
    const letters = fit.isBoard ? lettersOf(fit, truth) : null;
    return { source, shape, rank, layout: fit.layout, letters };
  });
}
