/** The changes that give an array more room. No switch can make them, so only a test can try them. */

import { tokensOf } from "../../runner/syntax/tokens.js";
import type { Change } from "../changes/change.js";

/** By how much a size grows: in an array of one dimension, and in one of several. */
const GROWTH = { single: 100, several: 3 };

/** For each array on `line`, a change that makes all its sizes larger. */
export function enlargements(source: string, line: number): Change[] {
  const indexed = tokensOf(source).filter((_, at, all) => all[at + 1]?.text === "[");
  const names = new Set(indexed.filter((it) => it.line === line).map(({ text }) => text));
  return [...names].flatMap((name): Change[] => {
    const declared = indexed.find(({ text }) => text === name);
    const [sizes] = (declared && /^(\s*\[[^[\]]+\])+/.exec(source.slice(declared.to))) ?? [];
    if (!declared || !sizes || !/^\w/.test(name)) return [];
    const factor = sizes.lastIndexOf("[") === sizes.indexOf("[") ? GROWTH.single : GROWTH.several;
    const text = sizes.replace(/(?<=\[)[^\]]+/g, (size) => {
      if (/^\s*\d+\s*$/.test(size)) return `${Number(size) * factor}`;
      return /^\w+$/.test(size) ? `${factor} * ${size}` : `${factor} * (${size})`;
    });
    const span = { from: declared.to, to: declared.to + sizes.length };
    return [
      { ...span, text, line: declared.line, slip: "size", weight: 0.5, probes: [], proposals: [] },
    ];
  });
}
