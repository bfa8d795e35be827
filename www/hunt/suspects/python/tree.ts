/** Python's own syntax tree, as `../worker/variants.py` sends it. */

import type { Span } from "../../runner/syntax/tokens.js";

/** It has the fields of the class in Python's `ast` that `kind` names. Only strings are kept of values. */
export interface PythonNode {
  kind: string;
  /** Its first line and column, and its last. A column counts bytes of UTF-8. */
  place?: [number, number, number, number];
  [field: string]: unknown;
}

export interface PythonTree {
  root: PythonNode;
  /** The first line of each outermost statement. */
  starts: number[];
  builtins: string[];
}

const isNode = (value: unknown): value is PythonNode =>
  typeof value === "object" && value !== null && "kind" in value;

/** The nodes in some of the fields of `node`, or with no names in all. */
export function childrenOf(node: PythonNode, ...fields: string[]): PythonNode[] {
  const values = fields.length > 0 ? fields.map((name) => node[name]) : Object.values(node);
  return values.flat().filter(isNode);
}

/** Gives the text that a node takes up in `source`. */
export function spanFinder(source: string): (node: PythonNode) => Span | undefined {
  const lines = source.split("\n");
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) as number) + line.length + 1);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const offset = (line: number, column: number) => {
    // Python was given plain spaces for no-break ones.
    const bytes = encoder.encode(lines[line - 1]?.replaceAll("\u00a0", " "));
    return (starts[line - 1] ?? 0) + decoder.decode(bytes.subarray(0, column)).length;
  };
  return ({ place }) =>
    place && { from: offset(place[0], place[1]), to: offset(place[2], place[3]) };
}
