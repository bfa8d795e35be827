/** The two steps from a text to wasm. Neither mends the text, nor edits it to behave as under GCC. */

import type { Tree } from "@yowasp/clang";
import type { ExtraFlags, Linked, Parsed, Setup } from "../protocol.js";
import { tokensOf } from "../syntax/tokens.js";
import { readTree } from "../syntax/tree.js";
import type { Target } from "../target.js";
import { DUMP_TREE, linkFlags } from "./flags.js";
import { clang } from "./llvm.js";

export const fileName = ({ language }: Target) => (language === "c" ? "main.c" : "main.cpp");

function compiler(source: string, { target, flags, early }: Setup, contest: Tree, step: string[]) {
  const name = fileName(target);
  return clang([...flags, ...step, name], { contest, "early.h": early, [name]: source });
}

/** The linker does not know where a name that it misses is used. */
function withLines(log: string, source: string): string {
  return log.replace(/^wasm-ld: error: main\.o: (undefined symbol: (\w+))/gm, (all, what, name) => {
    const line = tokensOf(source).find(({ text }) => text === name)?.line;
    return line ? `main:${line}: error: ${what}` : all;
  });
}

/** `parsed` is `null` if `source` has errors. `contest` holds the files of `/contest`. */
export async function parse(source: string, setup: Setup, contest: Tree) {
  const { made, log } = await compiler(source, setup, contest, DUMP_TREE);
  const tree = made && readTree(new TextDecoder().decode(made), source);
  const parsed: Parsed | null = tree && { source, tree, log, setup };
  return { parsed, log };
}

/** Compiles `source`, with no warnings, and links it with the runtime. */
export async function build(
  source: string,
  setup: Setup,
  contest: Tree,
  extra: ExtraFlags = {},
): Promise<Linked> {
  const object = await compiler(source, setup, contest, [...(extra.compiler ?? []), "-w", "-c"]);
  if (!object.made) return { wasm: null, isCompiled: false, log: object.log };
  const hasOwnBuffers = setup.target.language === "cpp" && source.includes("sync_with_stdio");
  const flags = [...linkFlags(hasOwnBuffers), ...(extra.linker ?? [])];
  const { made, log } = await clang(flags, { contest, "main.o": object.made });
  return { wasm: made, isCompiled: true, log: withLines(log, source) };
}
