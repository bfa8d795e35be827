/** Edits of a text, as a `change` event tells of them. */

import type { BoardChange, TextEdit } from "../elements/types.js";

/** What `edits` make of `text`, with one edit that covers them all. */
export function applyEdits(text: string, edits: TextEdit[]): Omit<BoardChange, "continues"> {
  const from = edits[0]?.from ?? 0;
  let [to, insert] = [from, ""];
  for (const edit of edits) {
    insert += text.slice(to, edit.from) + edit.insert;
    to = edit.to;
  }
  return { from, to, insert, edits, value: text.slice(0, from) + insert + text.slice(to) };
}

/** The one edit that makes `text` of `old`, and spans only the difference. */
export function difference(old: string, text: string): TextEdit {
  const shorter = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}
