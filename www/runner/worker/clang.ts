/** `runner/clang.js`: compiles C and C++. */

import "./files.js";
import type { Tree } from "@yowasp/clang";
import { compile } from "../clang/compile.js";
import type { Compiled, CompileRequest } from "../protocol.js";
import { bytesOf, files, open } from "./files.js";
import { serve } from "./serve.js";

const contest: Tree = {};

serve<CompileRequest, Compiled>(async (request, send) => {
  Object.assign(files, request.files);
  contest.include ??= await open("include.json").json();
  contest["runtime.o"] ??= await bytesOf("runtime.o");
  if (request.language === "cpp") contest["library.pch"] ??= await bytesOf("library.pch");
  send(await compile(request.source, request.language, request.isGuess, contest));
});
