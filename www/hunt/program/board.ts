/** A report's input on the page's own board. */

import type { HuntReport } from "../../../build/hunt/core.js";
import type { Page } from "../../page/page.js";
import type { Puzzle } from "../../shared/puzzle.js";
import { ringsOn } from "../figures.js";

/** Opens the failing input. Its cells are ringed for as long as that position is on show. */
export function showOnBoard(page: Page, puzzle: Puzzle, { view, cells }: HuntReport): void {
  if (!view) return;
  page.open({ puzzle, ...view, options: {} });
  const { board } = page;
  const marks = ringsOn(cells);
  const follow = () => {
    if (board.marks === marks && board.value === view.text && board.step === view.step) return;
    board.removeEventListener("boardupdate", follow);
    if (board.marks === marks) board.marks = [];
  };
  board.marks = marks;
  board.addEventListener("boardupdate", follow);
}
