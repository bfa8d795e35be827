/** The esbuild settings that every bundle shares. */

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { minify } from "terser";
import { root } from "./run.js";

const target = ["chrome117", "firefox121", "safari16.5"];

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

/** `import text from "gridplay:worker/NAME"` gives the worker for that wasm build, as a script. */
const workerSource: Plugin = {
  name: "worker-source",
  setup(plugin) {
    plugin.onResolve({ filter: /^gridplay:worker\// }, ({ path }) => ({
      path: basename(path),
      namespace: "worker",
    }));
    plugin.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const contents = `import * as core from "./build/${path}/core.js";
        import { serve } from "./www/engine/worker/serve.js";
        serve(core);`;
      const options = { stdin: { contents, resolveDir: root }, bundle: true, minify: true, target };
      const { outputFiles } = await build({ ...options, format: "iife", write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

const SHARED: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  format: "iife",
  minify: true,
  target,
  loader: { ".md": "text", ".cpp": "text", ".py": "text" },
  plugins: [shadowStyles, workerSource],
  logLevel: "warning",
};

/** Bundles one entry point, as a classic script unless `options` say otherwise. */
export async function bundle(entry: string, outfile: string, options: BuildOptions = {}) {
  await build({ ...SHARED, entryPoints: [entry], outfile, ...options });
}

/** A minifier leaves templates as they are written, but their indentation means nothing in HTML. */
const unindented: Plugin = {
  name: "unindented",
  setup(plugin) {
    plugin.onLoad({ filter: /www.*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

/** The notices of the embed's one library, which are otherwise repeated for each of its files. */
const LIT_NOTICE = "/*! Lit: Copyright 2017-2022 Google LLC, BSD-3-Clause */";

/**
 * Bundles the embed, which runs only if `condition` holds. It is ASCII, so it runs on a page of any
 * encoding. Its wasm comes last, as an argument: gzip then codes the base64 apart from the
 * JavaScript, and in the middle it costs 2 kB more.
 */
export async function bundleEmbed(entry: string, outfile: string, condition: string) {
  const packedLast: Plugin = {
    name: "packed-last",
    setup(plugin) {
      plugin.onLoad({ filter: /elements.packed\.ts$/ }, () => ({
        contents: "export default WASM",
      }));
    },
  };
  const plugins = [shadowStyles, packedLast, unindented];
  const { outputFiles } = await build({ ...SHARED, entryPoints: [entry], plugins, write: false });
  const { code } = await minify(outputFiles[0]?.text ?? "", {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false },
  });
  const base64 = await readFile(join(root, "build/elements/deflated"), "base64");
  await mkdir(dirname(outfile), { recursive: true });
  await writeFile(outfile, `${LIT_NOTICE}if(${condition})(WASM=>{${code}})("${base64}")\n`);
}
