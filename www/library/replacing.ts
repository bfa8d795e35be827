/** When what the user types or pastes is a new piece of work, and not an edit of the old one. */

import { isExerciseId } from "./exercise-ids.js";
import { isBlank } from "./loss.js";
import type { Visit } from "./open-record.js";

type Range = { from: number; to: number };

/** Whether nothing of `text` lies outside this range. */
export function isWhole(text: string, { from, to }: Range): boolean {
  return isBlank(text.slice(0, from)) && isBlank(text.slice(to));
}

/** Whether to put `inserted` in place of `range` begins a new record. */
export function beginsRecord(visit: Visit, range: Range, inserted: { length: number }): boolean {
  // An exercise has one record. What is replaced stays in its history.
  if (isExerciseId(visit.record)) return false;
  const { text } = visit.state;
  // A blank record exists only because it has been named, and what is typed belongs in it.
  if (!visit.isDraft && isBlank(text)) return false;
  const isSame = inserted.length === text.length && `${inserted}` === text;
  return !isSame && isWhole(text, range);
}
