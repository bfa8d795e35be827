/** Packs the compilers in `build/compilers/`. That takes long, so it is done only after a change. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Tool, Tools } from "../../../www/hunt/runner/tool-list.js";

type Files = Record<string, Uint8Array>;

/** What each set of files is made from. */
const SOURCES = {
  clang: [
    "node_modules/@yowasp/clang/package.json",
    "tools/site/compilers/clang.ts",
    "www/hunt/runner/limits.ts",
    "www/hunt/runner/target.ts",
    ...[
      "contest.h",
      "watch.h",
      "extensions.h",
      "stdc++.h",
      "runtime.c",
      "streams.cpp",
      "flags.ts",
    ].map((name) => `www/hunt/runner/clang/${name}`),
  ],
  python: [
    "node_modules/pyodide/package.json",
    "tools/site/compilers/python.ts",
    "tools/site/compilers/snapshot.ts",
    "www/hunt/runner/python/harness.py",
  ],
};

/** Some static hosts refuse a larger file. */
const MAX_BYTES = 25 << 20;

export const CACHE = "build/compilers";

function hashOf(...parts: Uint8Array[]): string {
  return createHash("sha256").update(Buffer.concat(parts)).digest("hex").slice(0, 12);
}

/** Its name does not end in `.gz`, which would have some hosts send it as an encoding. */
async function pack(folder: string, name: string, content: Uint8Array): Promise<Tool> {
  const packed = await promisify(gzip)(content);
  if (packed.length > MAX_BYTES) throw new Error(`${name} is over 25 MiB when gzipped.`);
  const path = `${folder}/${name}.${hashOf(packed)}.bin`;
  writeFileSync(`${CACHE}/${path}`, packed);
  return { name, path, size: packed.length };
}

async function cached(folder: keyof typeof SOURCES, make: () => Promise<Files>): Promise<Tool[]> {
  const key = hashOf(...SOURCES[folder].map((path) => readFileSync(path)));
  const list = `${CACHE}/${folder}/${key}.json`;
  if (!existsSync(list)) {
    console.log(`Packing ${folder} for the site…`);
    rmSync(`${CACHE}/${folder}`, { recursive: true, force: true });
    mkdirSync(`${CACHE}/${folder}`, { recursive: true });
    const files = Object.entries(await make());
    const tools = await Promise.all(files.map(([name, content]) => pack(folder, name, content)));
    writeFileSync(list, JSON.stringify(tools));
  }
  return JSON.parse(readFileSync(list, "utf8"));
}

export async function packCompilers(): Promise<Tools> {
  const [clang, python] = await Promise.all([
    cached("clang", async () => (await import("./clang.js")).clangFiles()),
    cached("python", async () => (await import("./python.js")).pythonFiles()),
  ]);
  return { clang, python };
}
