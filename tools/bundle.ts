/** The esbuild settings that every bundle shares. */

import { readFile } from "node:fs/promises";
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
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/**
 * For the bundles of `www/elements/`. An injected file comes first, so gzip codes the wasm's base64
 * apart from the JavaScript; in the middle of the script it costs 2 kB more.
 */
const embed: BuildOptions = { inject: ["build/elements/packed.ts"], mangleProps: /^__(w|destroy)/ };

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
    plugins: [shadowStyles],
    logLevel: "warning",
    ...(entry.startsWith("www/elements/") && embed),
    ...options,
  });
}
