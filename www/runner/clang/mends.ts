/** Code that a judge's GCC takes and Clang does not. A mend moves no line of the program. */

import { problemsIn } from "../problems.js";

/** A program, and a header to read before it. */
export interface Draft {
  source: string;
  prelude: string;
}

/** Windows' `%I64d`, which Codeforces once asked for. */
export const withPortableFormats = (source: string) => source.replace(/%(\d*)I64/g, "%$1ll");

const ODD_MAIN = /\bvoid\s+main\s*\(([^()]*)\)|\bmain\s*\(\s*(?!void\b)(\w+(?:\s*,\s*\w+)*)\s*\)/;

/** Wasm starts only a standard `main`, so one is added that calls old C's `void main` or `main(n)`. */
export function withStandardMain(source: string): string {
  const match = ODD_MAIN.exec(source);
  if (!match) return source;
  const parameters = (match[1] ?? match[2] ?? "")
    .split(",")
    .filter((it) => !/^\s*(void)?\s*$/.test(it));
  const values = parameters.map((_, index) => (index === 0 ? 1 : 0));
  return `${source.replace(/\bmain\b/g, "Main")}\nsigned main(void) { Main(${values}); }\n`;
}

/** For an error's message, what to do to its line. */
const LINE_MENDS: [message: RegExp, from: RegExp, to: string][] = [
  [/type specifier is required|'main'/, /(?<=(^|[;}])\s*)main\s*\(/, "signed $&"],
  [
    /^variable-sized object may not be initialized/,
    /(\w+)(\s*\[[^=;,]*\])\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g,
    "$1$2, *$1_zeroed = (__typeof__($1_zeroed))__builtin_memset($1, 0, sizeof $1)",
  ],
];

const CLASH = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;

/** A call with no declaration is taken to give an `int`, and wasm cannot link a wrong guess. */
const MISMATCH = /function signature mismatch: (?!main\b|__main)/;
const DECLARATIONS = ["math", "stdio", "stdlib", "string", "time"];

/** What GCC's `bits/stdc++.h` has and ours leaves out, as every program would pay for it. */
const RARE = /'(any|ranges|regex|valarray|variant|views|to_chars|from_chars)\w*'/g;
const HEADERS: Record<string, string> = {
  views: "ranges",
  to_chars: "charconv",
  from_chars: "charconv",
};

/** `draft` without what `log` complains of, or `null` if nothing in it has a mend. */
export function mended(draft: Draft, log: string): Draft | null {
  const lines = draft.source.split("\n");
  const prelude = new Set(draft.prelude.split("\n"));
  if (MISMATCH.test(log)) for (const name of DECLARATIONS) prelude.add(`#include <${name}.h>`);
  for (const { line, message } of problemsIn(log)) {
    for (const [, name = ""] of message.matchAll(RARE))
      prelude.add(`#include <${HEADERS[name] ?? name}>`);
    for (const [error, from, to] of LINE_MENDS) {
      if (error.test(message)) lines[line - 1] = lines[line - 1]?.replace(from, to) ?? "";
    }
  }
  for (const name of clashes(log)) prelude.add(`#define ${name} ${name}_`);
  // The headers come first, so that a new name is given to the program's own things alone.
  const ordered = [...prelude].sort().reverse();
  const next = { source: lines.join("\n"), prelude: ordered.join("\n") };
  return next.source === draft.source && next.prelude === draft.prelude ? null : next;
}

/** The program's own names that the library has too, such as `visit`, `map` or `y1`. */
function clashes(log: string): string[] {
  const errors = log.split(/^(?=\S+ error: )/m).filter((error) => /^\/\S+ note: /m.test(error));
  const names = errors.map((error) => CLASH.exec(problemsIn(error)[0]?.message ?? ""));
  return names.flatMap((match) => match?.[1] ?? match?.[2] ?? []);
}
