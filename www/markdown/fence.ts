/** A fenced block as a board with its first picture: for the plugins, and the build of the tutorials. */

import { unzlibSync } from "fflate";
import { __wbg_reset_state, first_picture, initSync } from "../../build/pictures/core.js";
import packed from "../../build/pictures/packed.js";
import type { Diagnostic } from "../board/types.js";
import { PLACE } from "../board/words.js";
import { merge } from "../shared/lanes.js";
import { type Lang, say } from "../shared/lang.js";
import { PICTURED } from "../shared/picture.js";
import { isPuzzle, type Puzzle } from "../shared/puzzle.js";
import { fromBase64, reportCrash } from "../shared/wasm.js";
import { CRASHED } from "../shared/words.js";
import { type Tag, tag } from "./markup.js";
import { type Placing, renderPicture } from "./picture.js";

let isStarted = false;

/** The puzzle of a fence with these words after it, if it is a board. */
export function puzzleOf(info: string): Puzzle | null {
  const [language] = info.trim().split(/\s/);
  return isPuzzle(language) ? language : null;
}

/** A plugin is not told its page's language. It is Chinese if the prose has more such characters than English words. */
export function langOfProse(prose: string): Lang {
  const count = (pattern: RegExp) => prose.match(pattern)?.length ?? 0;
  return count(/\p{Script=Han}/gu) > count(/[a-z]{2,}/gi) ? "zh" : "en";
}

/** The picture of `text`, or what is wrong with it. markdown-it cannot wait, so nor does this. */
export function pictureOf(puzzle: Puzzle, text: string, lang: Lang) {
  if (!isStarted) initSync({ module: merge(unzlibSync(fromBase64(packed)).slice().buffer) });
  isStarted = true;
  try {
    return first_picture(text, { puzzle, options: {} }, lang);
  } catch (error) {
    const { line, column, message } = error as Diagnostic;
    if (typeof line === "number") return say(lang, PLACE, line, column) + message;
    reportCrash(error);
    __wbg_reset_state();
    return say(lang, CRASHED);
  }
}

/** The board's element. It holds its `picture`, or else its text and what is wrong with that. */
export function boardOf(
  puzzle: Puzzle,
  text: string,
  picture: ReturnType<typeof pictureOf>,
  placing: Placing,
): Tag {
  const name = `${puzzle}-board`;
  if (typeof picture === "string") {
    const source = tag("pre", {}, tag("code", {}, text));
    return tag(name, { value: text }, source, tag("div", {}, picture));
  }
  const attributes = { value: text, [PICTURED]: placing.isBlock ? "block" : "" };
  return tag(name, attributes, renderPicture(picture, placing));
}
