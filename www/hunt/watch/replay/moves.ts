/**
 * Finds the steps in which a program plays each move of the game. Many programs read all their input
 * first, so it goes by the loop whose passes change the program's board as the moves do.
 */

import type { Cell } from "../../../board/types.js";
import type { Recording } from "../recording.js";
import { cellsIn, entriesIn, type Grid, placeOfCell } from "./grid.js";
import { valueAt } from "./history.js";
import { recursions, runsOfLoops, type Stretch } from "./loops.js";
import { keyOf } from "./samples.js";
import { setupStep } from "./setup.js";
import type { Truth } from "./truth.js";

/** So many moves are enough to tell the loop that plays them. */
const COMPARED_MOVES = 6;

/** `board` is the grid that is the program's board, if one is. The first move comes first. */
export function findMoves(recording: Recording, truth: Truth, board?: Grid): Stretch[] {
  const setup = board ? setupStep(board, truth) : -1;

  /** Whether a pass changes the cells of its move. A program may mix up rows and columns. */
  function playsMove({ first, last }: Stretch, number: number): boolean {
    const move = truth.moves[number];
    if (!board || !move) return false;
    const versions = [first - 1, last].map((step) => valueAt(board.source, step));
    if (versions[0] === versions[1]) return false;
    const [before = [], after = []] = versions.map((version) =>
      cellsIn(entriesIn(board, version), board.layout, null, truth).map((it) => keyOf(it?.value)),
    );
    const differs = (cell: Cell) =>
      before[placeOfCell(cell, truth)] !== after[placeOfCell(cell, truth)];
    const cells = [move.from, move.to];
    return cells.some(differs) || cells.every(({ col, row }) => differs({ col: row, row: col }));
  }

  const measure = (passes: Stretch[]) => {
    const lines = new Set(recording.lines.slice(passes[0]?.first, (passes.at(-1)?.last ?? 0) + 1));
    const played = passes.slice(0, COMPARED_MOVES).filter(playsMove).length;
    return { passes, played, lines: lines.size };
  };
  const [best] = [...runsOfLoops(recording), ...recursions(recording)]
    .filter((passes) => (passes[0]?.first ?? -1) > setup && passes.length <= truth.moveCount + 1)
    .map(measure)
    // Where the board does not tell, the loop that does most is the one that plays.
    .sort((a, b) => b.played - a.played || b.lines - a.lines);
  const rest = { first: setup + 1, last: recording.lines.length - 1 };
  // A game of one move needs no loop.
  const alone = board && truth.moves.length === 1 && rest.first <= rest.last ? [rest] : [];
  return best?.passes.slice(0, truth.moveCount) ?? alone;
}
