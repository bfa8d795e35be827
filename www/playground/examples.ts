/** The presets: the samples of the two statements, and a few boards that each make a point. */

import type { Lang, Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/link.js";
import { ANNOTATED } from "./author/examples.js";
import * as words from "./words.js";

export interface Example {
  name: Words;
  /** Its number among the statement's samples. */
  sample?: number;
  /** A text with captions has them in either language. */
  text: string | Words;
}

export function textOf({ text }: Example, lang: Lang): string {
  return typeof text === "string" ? text : text[lang === "en" ? 0 : 1];
}

/** A text from its lines, which are written here with `/` between. */
const lines = (text: string) => `${text.replaceAll("/", "\n")}\n`;

const samples = (...texts: string[]): Example[] =>
  texts.map((text, index) => ({ name: words.SAMPLE, sample: index + 1, text: lines(text) }));

const TOP = ".......A/......../......../......../........";
const NARROW = "..S..S.A/S...S.../.SS...S./...S..../S.S..S../.S....../..S...S./M.......";
const OPENING = "1 3 2 3/4 1 4 2/3 1 4 1/6 4 5 4/2 1 3 1/5 4 6 4/1 1 2 1";
const ENDING =
  "6 2 5 2/3 1 3 2/6 4 5 4/2 1 2 2/4 6 4 5/3 6 4 6/5 4 6 4/2 6 3 6/" +
  "6 4 5 4/1 6 2 6/6 5 6 6/2 6 2 5/6 6 5 6/2 5 2 6/6 6 5 6";

export const EXAMPLES: Record<Puzzle, Example[]> = {
  statues: [
    ...samples(
      `${TOP}/......../......../M.......`,
      `${TOP}/......../SS....../M.......`,
      `${TOP}/.S....../S......./MS......`,
    ),
    { name: words.NARROW_ESCAPE, text: lines(NARROW) },
    { name: words.WRONG_TURN, text: lines(`${NARROW}/route/1 7/1 6`) },
    {
      name: words.WIDE_BOARD,
      text: lines(
        "S..S.S..SS..S.S./.S....S...S....S/..SS...S.S..SS../S...S.S....S..../" +
          ".S.S....S.S...S./....S..S....S..A/..S......S....../M...............",
      ),
    },
    ...ANNOTATED.statues,
  ],
  capture: [
    ...samples("4 1/1 4 1 3", "4 2/1 3 2 3/3 4 3 3", `6 7/${OPENING}`, `6 22/${OPENING}/${ENDING}`),
    { name: words.NEAR_MISS, text: lines("4 1/..ll/hh../...l/h.l./blue/3 1 3 2") },
    ...ANNOTATED.capture,
  ],
};

/** What a first visit shows. */
export const FIRST: Record<Puzzle, string> = {
  statues: lines(NARROW),
  capture: lines(`6 7/${OPENING}`),
};
