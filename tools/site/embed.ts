/** The parts of the site that put a board elsewhere. */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { bundle } from "../bundle.js";
import { gatherLicences } from "../notices/index.js";

/** A script's text, with nothing in it that could end or prolong an inline `<script>`. */
export function inlinable(path: string): string {
  return readFileSync(path, "utf8").replace(/<(?=\/?script)/gi, "\\x3c");
}

/** `kit.js`, which the Embed dialog's download of the scripts needs. */
async function buildKit(): Promise<void> {
  await bundle("www/markdown/plugins.ts", "build/plugins.js", { format: "esm" });
  const scripts = {
    markdown: readFileSync("dist/gridplay-markdown.js", "utf8"),
    plugins: readFileSync("build/plugins.js", "utf8"),
  };
  const define = { SCRIPTS: JSON.stringify(scripts) };
  await bundle("www/publish/kit-script.ts", "dist/site/kit.js", { define });
}

export async function buildEmbed(): Promise<void> {
  cpSync("www/embed/embed.html", "dist/site/embed.html");
  await Promise.all([bundle("www/embed/main.ts", "dist/site/embed.js"), buildKit()]);
}

/**
 * For the files that the playground exports: on `file://` it can load a script, but not read one.
 * It also gets the licences of `scripts`.
 */
export function writeSources(scripts: string[]): void {
  const isWanted = (work: { scripts: string[] }) => work.scripts.some((it) => scripts.includes(it));
  const sources = {
    licences: gatherLicences()
      .map(({ terms, works }) => ({ terms, works: works.filter(isWanted) }))
      .filter(({ works }) => works.length > 0),
    elements: inlinable("dist/gridplay.js"),
    engine: inlinable("dist/gridplay-engine.js"),
  };
  writeFileSync("dist/site/sources.js", `gridplaySources=${JSON.stringify(sources)};\n`);
}
