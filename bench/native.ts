/** The C programs in `baselines/`. */

import { equal } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/run.js";
import type { Trial } from "./measure.js";

const directory = join(root, "build/bench");

/**
 * A trial of the program `name` on `input`, unless there is no C compiler. It must print
 * `expected`. It times itself, so starting it does not count.
 */
export function native(name: string, input: string | Uint8Array, expected: string) {
  const [program, inputFile] = [join(directory, name), join(directory, `${name}.in`)];
  mkdirSync(directory, { recursive: true });
  const source = join(root, `bench/baselines/${name}.c`);
  const compiled = spawnSync("cc", ["-O2", "-o", program, source], { stdio: "inherit" });
  if (compiled.error) return undefined;
  equal(compiled.status, 0, `${name}.c does not compile`);
  writeFileSync(inputFile, input);

  return (() => {
    const stdin = openSync(inputFile, "r");
    const { stdout, stderr } = spawnSync(program, { stdio: [stdin], encoding: "utf8" });
    closeSync(stdin);
    equal(stdout, expected, `${name}.c and gridplay disagree`);
    return Number(stderr);
  }) satisfies Trial;
}
