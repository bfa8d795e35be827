/** From Test to the report, with the tools cached, beside `gridplay stress` on the same program. */

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ask, root, run } from "../tools/run.js";
import { PUZZLES } from "../www/shared/puzzle.js";
import type { Row } from "./measure.js";
import { editorOf, OUTCOME, startSite, timeClick } from "./tester.js";

const BINARY = "build/bench/solution";

/** `pauses` are the seconds from opening the panel to the paste. Clang starts by itself in that time. */
const LANGUAGES = [
  { name: "C++", ending: "cpp", pauses: [0, 5], compiler: ["c++", "-std=gnu++17"] },
  { name: "Python", ending: "py", pauses: [0], compiler: null },
  { name: "C", ending: "c", pauses: [0, 5], compiler: ["cc", "-std=gnu99"] },
];

/** Programs that fail at once, and between them have the page fetch all its tools. */
const FETCHERS = ["#include <iostream>\nusing namespace std;\n#error", "def main(:\n    print("];

/** The page is loaded anew, with no program. The click follows the paste at once. */
async function inPage(page: Page, address: string, source: string, pause: number) {
  await page.goto(address);
  const editor = editorOf(page);
  await editor.locator(".cm-placeholder").waitFor();
  await page.waitForTimeout(1000 * pause);
  await editor.fill(source);
  const time = await timeClick(page, "Test", OUTCOME);
  const report = await page.locator(OUTCOME).innerText();
  await editor.fill("");
  return { time, report };
}

function builtCommand(): string {
  run("cargo", ["build", "--release", "--locked", "--bin", "gridplay"]);
  return "target/release/gridplay";
}

/** A version manager's `python3`, and the hooks of installed packages, take far longer than a run. */
function barePython(path: string): string[] {
  const python = ask("python3", ["-c", "import sys; print(sys.executable)"]) || "python3";
  return [python, "-S", "-c", `import site; site.setquit(); exec(open("${path}").read())`];
}

/** Nothing, if this machine cannot compile or run the program. */
function natively(command: string, puzzle: string, path: string, compiler: string[] | null) {
  const works = ([program = "", ...args]: string[]) =>
    spawnSync(program, args, { cwd: root }).status === 0;
  const program = compiler ? [BINARY] : barePython(path);
  const start = performance.now();
  if (compiler && !works([...compiler, "-O2", "-DONLINE_JUDGE", path, "-o", BINARY]))
    return undefined;
  return works([command, "stress", puzzle, "--", ...program])
    ? performance.now() - start
    : undefined;
}

export async function programRows(): Promise<Row[]> {
  const command = process.env.GRIDPLAY_COMMAND ?? builtCommand();
  mkdirSync(join(root, "build/bench"), { recursive: true });
  const { site, page, close } = await startSite();
  for (const source of FETCHERS) await inPage(page, site, source, 0);
  const rows: Row[] = [];
  for (const puzzle of PUZZLES) {
    for (const { name, ending, pauses, compiler } of LANGUAGES) {
      const path = `tests/fixtures/programs/${puzzle}.${ending}`;
      const source = readFileSync(join(root, path), "utf8");
      const theirs = natively(command, puzzle, path, compiler);
      const baseline = { name: "Compile and `gridplay stress`", time: theirs };
      for (const pause of pauses) {
        const { time, report } = await inPage(page, `${site}&puzzle=${puzzle}`, source, pause);
        // A right program meets every case.
        if (!report.startsWith("No difference")) throw new Error(`${path}: ${report}`);
        const when = pause ? `${pause} s after the panel opens` : "as it opens";
        rows.push({ work: `${puzzle}, ${name}, Test ${when}`, time, baseline });
      }
    }
  }
  await close();
  return rows;
}
