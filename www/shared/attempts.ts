/** Where a reader's attempt at a counter-example is kept. A lesson names the board, and the engine does the keeping. */

/** The attribute with that name. A board that has none stores nothing. */
export const ATTEMPT_NAME = "data-attempt";

/** The attempt's key in `localStorage`. */
export const attemptKey = (name: string, mistake: string) =>
  `gridplay.attempt.${name}.${mistake.toLowerCase()}`;
