/** Tells a lesson from a puzzle, without loading the code of lessons. */

import { PUZZLES } from "../shared/puzzle.js";

const FENCE = new RegExp(`^[\`~]{3,}(${PUZZLES.join("|")})\\b`, "m");

/** Whether `text` has a heading and a board's fence. */
export const looksLikeLesson = (text: string) => /^#{1,6} /m.test(text) && FENCE.test(text);
