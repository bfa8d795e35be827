import type { Board } from "../elements/types.js";
export const isCompact = (board: Board) => board.hasAttribute("compact");
export const isExercise = (board: Board) => !!Object(board).standing;
export const nameOf = (board: Board) => board.id;
