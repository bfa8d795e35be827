/** When a program has finished setting up its board. */

import { firstLayer, likeness } from "./evidence.js";
import { entriesIn, type Grid } from "./grid.js";
import type { Truth } from "./truth.js";

/** The board is set up within this many of its versions. */
const MAX_SETUP = 600;

/** The first step at which the program's board is at its closest to the start position. */
export function setupStep(board: Grid, truth: Truth): number {
  const { steps, values } = board.source;
  let best = { step: 0, likeness: 0 };
  for (const [at, value] of values.slice(0, MAX_SETUP).entries()) {
    const entries = entriesIn(board, value);
    const found = likeness(firstLayer({ entries, marks: [] }, board.layout, truth), truth);
    if (found > best.likeness + 1e-9) best = { step: steps[at] as number, likeness: found };
  }
  return best.step;
}
