/** From a program's text to wasm that does what the judge's build of it would. */

import type { Tree } from "@yowasp/clang";
import { ONLY_IN_GCC, SHORT_LONG } from "../doubts.js";
import { inDialect } from "../gcc/dialect.js";
import { missingIncludes } from "../gcc/includes.js";
import { judgeEdits } from "../gcc/index.js";
import { refusalOf } from "../gcc/refusals.js";
import { warningsOf } from "../gcc/warnings.js";
import { problemsIn } from "../problems.js";
import type { Compiled } from "../protocol.js";
import { applyEdits } from "../syntax/edits.js";
import { type Target, targetOf } from "../target.js";
import type { Doubt } from "../verdict.js";
import { flagsFor } from "./flags.js";
import { type Draft, firstDraft, mended } from "./mends.js";
import { build, fileName, parse } from "./steps.js";

const MAX_MENDS = 3;
const MAX_LOG_SHOWN = 20_000;

/** The errors of a program that uses what only GCC on x86 has. */
const GCC_ONLY =
  /__gnu_(pbds|cxx)|'(_Find_(first|next)|_mm\d*_\w+|__m\d+\w*|__builtin_ia32\w+|__float128|(ext|tr[12]|bits)\/.*)'|__float128|in asm/;

interface Setting {
  target: Target;
  /** The files of `/contest`. */
  contest: Tree;
  /** Whether those have the precompiled library. */
  hasLibrary: boolean;
}

const failure = (log: string, { standard }: Target): Compiled => ({
  program: null,
  parsed: null,
  log,
  standard,
  doubts: [],
});

/** Parses the draft, edits it by its tree, and builds that. The messages are of the unedited text. */
async function attempt(draft: Draft, { target, contest, hasLibrary }: Setting): Promise<Compiled> {
  const name = fileName(target);
  const flags = [
    ...flagsFor(target, hasLibrary),
    ...["watch.h", ...draft.headers, "early.h"].flatMap((header) => ["-include", header]),
    ...(target.language === "c" ? draft.own.map((it) => `-D${it}=${it}_`) : []),
  ];
  const early = draft.early.map((it) => `void ${it}();\n`).join("");
  const source = inDialect(draft.source, target.judge, draft.shortLines);
  const { parsed, log } = await parse(source, { target, flags, early }, contest);
  if (!parsed) return failure(log, target);
  const { tree, setup } = parsed;
  const refusal = refusalOf(source, tree, target);
  if (refusal) return failure(`${name}:${refusal.line}: error: ${refusal.message}\n`, target);
  const edited = judgeEdits(parsed);
  let { unset, doubts } = edited;
  let linked = await build(applyEdits(source, edited.edits), setup, contest);
  if (!linked.isCompiled) {
    // A macro can be so odd that an edit breaks it.
    [unset, doubts] = [[], [...doubts, ...edited.answered]];
    linked = await build(source, setup, contest);
  }
  if (!linked.isCompiled) return failure(log + linked.log, target);
  return {
    program: linked.wasm && { wasm: linked.wasm, unset },
    parsed,
    log: warningsOf(name, draft.source, target, edited.answered) + log + linked.log,
    standard: target.standard,
    doubts: [...doubts, ...(target.language === "cpp" ? missingIncludes(source, tree) : [])],
  };
}

const errorsOf = ({ log }: Compiled) => problemsIn(log).filter((it) => it.severity === "error");

const errorCount = (compiled: Compiled) => (compiled.program ? 0 : errorsOf(compiled).length || 1);

const better = (first: Compiled, second: Compiled) =>
  errorCount(second) < errorCount(first) ? second : first;

async function withMends(source: string, setting: Setting): Promise<Compiled> {
  let draft = firstDraft(source);
  let best = await attempt(draft, setting);
  const doubts: Doubt[] = [];
  for (let round = 0, last = best; !last.program && round < MAX_MENDS; round++) {
    const next = mended(draft, last.log, setting.target.judge);
    if (!next) break;
    // An overload for `long` that is left short is merely passed over for that of `long long`.
    for (const { line, message } of errorsOf(last))
      if (next.shortLines.includes(line) && message.startsWith("no match"))
        doubts.push({ line, reason: SHORT_LONG, when: "failed" });
    draft = next;
    last = await attempt(draft, setting);
    best = better(last, best);
  }
  if (best.program) return { ...best, doubts: [...best.doubts, ...doubts] };
  const lacking = errorsOf(best).find(({ message }) => GCC_ONLY.test(message));
  return {
    ...best,
    doubts: lacking ? [{ line: lacking.line, reason: ONLY_IN_GCC, when: "failed" }] : [],
  };
}

/** `contest` holds the files of `/contest`. C that is only a guess is also tried as C++. */
export async function compile(
  source: string,
  target: Target,
  isGuess: boolean,
  contest: Tree,
): Promise<Compiled> {
  const { language, judge } = target;
  let best = await withMends(source, { target, contest, hasLibrary: language === "cpp" });
  if (!best.program && language === "c" && isGuess) {
    const asCpp = { target: targetOf("cpp", judge), contest, hasLibrary: false };
    best = better(best, await withMends(source, asCpp));
  }
  return { ...best, log: best.log.slice(0, MAX_LOG_SHOWN) };
}
