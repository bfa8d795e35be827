/** Checks that folders depend one way. */

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { ask, root } from "./run.js";

/** The folders of each tree, lowest first. One may import only those before it. */
const LAYERS = {
  www: `shared api board puzzles elements embed engine markdown page library publish hunt
    offline tutorials lesson playground`,
  "crate/src": `cell random message text scene document picture statues capture puzzle study link
    hunt lesson wasm`,
};

export type Tree = keyof typeof LAYERS;

/** The module of each name that the crate's root passes on. */
const REEXPORTED: Record<string, string> = {
  Diagnostic: "text",
  Problem: "text",
  Puzzle: "puzzle",
  apply_moves: "capture",
  solve_statues: "statues",
};

/** What the file at `path` imports, as paths within its tree. */
function importsOf(path: string, source: string): string[] {
  if (path.endsWith(".ts")) {
    const relative = [...source.matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g)];
    return relative.map(([, to = ""]) => posix.join(posix.dirname(path), to));
  }
  const uses = [...source.replace(/\/\/.*/g, "").matchAll(/\bcrate::(\{[^;]*\}|\w+)/g)];
  const names = uses.flatMap(([, list = ""]) => list.match(/(?<!::)\b\w+/g) ?? []);
  return names.map((name) => REEXPORTED[name] ?? name);
}

/** A sentence for each import among `files` that goes up the layers, or closes a circle of folders. */
export function upwardImports(tree: Tree, files: Map<string, string>): string[] {
  const layers = LAYERS[tree].split(/\s+/);
  const layerOf = (path: string) => layers.indexOf(path.split(/[/.]/)[0] ?? "");
  const [faults, used] = [[] as string[], new Set<string>()];
  for (const [path, source] of files) {
    if (layerOf(path) < 0) faults.push(`${tree}/${path} is in no layer of tools/layers.ts.`);
    for (const target of importsOf(path, source)) {
      if (layerOf(target) > layerOf(path)) {
        faults.push(`${tree}/${path} imports ${target}, which is in a higher layer.`);
      }
      const [from, to] = [posix.dirname(path), posix.dirname(target)];
      if (to === "." || `${from}/`.startsWith(`${to}/`) || to.startsWith(`${from}/`)) continue;
      if (used.has(`${to} ${from}`)) faults.push(`${tree}/${from} and ${to} import each other.`);
      used.add(`${from} ${to}`);
    }
  }
  return faults;
}

/** The faults of the project's own source. The crate's root and the command may use anything. */
export function layerFaults(): string[] {
  return (Object.keys(LAYERS) as Tree[]).flatMap((tree) => {
    const listed = ask("git", [
      "-C",
      tree,
      "ls-files",
      "-co",
      "--exclude-standard",
      "*.ts",
      "*.rs",
    ]);
    const paths = listed.split("\n").filter((path) => !/^(bin\/|lib\.rs)/.test(path));
    const read = (path: string) => readFileSync(`${root}/${tree}/${path}`, "utf8");
    return upwardImports(tree, new Map(paths.map((path) => [path, read(path)])));
  });
}
