// The `gridplay` command, built by cargo if need be.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs `gridplay` and gives its `status`, `stdout` and `stderr`. */
export function gridplay(...args) {
  const cargo = ["run", "--quiet", "--locked", "--bin", "gridplay", "--"];
  return spawnSync("cargo", [...cargo, ...args], { cwd: ROOT, encoding: "utf8" });
}
