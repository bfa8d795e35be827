/** What the rules say of the puzzle that a program ran on. */

import type { Board, Cell } from "../../../board/types.js";
import type { Puzzle } from "../../../shared/puzzle.js";
import type { Size } from "./grid.js";

export interface Truth extends Size {
  puzzle: Puzzle;
  /** The letters of the cells in reading order: at the start, and after each move or turn. */
  positions: string[];
  /** The game's moves, up to an illegal one or the one that ends it. */
  moves: { from: Cell; to: Cell }[];
  /** How many moves the input has, with any after those. */
  moveCount: number;
}

type GameBoard = Pick<Board, "value" | "step" | "overview" | "moment" | "entry"> & {
  tally?(text: string): { written: number } | null;
};

/** A run is cut before it has played this many moves. */
const MAX_MOVES = 10_000;

/** The place of Maria's start, or -1 in the game. */
export const mariaOf = ({ positions: [start = ""] }: Truth) => start.indexOf("M");

/** How many statues, or pieces of the game, there are at the start. */
export const pieceCount = ({ positions: [start = ""] }: Truth) =>
  start.replace(/[.MA]/g, "").length;

/** `positions` are those of the hunt's `statues_by_turn`. */
export function truthOfStatues({ width, height }: Size, positions: string[]): Truth {
  return { puzzle: "statues", width, height, positions, moves: [], moveCount: 0 };
}

/** Steps through a board element that has read a game. */
export function truthOfGame(board: GameBoard): Truth {
  const { width = 0, height = 0, lastStep = 0 } = board.overview ?? {};
  const moveCount = board.tally?.(board.value)?.written ?? lastStep;
  const truth: Truth = { puzzle: "capture", width, height, positions: [], moves: [], moveCount };
  for (let step = 0; step <= Math.min(lastStep, MAX_MOVES); step++) {
    board.step = step;
    truth.positions.push(board.moment?.letters ?? "");
    const entry = board.entry(step);
    if (entry) truth.moves.push(entry);
  }
  return truth;
}
