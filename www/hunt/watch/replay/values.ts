/** Values as text. */

import { type Group, isGroup, type Value } from "../recording.js";

const BRACKETS: Record<Group["kind"], [string, string]> = {
  array: ["[", "]"],
  queue: ["[", "]"],
  set: ["{", "}"],
  map: ["{", "}"],
  record: ["{", "}"],
  tuple: ["(", ")"],
  pointer: ["→ ", ""],
};

/** So many equal items in a row are written once, with their count. */
const MIN_RUN = 5;

export const isZero = (value: Value) => value.kind === "number" && value.text === "0";

/** A `char` that cannot be printed is recorded as a number. */
function letterOf(value: Value): string {
  if (isGroup(value)) return "";
  if (value.kind === "char") return value.text;
  return value.text === "10" ? "\\n" : `\\${(Number(value.text) & 255).toString(8)}`;
}

/** The text in an array of `char`, without the zeros after it. `null` for any other value. */
function stringIn({ kind, items }: Group): string | null {
  if (kind !== "array" || !items.some((it) => it.kind === "char")) return null;
  const used = items.slice(0, items.findLastIndex((it) => !isZero(it)) + 1);
  return `"${used.map(letterOf).join("")}"`;
}

/** The items of a group, each with its index, its key or the name of its field. */
export function partsOf({ kind, items, names }: Group): { label: string; value: Value }[] {
  return items.map((item, at) => {
    const [key, value] = kind === "map" && isGroup(item) ? item.items : [];
    if (key && value) return { label: `[${textOf(key)}]`, value };
    return { label: names[at] ?? (kind === "pointer" ? "*" : `[${at}]`), value: item };
  });
}

/** `value` on one line. It ends in an ellipsis soon after `room` letters. */
export function textOf(value: Value, room = 70): string {
  if (!isGroup(value)) {
    if (value.kind === "text") return JSON.stringify(value.text);
    return value.kind === "char" ? `'${value.text}'` : value.text;
  }
  const string = stringIn(value);
  if (string !== null) return string;
  const { kind, items, names, length } = value;
  const texts: string[] = [];
  let at = 0;
  while (at < items.length && room > 0) {
    const item = items[at] as Value;
    const parts = kind === "map" && isGroup(item) ? item.items : [item];
    const text = [names[at] ?? [], parts.map((it) => textOf(it, room))].flat().join(": ");
    let run = 1;
    while (kind === "array" && items[at + run] === item) run++;
    texts.push(run < MIN_RUN ? text : `${text} ×${run}`);
    at += run < MIN_RUN ? 1 : run;
    room -= text.length + 2;
  }
  if (at < length) texts.push("…");
  const [open, close] = BRACKETS[kind];
  return open + texts.join(", ") + close;
}
