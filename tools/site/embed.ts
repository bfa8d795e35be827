/** The parts of the site that put a board elsewhere. */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { bundle } from "../bundle.js";

/** A script's text, with nothing in it that could end or prolong an inline `<script>`. */
export function inlinable(path: string): string {
  return readFileSync(path, "utf8").replace(/<(?=\/?script)/gi, "\\x3c");
}

export async function buildEmbed(): Promise<void> {
  cpSync("www/embed/embed.html", "dist/site/embed.html");
  await bundle("www/embed/main.ts", "dist/site/embed.js");

  // For the one-file export: a playground on `file://` can load a script, but not read one.
  const sources = {
    elements: inlinable("dist/gridplay.js"),
    engine: inlinable("dist/gridplay-engine.js"),
  };
  writeFileSync("dist/site/sources.js", `gridplaySources=${JSON.stringify(sources)};\n`);
}
