/** `runner/clang.js`: compiles C and C++. */

import "./files.js";
import type { Tree } from "@yowasp/clang";
import { compile } from "../clang/compile.js";
import { loadClang } from "../clang/llvm.js";
import { build, parse } from "../clang/steps.js";
import type { ClangRequest } from "../protocol.js";
import { bytesOf, files, open } from "./files.js";
import { serve } from "./serve.js";

/** The files of `/contest`. Of the precompiled libraries, which are large, only the latest is kept. */
const contest: Tree = {};

async function loadContest(names: string[]): Promise<void> {
  const isLibrary = (name: string) => name.endsWith(".pch");
  if (names.some(isLibrary))
    for (const name of Object.keys(contest))
      if (isLibrary(name) && !names.includes(name)) delete contest[name];
  contest.include ??= await open("include.json").json();
  for (const name of names)
    if (isLibrary(name) || name.endsWith(".o")) contest[name] ??= await bytesOf(name);
}

async function answer(request: ClangRequest): Promise<object> {
  if (request.step === "compile") {
    const { source, target, isGuess } = request;
    return source === null ? {} : compile(source, target, isGuess, contest);
  }
  const { step, source, setup, extra } = request;
  return step === "parse" ? parse(source, setup, contest) : build(source, setup, contest, extra);
}

serve<ClangRequest, object>(async (request, send) => {
  Object.assign(files, request.files);
  await Promise.all([loadClang(), loadContest(Object.keys(request.files))]);
  send(await answer(request));
});
