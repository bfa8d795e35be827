/** Pyodide's files, and its memory as it is once Python has started, which takes seconds. */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runAsync } from "../../run.js";

const theirs = (name: string) => readFileSync(`node_modules/pyodide/${name}`);

async function snapshot(): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), "gridplay-"));
  const file = join(folder, "snapshot");
  const args = ["--import", "tsx", "tools/site/compilers/snapshot.ts", file];
  await runAsync(process.execPath, args);
  const bytes = readFileSync(file);
  rmSync(folder, { recursive: true });
  return bytes;
}

export async function pythonFiles() {
  // The page offers no packages.
  const lock = { ...JSON.parse(`${theirs("pyodide-lock.json")}`), packages: {} };
  return {
    "pyodide.asm.wasm": theirs("pyodide.asm.wasm"),
    "python_stdlib.zip": theirs("python_stdlib.zip"),
    "lock.json": Buffer.from(JSON.stringify(lock)),
    snapshot: await snapshot(),
  };
}
