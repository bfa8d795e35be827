/** What the rules say of the puzzle that a program ran on. */

import type { Board, Cell } from "../../../board/types.js";
import type { Puzzle } from "../../../shared/puzzle.js";
import type { Size } from "./grid.js";

export interface Truth extends Size {
  puzzle: Puzzle;
  /** The letters of the cells in reading order: at the start and, in the game, after each move. */
  positions: string[];
  /** The game's moves, up to an illegal one or the one that ends it. */
  moves: { from: Cell; to: Cell }[];
  /** How many moves the input has, with any after those. */
  moveCount: number;
  /** The last step that a board can show. */
  lastStep: number;
}

type Judge = Pick<Board, "value" | "step" | "overview" | "moment" | "entry"> & {
  tally?(text: string): { written: number } | null;
};

/** No run reaches further before it is cut. */
const MAX_MOVES = 10_000;

/** Steps through a board element that has read its text. */
export function truthOn(board: Judge, puzzle: Puzzle): Truth {
  const { width = 0, height = 0, lastStep = 0 } = board.overview ?? {};
  const truth: Truth = { puzzle, width, height, positions: [], moves: [], moveCount: 0, lastStep };
  for (let step = 0; step <= (puzzle === "capture" ? Math.min(lastStep, MAX_MOVES) : 0); step++) {
    board.step = step;
    truth.positions.push(board.moment?.letters ?? "");
    const entry = board.entry(step);
    if (entry) truth.moves.push(entry);
  }
  if (puzzle === "capture") truth.moveCount = board.tally?.(board.value)?.written ?? lastStep;
  return truth;
}
