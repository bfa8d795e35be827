/** The last step of the site: a folder for this build's scripts, and the worker that keeps it all. */

import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import type { Tools } from "../../www/hunt/runner/tool-list.js";
import { type SiteBuild, WORKER_FILE } from "../../www/offline/protocol.js";
import { bundle } from "../bundle.js";
import { root } from "../run.js";
import { filesIn } from "../wasm.js";

const SITE = "dist/site";

/** Others' pages load these, so their addresses never change. */
const FOR_EMBEDS = /^(gridplay.*\.js|embed\.\w+)$/;
/** Of those, the site's own pages have copies of these. */
const COPIED = ["gridplay.js", "gridplay-engine.js"];

const isCode = (path: string) => /\.(js|css)$/.test(path);
/** The compilers have hashes in their own names, and are kept only if the user wants them. */
const isCompiler = (path: string) => /^runner\/.*\//.test(path);

const read = (path: string) => readFileSync(`${SITE}/${path}`);
const hashOf = (content: Buffer | string) => createHash("sha256").update(content).digest();

function sitePaths(): string[] {
  const paths = filesIn(SITE).map((path) => relative(`${root}/${SITE}`, path).replaceAll(sep, "/"));
  return paths.filter((path) => !isCompiler(path));
}

/** Points the scripts and style sheets of `page` into `folder`. */
function repoint(page: string, folder: string): void {
  const here = posix.dirname(page);
  const html = `${read(page)}`.replace(
    /(?<=<(?:script|link)\b[^>]*\b(?:src|href)=")[^"]+/g,
    (to) => (isCode(to) ? posix.relative(here, folder + posix.join(here, to)) : to),
  );
  writeFileSync(`${SITE}/${page}`, html);
}

/**
 * Moves the site's own scripts and styles to a folder that is named by a hash of the build. A page
 * then gets its own build's scripts or none, whatever a cache holds and whatever is deployed later.
 */
function moveScripts(): SiteBuild {
  const paths = sitePaths();
  const contents = paths.map((path) => `${path} ${hashOf(read(path)).toString("hex")}`);
  const folder = `app-${hashOf(contents.join()).toString("hex", 0, 6)}/`;
  const own = paths.filter((path) => !FOR_EMBEDS.test(path));
  const [moved, pages] = [own.filter(isCode), own.filter((path) => path.endsWith(".html"))];
  for (const path of [...moved, ...COPIED]) cpSync(`${SITE}/${path}`, `${SITE}/${folder}${path}`);
  for (const path of moved) rmSync(`${SITE}/${path}`);
  for (const page of pages) repoint(page, folder);
  const files = sitePaths()
    .filter((path) => !pages.includes(path))
    .map((path) => [path, `sha256-${hashOf(read(path)).toString("base64")}`]);
  return { folder, pages, files: Object.fromEntries(files) };
}

/** The dialog “Use offline”, and what a browser needs to install the site as an app. */
export async function buildOffline(tools: Tools): Promise<void> {
  for (const name of ["manifest.json", "icon-192.png", "icon-512.png"])
    cpSync(`www/${name}`, `${SITE}/${name}`);
  const define = { TOOLS: JSON.stringify(tools) };
  await bundle("www/offline/script.ts", `${SITE}/offline.js`, { define });
}

/** Nothing may be added to the site after this. */
export async function sealSite(tools: Tools): Promise<void> {
  const define = { BUILD: JSON.stringify(moveScripts()), TOOLS: JSON.stringify(tools) };
  await bundle("www/offline/worker/main.ts", `${SITE}/${WORKER_FILE}`, { define });
}
