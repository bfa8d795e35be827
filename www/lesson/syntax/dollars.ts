/** Formulas between dollar signs, as Luogu reads them. `../formulas.ts` sets them. */

import type { MarkdownIt as Parser, StateBlock, StateInline, Token } from "markdown-it";
import type { BlockRule } from "./blocks.js";

/** Codeforces has three signs on each side of a formula in a line. */
const OPENING = /\${1,3}/y;

/** Whether two single signs are those of prices or of a shell's variables, and hold prose between them. */
function isProse(before: string, inside: string, after: string): boolean {
  if (/[\\^_{]/.test(inside)) return false;
  const hasWord = /\p{L}{2}|\p{sc=Han}/u.test(inside);
  // "$5 to $6" and "$5-$6".
  if (/^\d/.test(inside) && /\d/.test(after)) return /\D$/.test(inside);
  // "$HOME and $PATH", and "$5 for $n$ days": the second sign is plainly a first one.
  if (/^\S.*\s$/s.test(inside) && /[a-z\d\\]/i.test(after)) return hasWord;
  // "5$ or 6$".
  return /\d/.test(before) && /\d$/.test(inside) && hasWord;
}

/** Where `signs` next stand in `text`, unless a backslash is before them. Code between them ends the search. */
function closingIn(text: string, signs: string, from: number, to: number): number {
  for (let at = from; at + signs.length <= to && text[at] !== "`"; at++) {
    if (text[at] === "\\") at++;
    else if (text.startsWith(signs, at)) return at;
  }
  return -1;
}

function inlineFormula(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state;
  OPENING.lastIndex = pos;
  const [signs] = OPENING.exec(src) ?? [];
  if (!signs) return false;
  const start = pos + signs.length;
  const end = closingIn(src, signs, start, posMax);
  const source = end < 0 ? "" : src.slice(start, end);
  const isFormula =
    source.trim() && !(signs === "$" && isProse(src[pos - 1] ?? "", source, src[end + 1] ?? ""));
  state.pos = Math.min(isFormula ? end + signs.length : start, posMax);
  if (silent) return true;
  const info = signs === "$$" && source.includes("\n") ? "block" : "inline";
  if (isFormula) Object.assign(state.push("formula", "span", 0), { content: source, info });
  else state.pending += src.slice(pos, state.pos);
  return true;
}

const textOf = ({ src, bMarks, tShift, eMarks }: StateBlock, line: number) =>
  src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]).trimEnd();

/** The line that closes the formula which `$$` and then `opening` start on line `first`, if any does. */
function closingLine(state: StateBlock, opening: string, first: number, end: number) {
  const closing = opening.indexOf("$$");
  // A formula with more after it on its only line is part of a paragraph.
  if (closing >= 0) return closing > 0 && closing === opening.length - 2 ? first : undefined;
  let hasGap = false;
  for (let line = first + 1; line < end; line++) {
    const text = textOf(state, line);
    hasGap ||= !text;
    if (text && (state.sCount[line] ?? 0) < state.blkIndent) return;
    const [, after, more] = text.split("$$", 3);
    if (after === undefined) continue;
    // Signs that were left open must not take in the paragraphs down to the next formula.
    return more !== undefined || (hasGap && (opening || after)) ? undefined : line;
  }
}

/** Whether the paragraph above `line` has `$$` that this line's may close. */
function isLeftOpen(state: StateBlock, line: number): boolean {
  for (let above = line - 1; above >= state.line; above--) {
    const signs = textOf(state, above).split("$$").length - 1;
    if (signs > 0) return signs % 2 === 1;
  }
  return false;
}

const blockFormula: BlockRule = (state, line, end, silent) => {
  const opening = /^\$\$(?!\$)(.*)/s.exec(textOf(state, line))?.[1];
  const last = opening === undefined ? undefined : closingLine(state, opening, line, end);
  if (last === undefined) return false;
  if (silent) return last === line || !isLeftOpen(state, line);
  const [, content, after = ""] = state
    .getLines(line, last + 1, state.blkIndent, false)
    .split("$$");
  Object.assign(state.push("formula", "span", 0), {
    content,
    info: "block",
    map: [line, last + 1],
  });
  if (after.trim()) {
    state.push("paragraph_open", "p", 1).map = [last, last + 1];
    Object.assign(state.push("inline", "", 0), { content: after.trim(), children: [] });
    state.push("paragraph_close", "p", -1);
  }
  state.line = last + 1;
  return true;
};

export function dollars(parser: Parser): void {
  parser.inline.ruler.after("escape", "formula", inlineFormula);
  parser.block.ruler.after("fence", "formula", blockFormula, {
    alt: ["paragraph", "reference", "blockquote"],
  });
  parser.core.ruler.after("block", "math", ({ tokens }) => {
    for (const token of tokens) {
      if (token.type === "fence" && token.info.trim() === "math")
        Object.assign(token, { type: "formula", info: "block" });
    }
  });
  parser.renderer.rules.formula = (tokens, index, _options, _env, renderer) => {
    const token = tokens[index] as Token;
    const source = parser.utils.escapeHtml(token.content);
    return `<span data-formula="${token.info}"${renderer.renderAttrs(token)}>${source}</span>`;
  };
}
