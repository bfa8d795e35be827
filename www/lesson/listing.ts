import type { Board } from "../elements/types.js";
export const listingOf = (board: Board) => board.value;
