/** Writes `dist/site/`: static files that work under any path, and from `file://`. */

import { cpSync, writeFileSync } from "node:fs";
import { LICENCES_FILE } from "../../www/shared/site.js";
import { bundle, inputsByOutput } from "../bundle.js";
import { codeIn, writeNotices } from "../notices/index.js";
import { buildEmbed, writeSources } from "./embed.js";
import { buildLessons } from "./lessons.js";
import { buildOffline, sealSite } from "./offline.js";
import { buildPlayground } from "./playground.js";
import { buildRunner } from "./runner.js";
import { buildTutorials } from "./tutorials.js";

export async function buildSite(): Promise<void> {
  for (const script of ["gridplay.js", "gridplay-engine.js", "gridplay-markdown.js"]) {
    cpSync(`dist/${script}`, `dist/site/${script}`);
  }
  cpSync("index.html", "dist/site/index.html");
  cpSync("www/icon.svg", "dist/site/icon.svg");
  const [tools] = await Promise.all([
    buildRunner(),
    buildPlayground(),
    bundle("www/page/author-script.ts", "dist/site/author.js"),
    bundle("www/playground/gif-script.ts", "dist/site/gif.js"),
    bundle("www/page/hunt-script.ts", "dist/site/hunt.js"),
    bundle("www/page/pictures-script.ts", "dist/site/pictures.js"),
    buildEmbed(),
    buildLessons(),
    buildTutorials(),
  ]);
  await buildOffline(tools);

  const scripts = codeIn("dist/site");
  const workers = scripts.filter((it) => it.startsWith("runner/"));
  writeNotices(`dist/site/${LICENCES_FILE}`, scripts);
  writeNotices("dist/site/runner/licenses/README.txt", workers);
  writeSources(scripts.filter((it) => !workers.includes(it)));
  await sealSite(tools);
  // For the test of the notices.
  writeFileSync("build/inputs.json", JSON.stringify(Object.fromEntries(inputsByOutput)));
}
