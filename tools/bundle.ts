/** The esbuild settings that every bundle shares. */

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin, transform } from "esbuild";
import { minify } from "terser";
import { LICENCES_FILE } from "../www/shared/site.js";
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

/** A worker is bundled apart, and is one input of the script that carries it. These are its own. */
const workerInputs = new Map<string, string[]>();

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
      const { outputFiles, metafile } = await build({
        ...options,
        format: "iife",
        write: false,
        metafile: true,
      });
      workerInputs.set(`worker:${path}`, Object.values(metafile.outputs).flatMap(inputsOf));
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
  metafile: true,
};

/** For each file that has been bundled, the files that have code in it. The notices are made from it. */
export const inputsByOutput = new Map<string, string[]>();

function inputsOf({ inputs }: Metafile["outputs"][string]): string[] {
  return Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput);
}

/** Bundles one entry point, as a classic script unless `options` say otherwise. */
export async function bundle(entry: string, outfile: string, options: BuildOptions = {}) {
  const { metafile } = await build({ ...SHARED, entryPoints: [entry], outfile, ...options });
  for (const [path, output] of Object.entries(metafile?.outputs ?? {})) {
    inputsByOutput.set(
      path,
      inputsOf(output).flatMap((it) => workerInputs.get(it) ?? it),
    );
  }
}

/**
 * Bundles entry points as ES modules, with the code that they share in `shared.js`. It writes
 * nothing, but gives a way to each output by its name.
 */
export async function bundleApart(entryPoints: Record<string, string>, plugins: Plugin[]) {
  const { outputFiles, metafile } = await build({
    ...SHARED,
    entryPoints,
    plugins: [...plugins, ...(SHARED.plugins ?? [])],
    format: "esm",
    splitting: true,
    chunkNames: "shared",
    outdir: ".",
    write: false,
  });
  return (name: string) => {
    const file = outputFiles.find(({ path }) => basename(path) === name);
    const output = metafile?.outputs[name];
    if (!file || !output) throw new Error(`esbuild made no ${name}.`);
    return { text: file.text, inputs: inputsOf(output) };
  };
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

/** The embed has no room for its notices, so it says where they are. */
const NOTICE = `/*! Licence notices: ${LICENCES_FILE} */`;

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
  const { outputFiles, metafile } = await build({
    ...SHARED,
    entryPoints: [entry],
    plugins,
    write: false,
  });
  inputsByOutput.set(outfile, Object.values(metafile?.outputs ?? {}).flatMap(inputsOf));
  const { code } = await minify(outputFiles[0]?.text ?? "", {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false },
  });
  const base64 = await readFile(join(root, "build/elements/deflated"), "base64");
  await mkdir(dirname(outfile), { recursive: true });
  await writeFile(outfile, `${NOTICE}if(${condition})(WASM=>{${code}})("${base64}")\n`);
}
