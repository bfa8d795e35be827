/** What a card shows of a text that no board draws. */

import { lessonWithoutAnswers, withoutAnswer } from "../../shared/answer.js";
import { isPuzzle } from "../../shared/puzzle.js";
import { changedLines } from "../delta.js";
import type { Kind } from "../kinds.js";

const EXCERPT_LENGTH = 400;

/** How many characters of a lesson are searched for its title. */
const SEARCHED = 100_000;
const FENCED = /^(`{3,}|~{3,}).*?(^\1|(?!.))/gms;
/** A title in front matter of YAML, TOML or JSON, whose comments look like headings. */
const SET_TITLE =
  /^(?:title[ \t]*[:=]|[ \t]*"title":)[ \t]*(?:"(.+)",?$|'(.+)'$|[>|][+-]?((?:\n .*)+)|(\S.*))/gm;
const MAY_HAVE_SETTINGS = /^\s*(---|\+\+\+|;;;|\{|"?\w+"?:)/;
/** A line that starts with `#`, or one that is underlined with `=`. */
const HEADING = /^ {0,3}#{1,6}[ \t]+(\S.{0,119})|^(\S.{0,119})\n={3,}$/m;

/** The start of a text of this `kind`, less anything that may be the answer to a question. */
export function excerptOf(text: string, kind: Kind): string {
  const start = text.slice(0, EXCERPT_LENGTH);
  if (kind === "lesson") return lessonWithoutAnswers(start);
  return isPuzzle(kind) ? withoutAnswer(start) : start;
}

/** The first heading of a lesson or the title in its front matter, as it is written; `""` if it has none. */
export function titleOf(markdown: string): string {
  const top = markdown.slice(0, SEARCHED).replace(FENCED, "");
  const titles = MAY_HAVE_SETTINGS.test(top) ? [...top.matchAll(SET_TITLE)] : [];
  // In JSON, the post's own title is the one that is indented least.
  const [set] = titles.sort(([a], [b]) => a.indexOf("t") - b.indexOf("t"));
  const title = (set ?? HEADING.exec(top))?.slice(1).find(Boolean) ?? "";
  return title.replace(/\n\s*/g, " ").trim().slice(0, 120);
}

/** The lines that `text` has lost and gained since `before`; `""` if the two have little in common. */
export function changesOf(before: string, text: string): string {
  const parts = changedLines(before, text) ?? [];
  const changed = parts.filter(({ added, removed }) => added || removed);
  const shared = parts.filter(({ added, removed }) => !added && !removed);
  if (4 * shared.reduce((sum, { value }) => sum + value.length, 0) < text.length) return "";
  const lines = changed.flatMap(({ value, added }) =>
    (value.match(/\S.*/g) ?? []).map((line) => `${added ? "+" : "−"} ${line}`),
  );
  return lines.join("\n").slice(0, EXCERPT_LENGTH);
}
