/** The reader's attempts at a lesson's counter-examples, which outlast a reload. */

import { keyOf } from "../library/keys.js";
import { ATTEMPT_NAME, attemptKey } from "../shared/attempts.js";
import { local } from "../shared/storage.js";
import { type Figure, questionOf } from "./figures.js";
import { bareText } from "./solved.js";

/** Like a tick, an attempt goes by the board less its comments, so the wording may change. */
const nameOf = (figure: Figure) => keyOf(`${figure.puzzle}\n${bareText(figure)}`);

/** Has the figure's board keep its attempt, if it turns out to be a counter-example. */
export function keepAttempt(figure: Figure): void {
  figure.board.setAttribute(ATTEMPT_NAME, nameOf(figure));
}

/** Removes the stored attempts of `figures`, and gives a way to put them back. */
export function dropAttempts(figures: Figure[]): () => void {
  const dropped = figures
    .filter((figure) => questionOf(figure) === "counter-example")
    .map((figure) => {
      const key = attemptKey(nameOf(figure), figure.board.presentation?.mistake ?? "");
      return { board: figure.board, key, stored: local.get(key) };
    });
  for (const { key } of dropped) local.set(key, null);
  return () => {
    // A board on which the reader has begun again is left as it is.
    for (const { board, key, stored } of dropped.filter(({ board }) => board.attempt === null)) {
      local.set(key, stored);
      // It looks for a stored attempt whenever it renders.
      board.reset();
    }
  };
}
