/** The part of the site that runs a student's program: `program.js`, and all in `runner/`. */

import { cpSync, existsSync, readFileSync } from "node:fs";
import type { BuildOptions } from "esbuild";
import type { Tools } from "../../www/hunt/runner/tool-list.js";
import { bundle } from "../bundle.js";
import { CACHE, packCompilers } from "./compilers/index.js";

const TARGET = "dist/site/runner";

/** The packages find their files by their own address, and have code for Node that never runs. */
const WORKER: BuildOptions = {
  define: { "import.meta.url": '"file:///"' },
  external: ["node:*", "ws"],
  logOverride: { "direct-eval": "silent" },
};

const AS_TEXT = { ".h": "text", ".py": "text" } as const;

export async function buildRunner(): Promise<Tools> {
  if (!existsSync("node_modules/@yowasp/clang")) {
    console.warn("The site will run no programs: Clang is not installed. Try `npm run setup`.");
    return { clang: [], python: [] };
  }
  const tools = await packCompilers();
  for (const { path } of [...tools.clang, ...tools.python])
    cpSync(`${CACHE}/${path}`, `${TARGET}/${path}`);
  await Promise.all([
    bundle("www/hunt/runner/script.ts", "dist/site/program.js", {
      define: { TOOLS: JSON.stringify(tools) },
    }),
    bundle("www/hunt/suspects/script.ts", "dist/site/suspects.js"),
    ...["native", "python"].map((name) =>
      bundle(`www/hunt/suspects/worker/${name}.ts`, `${TARGET}/suspects-${name}.js`, {
        ...WORKER,
        define: {
          ...WORKER.define,
          VARIANTS_PY: JSON.stringify(readFileSync("www/hunt/suspects/worker/variants.py", "utf8")),
        },
      }),
    ),
    bundle("www/hunt/watch/script.ts", "dist/site/watch.js", { loader: AS_TEXT }),
    ...["native", "python"].map((name) =>
      bundle(`www/hunt/watch/record/${name}-worker.ts`, `${TARGET}/watch-${name}.js`, {
        ...WORKER,
        loader: AS_TEXT,
      }),
    ),
    ...["clang", "native", "python"].map((name) =>
      bundle(`www/hunt/runner/worker/${name}.ts`, `${TARGET}/${name}.js`, WORKER),
    ),
  ]);
  return tools;
}
