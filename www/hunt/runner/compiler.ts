/** The page's side of Clang, which is slow to start and gets faster with use. */

import type { Task } from "../../shared/job.js";
import { same } from "../../shared/same.js";
import type {
  ClangRequest,
  Compiled,
  CompileRequest,
  Linked,
  Parsed,
  Toolchain,
} from "./protocol.js";
import { Sandbox } from "./sandbox.js";
import type { Target } from "./target.js";
import { fetchScript, keptTools } from "./tools.js";
import * as words from "./words.js";

/** A browser compiles each of Clang's functions at its first call. These lead to most of them. */
const REHEARSALS = {
  c: `#include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    struct pair { int a, b; } list[99];
    int n, seen[9][9];
    char words[9][9];
    int walk(int r, int c) { return r > 7 || (!seen[r][c]++ && walk(r + 1, c / n)); }
    static int count(const char *at) { int k = 0; while (*at) k += *at++ == 'a'; return k; }
    int main() {
      int sums[2] = {0};
      while (scanf("%d %s", &n, words[n % 9]) == 2) {
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < n; i++)
          for (int j = -1; j <= 1; j++) {
            if (abs(i - j) > 4 || words[i][j + 1] == 'x') continue;
            if (walk(i, j)) list[i] = (struct pair){i, j * n}; else break;
            sums[i & 1] += count(words[i]) ? list[n - i].b : -1;
          }
        if (sums[0] < 0) return puts(sums[1] ? "a" : "b"), 0;
      }
      printf("%d\\n", sums[1]);
    }`,
  cpp: `int main() { std::vector<std::string> rows(8); for (auto &row : rows) std::cin >> row;
    std::cout << rows[0][0]; }`,
};
const REHEARSAL_MS = 60_000;
/** Clang holds some 250 MB, so its worker is let go after this long with nothing to do. */
const IDLE_MS = 120_000;

/** A worker that has done stays for a while. */
let idle: Sandbox<ClangRequest, object> | null = null;
let latest: { of: unknown[]; compiled: Compiled } | null = null;
let release: ReturnType<typeof setTimeout> | undefined;
/** The standards that have been rehearsed. */
const prepared = new Set<string>();
let preparing = Promise.resolve();
/** How many tests are waiting for Clang, or using it. */
let tests = 0;

let isLetGo = false;

function letGo(): void {
  idle?.close();
  isLetGo = !!idle;
  idle = null;
}

/** Has `prepare` start Clang again if it was let go. An edit is a sign that a test will follow. */
export function wake(): void {
  if (isLetGo) prepared.clear();
  isLetGo = false;
}

async function ask<Reply>(request: ClangRequest, signal: AbortSignal): Promise<Reply> {
  const script = await fetchScript("clang", signal);
  const compiler = idle && !idle.isClosed ? idle : new Sandbox<ClangRequest, object>(script);
  [idle, isLetGo] = [null, false];
  const reply = await compiler.ask<Reply>(request, signal, (it, answer) => answer(it as Reply));
  idle ??= compiler;
  // Each puzzle's program may have been compiling at once.
  if (idle !== compiler) compiler.close();
  clearTimeout(release);
  release = setTimeout(letGo, IDLE_MS);
  return reply;
}

/** Gets Clang ready ahead of a test, if it is in the cache. It sees nothing of the user's program. */
export function prepare(target: Target): void {
  const { language, standard } = target;
  if (language === "python" || prepared.has(standard)) return;
  prepared.add(standard);
  const rehearse = async () => {
    const [files, signal] = [await keptTools(target), AbortSignal.timeout(REHEARSAL_MS)];
    for (const source of [null, REHEARSALS[language]]) {
      if (files && tests === 0)
        await ask({ step: "compile", files, source, target, isGuess: false }, signal);
    }
  };
  // The test will meet the same failure, and tell of it.
  preparing = preparing.then(rehearse).catch(() => {});
}

/** Asks once any rehearsal is over, and keeps further ones from starting meanwhile. */
async function askInTurn<Reply>(request: ClangRequest, signal: AbortSignal): Promise<Reply> {
  tests++;
  try {
    await preparing;
    signal.throwIfAborted();
    return await ask(request, signal);
  } finally {
    tests--;
    // Cancel has ended the worker, and the next one is cold.
    if (signal.aborted && !idle) prepared.clear();
  }
}

type Program = Omit<CompileRequest, "step">;

export async function compile(program: Program, { signal, report }: Task): Promise<Compiled> {
  const { language, standard, judge } = program.target;
  const of = [program.source, language, standard, judge.id, program.isGuess];
  if (latest && same(latest.of, of)) return latest.compiled;
  report(null, words.COMPILING);
  latest = { of, compiled: await askInTurn({ step: "compile", ...program }, signal) };
  return latest.compiled;
}

/** `null` if the program does not compile. One that has just been tested is not compiled again. */
export async function toolchainFor(program: Program, task: Task): Promise<Toolchain | null> {
  const { program: built, parsed } = await compile(program, task);
  if (!built || !parsed) return null;
  const [given, { signal }] = [{ files: program.files, setup: parsed.setup }, task];
  return {
    parsed,
    async parse(source) {
      const request = { step: "parse", source, ...given } as const;
      return (await askInTurn<{ parsed: Parsed | null }>(request, signal)).parsed;
    },
    build: (source, extra) => askInTurn<Linked>({ step: "build", source, extra, ...given }, signal),
  };
}
