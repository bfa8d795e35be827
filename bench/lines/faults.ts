/** The solutions of a set, and the faults that are planted in them. */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { root } from "../../tools/run.js";

export const SETS = ["held-out", "tuning"];

/** On `line`, counted from 1, the text `from` becomes `to`. */
interface Edit {
  line: number;
  from: string;
  to: string;
}

/** An entry of the list `NAME.json`, which lies beside the solution `NAME`. */
interface Planted {
  kind: "token" | "missing" | "pair";
  /** What sort of token is wrong, such as `comparison`. */
  slip?: string;
  edits: Edit[];
}

export interface Fault {
  kind: Planted["kind"];
  /** Such as `statues-dfs.c#2 token macro`. */
  name: string;
  /** The solution with the fault in it. */
  source: string;
  /** For each edit, the lines that count as naming it. */
  places: number[][];
}

export interface Solution {
  name: string;
  puzzle: string;
  language: string;
  source: string;
  faults: Fault[];
}

const LANGUAGES: Record<string, string> = { ".c": "C", ".cpp": "C++", ".py": "Python" };

/** A missing statement leaves a blank line, which the nearest line of text on either side stands for. */
function placeOf(lines: string[], { line }: Edit): number[] {
  if (lines[line - 1]?.trim()) return [line];
  const filled = lines.flatMap((text, at) => (text.trim() ? [at + 1] : []));
  const [above, below] = [filled.findLast((it) => it < line), filled.find((it) => it > line)];
  return [above, line, below].filter((it) => it !== undefined);
}

function plant(name: string, right: string, { kind, slip, edits }: Planted): Fault {
  const lines = right.split("\n");
  for (const { line, from, to } of edits) {
    const parts = lines[line - 1]?.split(from);
    if (parts?.length !== 2) throw new Error(`${name}: line ${line} must have "${from}" once.`);
    lines[line - 1] = parts.join(to);
  }
  const places = edits.map((edit) => placeOf(lines, edit));
  return { name: `${name} ${kind} ${slip ?? ""}`.trim(), kind, source: lines.join("\n"), places };
}

/** A solution's file is named `PUZZLE-STYLE.ENDING`. */
export function readSet(set: string): Solution[] {
  const folder = join(root, "bench/lines", set);
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  return readdirSync(folder).flatMap((name) => {
    const language = LANGUAGES[extname(name)];
    if (!language) return [];
    const [source, planted]: [string, Planted[]] = [read(name), JSON.parse(read(`${name}.json`))];
    const faults = planted.map((it, at) => plant(`${name}#${at + 1}`, source, it));
    return { name, puzzle: name.slice(0, name.indexOf("-")), language, source, faults };
  });
}
