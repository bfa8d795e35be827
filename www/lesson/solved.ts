/** Which exercises the reader has solved. One is known by its text, so the prose may change. */

import { keyOf } from "../library/keys.js";
import { local } from "../shared/storage.js";
import type { Figure } from "./figures.js";

export const SOLVED = "gridplay.solved.";

/** For a browser that blocks storage. */
const unsaved = new Set<string>();

const nameOf = ({ puzzle, text }: Figure) => SOLVED + keyOf(`${puzzle}\n${text}`);

export function isSolved(figure: Figure): boolean {
  const name = nameOf(figure);
  return local.get(name) !== null || unsaved.has(name);
}

export function setSolved(figure: Figure, solved: boolean): void {
  const name = nameOf(figure);
  unsaved.delete(name);
  if (!local.set(name, solved ? "1" : null) && solved) unsaved.add(name);
}
