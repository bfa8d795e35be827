/** Keeps a game's `K` in step while its moves are typed. */

import type { Tally, TextEdit } from "../elements/types.js";

export class MoveCount {
  /** `K`, while it is known to have matched the moves. One that the user set otherwise stays. */
  #followed: number | null = null;

  /**
   * Takes note of a new text. If it was typed, from `typedAt` on, gives the edit that `K` needs.
   * Ask again once the edit is made, or when there is a better time to make it.
   */
  follow(tally: Tally | null, typedAt: number | null): TextEdit | null {
    if (!tally) return null;
    const { stated, written, from, to } = tally;
    if (stated !== written && stated === this.#followed && typedAt !== null && typedAt >= to) {
      return { from, to, insert: `${written}` };
    }
    this.#followed = stated === written ? stated : null;
    return null;
  }
}
