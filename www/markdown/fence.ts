/** What the plugins agree on. */

import { isPuzzle } from "../shared/puzzle.js";

/** The board's tag for a fence with these words after it, if it is a board. */
export function tagFor(info: string): string | null {
  const [language] = info.trim().split(/\s/);
  return isPuzzle(language) ? `${language}-board` : null;
}
