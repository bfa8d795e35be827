/**
 * `npm run build`: writes `dist/`. With `--skip-wasm`, it reuses the wasm in `build/`. With
 * `--package`, it writes only what the npm package holds, and leaves `dist/site/` as it is.
 */

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, bundleEmbed } from "./bundle.js";
import { writePackageNotices } from "./notices/index.js";
import { root, runPackage } from "./run.js";
import { BUILDS, type Build, buildWasm, ensureTarget } from "./wasm.js";

/** The elements do nothing on a server, and nothing the second time a page includes them. */
const UNDEFINED_YET = 'typeof customElements!="undefined"&&!customElements.get("statues-board")';

process.chdir(root);
const isPackage = process.argv.includes("--package");
const packaged: Build[] = ["api", "elements", "engine", "pictures"];
if (!process.argv.includes("--skip-wasm")) {
  ensureTarget();
  await Promise.all((isPackage ? packaged : (Object.keys(BUILDS) as Build[])).map(buildWasm));
}

mkdirSync("dist", { recursive: true });
for (const name of readdirSync("dist")) {
  if (name !== "site" || !isPackage) rmSync(`dist/${name}`, { recursive: true });
}
await Promise.all([
  bundle("www/api/index.ts", "dist/index.js", { format: "esm" }),
  bundle("www/engine/index.ts", "dist/engine.js", { format: "esm" }),
  bundleEmbed("www/elements/script.ts", "dist/gridplay.js", UNDEFINED_YET),
  bundle("www/elements/module.ts", "dist/elements.js", {
    banner: { js: `if(${UNDEFINED_YET}){` },
    footer: { js: "}" },
    external: ["./gridplay-engine.js"],
  }),
  bundle("www/engine/script.ts", "dist/gridplay-engine.js"),
  bundle("www/markdown/script.ts", "dist/gridplay-markdown.js"),
  bundle("www/markdown/markdown-it.ts", "dist/markdown-it.js", { format: "esm" }),
  bundle("www/markdown/remark.ts", "dist/remark.js", { format: "esm" }),
]);
writePackageNotices();
// The tutorials are rendered with the wasm, so their code can be imported only once that is built.
if (!isPackage) await (await import("./site/index.js")).buildSite();

runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.types.json"]);
cpSync("www/board/jsx.d.ts", "dist/types/www/board/jsx.d.ts");
for (const name of packaged)
  cpSync(`build/${name}/package.d.ts`, `dist/types/build/${name}/core.d.ts`);

const embedBytes = gzipSync(readFileSync("dist/gridplay.js"), { level: 9 }).length;
console.log(`dist/gridplay.js: ${(embedBytes / 1000).toFixed(1)} kB gzipped`);
