/** The released engine, built from the project's history with the tools that it had then. */

import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { RELEASE } from "../../tools/release.js";
import { root, run } from "../../tools/run.js";

type Engine = typeof import("../../www/engine/index.js");

const folder = join(root, "build/released-engine");
const load = (path: string) => import(pathToFileURL(join(folder, path)).href);

export async function releasedEngine(): Promise<Pick<Engine, "opponent_move" | "move_values">> {
  if (!existsSync(join(folder, "build/engine/stamp"))) {
    const archive = join(folder, "source.tar");
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    run("git", ["archive", "--output", archive, RELEASE]);
    run("tar", ["-xf", archive, "-C", folder]);
    symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
    (await load("tools/wasm.ts")).buildWasm("engine");
  }
  const engine: Engine = await load("www/engine/index.ts");
  await engine.default();
  return engine;
}
