/** The comment `gridplay: solve PUZZLE`, which makes a block of code an exercise. */

import type MarkdownIt from "markdown-it";
import { exerciseId } from "../library/exercise-ids.js";
import { keyOf } from "../library/keys.js";
import type { Words } from "../shared/lang.js";
import { isLanguage, type Language } from "../shared/program-language.js";
import { isPuzzle, type Puzzle } from "../shared/puzzle.js";
import * as words from "./words.js";

const COMMENT = /^[ \t]*(\/\/|\/\*|#)[ \t]*gridplay:[ \t]*solve\b(.*)\n?/;

/** What a block asks for. */
export interface Assignment {
  puzzle: Puzzle;
  language: Language;
  starter: string;
}

/** Why a block with the comment is no exercise: a sentence, and the name that goes into it. */
export interface Refusal {
  reason: Words;
  name: string;
}

/** `language` is what follows the block's fence. */
export function readAssignment(language: string, code: string): Assignment | Refusal {
  const [comment = "", sign, rest = ""] = COMMENT.exec(code) ?? [];
  const puzzle = rest.replace("*/", "").trim();
  if (!isPuzzle(puzzle)) return { reason: words.NO_SUCH_PUZZLE, name: puzzle };
  if (!isLanguage(language)) return { reason: words.NO_SUCH_LANGUAGE, name: language };
  const isPython = language === "python";
  if (isPython !== (sign === "#")) return { reason: words.NO_COMMENT, name: isPython ? "#" : "//" };
  return { puzzle, language, starter: code.slice(comment.length) };
}

/**
 * The id of each one's saved program. It goes by the block alone, less its white space, so the rest
 * of the lesson may change. Equal blocks are told apart by their order. Stored work depends on it.
 */
export function recordsOf(assignments: Assignment[]): string[] {
  const counts = new Map<string, number>();
  return assignments.map(({ puzzle, language, starter }) => {
    const gist = `${puzzle} ${language}\n${starter.replace(/\s/g, "")}`;
    const count = (counts.get(gist) ?? 0) + 1;
    counts.set(gist, count);
    return exerciseId(keyOf(`${count} ${gist}`));
  });
}

/** A plugin for markdown-it: each block with the comment stands in a `<figure data-solve>`. */
export function codeExercises({
  renderer: { rules },
  utils,
}: InstanceType<typeof MarkdownIt>): void {
  const { fence } = rules;
  rules.fence = (tokens, index, ...rest) => {
    const { info = "", content = "", map } = tokens[index] ?? {};
    const block = fence?.(tokens, index, ...rest) ?? "";
    const [language = ""] = info.trim().split(/[\s{]/);
    if (!COMMENT.test(content) || isPuzzle(language)) return block;
    const line = (map?.[0] ?? 0) + 1;
    return `<figure data-solve="${utils.escapeHtml(language)}" data-line="${line}">${block}</figure>\n`;
  };
}
