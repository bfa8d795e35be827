/** The list of puzzles. Whatever differs between them is a `Record<Puzzle, …>`. */

import type { Puzzle } from "../../build/elements/core.js";

export type { Puzzle };

const ALL: Record<Puzzle, true> = { statues: true, capture: true };

export const PUZZLES = Object.keys(ALL) as Puzzle[];

export function isPuzzle(name: unknown): name is Puzzle {
  return PUZZLES.includes(name as Puzzle);
}
