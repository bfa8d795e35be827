/** What the name of a line tells of the way to it. */

import type { Place } from "../elements/types.js";

/** Where each side line on the way to `line` starts: `1a3b` leaves at move 1, and again at 3. */
export function forksOf(line: string): Place[] {
  return [...line.matchAll(/(\d+)[a-z]+/g)].map(({ 0: name, 1: step, index }) => ({
    line: line.slice(0, index + name.length),
    step: Number(step),
  }));
}

/** The side line that holds the move at `step` on the way along `line`, or the main one. */
export const lineAt = (line: string, step: number) =>
  forksOf(line).findLast((fork) => fork.step <= step)?.line ?? "";

/** Whether `move` is played on the way to `place`. One that a side line replaces is not. */
export const leadsTo = (move: Place, place: Place) =>
  move.step <= place.step && move.line === lineAt(place.line, move.step);
