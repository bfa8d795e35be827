// The page's runner with no page: the site's own compilers, in Node.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import * as core from "../../build/hunt/core.js";
import { CACHE, packCompilers } from "../../tools/site/compilers/index.js";
import { compile } from "../../www/hunt/runner/clang/compile.js";
import { build, parse } from "../../www/hunt/runner/clang/steps.js";
import { limitsOf } from "../../www/hunt/runner/limits.js";
import { targetOf } from "../../www/hunt/runner/target.js";
import { loadCompiled } from "../../www/hunt/runner/worker/compiled.js";
import { loadInterpreted } from "../../www/hunt/runner/worker/interpreted.js";

core.initSync({ module: readFileSync("build/hunt/optimized.wasm") });

const tools = await packCompilers();
const unpack = ({ path }) => new Uint8Array(gunzipSync(readFileSync(`${CACHE}/${path}`)));
const fileOf = (set, name) => unpack(set.find((it) => it.name === name));

let contest;
let snapshot;

function contestFiles() {
  const binaries = tools.clang.filter(({ name }) => /\.(o|pch)$/.test(name));
  const include = JSON.parse(Buffer.from(fileOf(tools.clang, "include.json")));
  return { include, ...Object.fromEntries(binaries.map((it) => [it.name, unpack(it)])) };
}

export function targetFor(language, puzzle, judge, standard) {
  const judges = core.list_judges(puzzle);
  return targetOf(language, judges.find(({ id }) => id === judge) ?? judges[0], standard);
}

/** As the page's `toolchainFor`. */
export async function toolchainFor(source, target, isGuess = false) {
  contest ??= contestFiles();
  const { program, parsed } = await compile(source, target, isGuess, contest);
  if (!program) return null;
  return {
    parsed,
    parse: async (text) => (await parse(text, parsed.setup, contest)).parsed,
    build: (text, extra) => build(text, parsed.setup, contest, extra),
  };
}

/** A new interpreter, which has the class `Harness`. */
export function startPython() {
  snapshot ??= fileOf(tools.python, "snapshot");
  return loadPyodide({ jsglobals: {}, _loadSnapshot: snapshot });
}

/** The program's `Runner`, with the compiler's `log` and `doubts`. */
export async function load(source, target, limits = limitsOf(target), isGuess = false) {
  if (target.language === "python") {
    const python = await startPython();
    return { ...loadInterpreted(python, { source, judge: target.judge }, limits), doubts: [] };
  }
  contest ??= contestFiles();
  const { program, log, doubts } = await compile(source, target, isGuess, contest);
  return { ...(program ? await loadCompiled(program, limits) : { run: null }), log, doubts };
}

export { core };
