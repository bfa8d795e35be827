/** From a program's text to wasm, with as much patience as a judge's GCC has. */

import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import { problemsIn } from "../problems.js";
import type { Compiled } from "../protocol.js";
import { C, CPP, LINK, OLD_CPP } from "./flags.js";
import { type Draft, firstDraft, mended } from "./mends.js";

const MAX_MENDS = 3;
const MAX_LOG = 20_000;

/** Runs `clang` or `clang++`. `files` is what it leaves, or `null` if it fails. */
export async function clang([name, ...args]: string[], given: Tree) {
  const [decoder, output] = [new TextDecoder(), [] as Uint8Array[]];
  let log = "";
  // The first call loads Clang, and would tell the console of its progress.
  await runLLVM(undefined, {}, { fetchProgress() {} });
  try {
    const files = await commands[name as "clang"](args, given, {
      decodeASCII: false,
      stdout: (bytes) => bytes && output.push(bytes.slice()),
      stderr(bytes) {
        if (bytes && log.length < MAX_LOG) log += decoder.decode(bytes, { stream: true });
      },
    });
    return { files: files ?? null, log, output };
  } catch (error) {
    if (error instanceof Exit) return { files: null, log, output };
    throw error;
  }
}

async function attempt(flags: string[], draft: Draft, contest: Tree): Promise<Compiled> {
  const name = flags === C ? "main.c" : "main.cpp";
  const given = { contest, [name]: draft.source };
  const includes = draft.headers.flatMap((header) => ["-include", header]);
  const { files, log } = await clang([...flags, ...includes, "-c", name], given);
  if (!files) return { wasm: null, log };
  const linked = await clang([...LINK, "main.o"], files);
  return { wasm: (linked.files?.["a.out"] as Compiled["wasm"]) ?? null, log: log + linked.log };
}

const errorCount = ({ wasm, log }: Compiled) =>
  wasm ? 0 : problemsIn(log).filter(({ severity }) => severity === "error").length || 1;

const better = (first: Compiled, second: Compiled) =>
  errorCount(second) < errorCount(first) ? second : first;

async function withMends(flags: string[], source: string, contest: Tree) {
  let draft = firstDraft(source);
  let best = await attempt(flags, draft, contest);
  for (let round = 0, last = best; !last.wasm && round < MAX_MENDS; round++) {
    const next = mended(draft, last.log);
    if (!next) break;
    draft = next;
    last = await attempt(flags, draft, contest);
    best = better(last, best);
  }
  return best;
}

/** What goes wrong when the library has more names than the program's author knew of. */
const TOO_NEW = /error: .*(is ambiguous|'\w+_')/;

/**
 * `contest` holds the files of `/contest`. C++ is first given the whole precompiled library, which
 * is the quickest way, and then only what it includes of C++14's. So is C that may be C++.
 */
export async function compile(
  source: string,
  language: "c" | "cpp",
  isGuess: boolean,
  contest: Tree,
): Promise<Compiled> {
  const flags = language === "c" ? C : [...CPP, "-include-pch", "/contest/library.pch"];
  const first = await withMends(flags, source, contest);
  const hasHope = language === "c" ? isGuess : TOO_NEW.test(first.log);
  return first.wasm || !hasHope ? first : better(first, await withMends(OLD_CPP, source, contest));
}
