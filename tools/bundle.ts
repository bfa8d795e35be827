/** The esbuild settings that every bundle shares. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { root } from "./run.js";

const target = ["chrome111", "firefox114", "safari16.4"];

/** `import css from "./x.shadow.css"` gives the minified text, for a shadow root. */
const shadowStyles: Plugin = {
  name: "shadow-styles",
  setup(plugin) {
    plugin.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => {
      const css = await readFile(path, "utf8");
      const { code } = await transform(css, { loader: "css", minify: true, target });
      return { contents: code.trim().replace(/(--[\w-]+[:,]) /g, "$1"), loader: "text" };
    });
  },
};

/** `import text from "gridplay:worker"` gives the engine's worker as a classic script. */
const workerSource: Plugin = {
  name: "worker-source",
  setup(plugin) {
    plugin.onResolve({ filter: /^gridplay:worker$/ }, ({ path }) => ({
      path,
      namespace: "worker",
    }));
    plugin.onLoad({ filter: /./, namespace: "worker" }, async () => {
      const entryPoints = [join(root, "www/engine/worker/main.ts")];
      const options = { entryPoints, bundle: true, minify: true, target };
      const { outputFiles } = await build({ ...options, format: "iife", write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** The notices of the embed's one library, which are otherwise repeated for each of its files. */
const LIT_NOTICE = "/*! Lit: Copyright 2017-2022 Google LLC, BSD-3-Clause */";

/**
 * Options that put the embed's wasm at the very end of its script, as an argument. gzip then codes
 * the base64 apart from the JavaScript; in the middle it costs 2 kB more.
 */
async function embedOptions({ banner, footer }: BuildOptions): Promise<BuildOptions> {
  const base64 = await readFile(join(root, "build/elements/deflated"), "base64");
  const packed: Plugin = {
    name: "packed-last",
    setup(plugin) {
      plugin.onLoad({ filter: /elements.packed\.ts$/ }, () => ({
        contents: "export default WASM",
      }));
    },
  };
  return {
    banner: { js: `${LIT_NOTICE}${banner?.js ?? ""}(WASM=>{` },
    footer: { js: `})("${base64}")${footer?.js ?? ""}` },
    plugins: [shadowStyles, packed],
    legalComments: "none",
  };
}

/**
 * Bundles one entry point, as a classic script unless `options` say otherwise. The output is
 * ASCII, so it runs on a page of any encoding.
 */
export async function bundle(entry: string, outfile: string, options: BuildOptions = {}) {
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "iife",
    minify: true,
    target,
    plugins: [shadowStyles, workerSource],
    logLevel: "warning",
    ...options,
    ...(entry === "www/elements/script.ts" && (await embedOptions(options))),
  });
}
