/** Runs the programs that the build and the checks need. */

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a program in the project's root, and ends this one if it fails. */
export function run(program: string, args: string[], env: Record<string, string> = {}): void {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a script that an npm package ships, such as `typescript/bin/tsc`. */
export function runPackage(script: string, args: string[]): void {
  run(process.execPath, [`node_modules/${script}`, ...args]);
}

/** What a program prints, or nothing if it cannot be run. */
export function ask(program: string, args: string[]): string {
  return (
    spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 }).stdout?.trim() ??
    ""
  );
}
