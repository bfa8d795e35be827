/** Which questions the reader has solved. One is known by what it asks, so its wording may change. */

import { SOLVED } from "../library/exercise-ids.js";
import { keyOf } from "../library/keys.js";
import { local } from "../shared/storage.js";
import type { CodeExercise } from "./code-exercises.js";
import { type Figure, questionOf } from "./figures.js";

/** A board that asks something, or a program to write. */
export type Exercise = Figure | CodeExercise;

/** For a browser that blocks storage. */
const unsaved = new Set<string>();

const COMMENTS = /^# .*|\/\/.*/gm;

/** A figure's text, less its comments and its layout. */
export const bareText = ({ text }: Figure) =>
  text.replace(COMMENTS, "").trim().replace(/\s+/g, " ");

/** The board less its comments, with the kind of question, where an exercise starts, and the goal or the mistake. */
function nameOf(figure: Exercise): string {
  if ("record" in figure) return SOLVED + figure.record;
  const { puzzle, board } = figure;
  const { line = "", step = 0 } = board.outline?.exercise ?? {};
  const asked = [questionOf(figure), line, step, board.textOptions.challenge];
  if (asked[0] === "counter-example") asked.push(board.presentation?.mistake.toLowerCase());
  return SOLVED + keyOf(`${puzzle} ${asked}\n${bareText(figure)}`);
}

/** Ticks from version 0.1 are named by the whole text. One that is met gets today's name. */
export function migrateTick(figure: Figure): void {
  const old = SOLVED + keyOf(`${figure.puzzle}\n${figure.text}`);
  if (local.get(old) !== null && local.set(nameOf(figure), "1")) local.set(old, null);
}

export function isSolved(figure: Exercise): boolean {
  const name = nameOf(figure);
  return local.get(name) !== null || unsaved.has(name);
}

export function setSolved(figure: Exercise, solved: boolean): void {
  const name = nameOf(figure);
  unsaved.delete(name);
  if (!local.set(name, solved ? "1" : null) && solved) unsaved.add(name);
}
