/** `npm run build`: writes `dist/`. With `--skip-wasm`, it reuses the wasm in `build/`. */

import { cpSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { root, runPackage } from "./run.js";
import { buildSite } from "./site/index.js";
import { BUILDS, type Build, buildWasm, ensureTarget } from "./wasm.js";

/** Makes a script do nothing on a server, and nothing the second time a page includes it. */
function unlessDefined(tag: string) {
  const test = `typeof customElements!="undefined"&&!customElements.get("${tag}")`;
  return { banner: { js: `if(${test}){` }, footer: { js: "}" } };
}

process.chdir(root);
const builds = Object.keys(BUILDS) as Build[];
if (!process.argv.includes("--skip-wasm")) {
  ensureTarget();
  builds.forEach(buildWasm);
}

rmSync("dist", { recursive: true, force: true });
const elements = unlessDefined("statues-board");
await Promise.all([
  bundle("www/api/index.ts", "dist/index.js", { format: "esm" }),
  bundle("www/engine/index.ts", "dist/engine.js", { format: "esm" }),
  bundle("www/elements/script.ts", "dist/gridplay.js", elements),
  bundle("www/elements/module.ts", "dist/elements.js", {
    ...elements,
    external: ["./gridplay-engine.js"],
  }),
  bundle("www/engine/script.ts", "dist/gridplay-engine.js"),
]);
await buildSite();

runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.types.json"]);
for (const name of builds)
  cpSync(`build/${name}/package.d.ts`, `dist/types/build/${name}/core.d.ts`);

const embedBytes = gzipSync(readFileSync("dist/gridplay.js"), { level: 9 }).length;
console.log(`dist/gridplay.js: ${(embedBytes / 1000).toFixed(1)} kB gzipped`);
