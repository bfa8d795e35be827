/** What the search needs of a program, whatever its language. */

import type { Change } from "./changes/change.js";

export interface Subject {
  changes: Change[];
  /** See `changes/flips.ts`. They are prepared as changes are. */
  flips: Change[];
  /** The line of a probe, which is a place whose running is noted. */
  lineOf(probe: number): number;
  /**
   * Has the lab load a program that can run as it is, or with one change. It takes as many of `changes`
   * as suits it, the first ones first, and gives the variant for each, or `null` for one that cannot be
   * made. Earlier variants are of no use after this.
   */
  prepare(changes: Change[]): Promise<Map<Change, unknown>>;
  /** Changes that would give the arrays on `line` more room. They can only be tried by a test. */
  enlargements?(line: number): Change[];
}

/** The program is so unusual that it does not compile with switches in it. */
export class NotBuilt extends Error {}
