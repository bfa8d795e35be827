/** Tells a lesson from a puzzle, without loading the code of lessons. */

import { PUZZLES } from "../shared/puzzle.js";

const FENCE = new RegExp(`^[ \t>]*[\`~]{3,}(${PUZZLES.join("|")})\\b`, "m");

/** A heading, a title in front matter, or the first line of a fold, an admonition or a tab. */
const PROSE = /^(#{1,6} |title ?[:=]|:{3,} ?[a-z]|(!!!|\?\?\?\+?|===) [\w"])/m;

/** Whether `text` has a board's fence, and more Markdown than that. */
export const looksLikeLesson = (text: string) => PROSE.test(text) && FENCE.test(text);
