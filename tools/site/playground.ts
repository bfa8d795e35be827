/**
 * The playground's two scripts: `playground.js` shows the first board, and `later.js` has the rest.
 * A module that both use is only in the first, which hands it on in a global. esbuild splits code
 * only into ES modules, which do not load from `file://`, so they are made classic scripts here.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { type Plugin, transform } from "esbuild";
import { bundleApart, inputsByOutput } from "../bundle.js";

const SITE = "dist/site";
const GLOBAL = "gridplayShared";

/** `lit` always brings `LitElement`. A file that does not use that gets only the templates. */
const templatesOnly: Plugin = {
  name: "templates-only",
  setup(plugin) {
    plugin.onResolve({ filter: /^lit$/ }, ({ kind, resolveDir, importer }) =>
      readFileSync(importer, "utf8").includes("LitElement")
        ? undefined
        : plugin.resolve("lit/html.js", { kind, resolveDir }),
    );
  },
};

/** A module whose one import is of the shared code, as a classic script. */
function classic(code: string): string {
  const [whole, names] = /^import\{([^}]*)\}from"\.\/shared\.js";/.exec(code) ?? [];
  if (!whole || !names)
    throw new Error("A script of the playground does not begin with its import.");
  const taken = `const{${names.replaceAll(" as ", ":")}}=${GLOBAL};`;
  return `(()=>{"use strict";${taken}${code.slice(whole.length)}})();\n`;
}

export async function buildPlayground(): Promise<void> {
  const entries = { playground: "www/playground/main.ts", later: "www/playground/later-script.ts" };
  const output = await bundleApart(entries, [templatesOnly]);
  const write = (name: string, code: string, from: string[]) => {
    writeFileSync(`${SITE}/${name}`, code);
    inputsByOutput.set(
      `${SITE}/${name}`,
      from.flatMap((it) => output(it).inputs),
    );
  };
  const options = { format: "iife", globalName: GLOBAL, minifyWhitespace: true } as const;
  const shared = await transform(output("shared.js").text, options);
  const first = `"use strict";${shared.code}${classic(output("playground.js").text)}`;
  // Its styles travel in the script, which thus loads whole or not at all.
  const textContent = JSON.stringify(output("later.css").text);
  const style = `Object.assign(document.createElement("style"),{textContent:${textContent}})`;
  const later = `document.head.append(${style});${classic(output("later.js").text)}`;
  write("playground.js", first, ["shared.js", "playground.js"]);
  write("playground.css", output("playground.css").text, ["playground.css"]);
  write("later.js", later, ["later.js", "later.css"]);
}
