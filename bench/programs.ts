/** From Test to the report, with the tools cached, beside `gridplay stress` on the same program. */

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import sirv from "sirv";
import { chromiumOptions } from "../tools/browsers.js";
import { root, run } from "../tools/run.js";
import { PUZZLES } from "../www/shared/puzzle.js";
import type { Row } from "./measure.js";

const ROUNDS = 3;
const BINARY = "build/bench/solution";

const LANGUAGES = [
  { name: "C++", ending: "cpp", aimMs: 12_000, compiler: ["c++", "-std=gnu++17"] },
  { name: "Python", ending: "py", aimMs: 8000, compiler: null },
  { name: "C", ending: "c", aimMs: 3000, compiler: ["cc", "-std=gnu99"] },
];

/** The page is loaded anew, so the compiler starts cold. A right program meets every case. */
async function inPage(page: Page, address: string, source: string): Promise<number> {
  await page.goto(address);
  await page.getByRole("textbox", { name: "My program" }).fill(source);
  const start = performance.now();
  await page.getByRole("button", { name: "Test", exact: true }).click();
  await page.locator(".program .outcome.right").waitFor({ timeout: 120_000 });
  return performance.now() - start;
}

/** Nothing, if this machine cannot compile or run the program. */
function natively(puzzle: string, path: string, compiler: string[] | null): number | undefined {
  const works = ([program = "", ...args]: string[]) =>
    spawnSync(program, args, { cwd: root }).status === 0;
  const start = performance.now();
  if (compiler && !works([...compiler, "-O2", "-DONLINE_JUDGE", path, "-o", BINARY]))
    return undefined;
  const command = compiler ? [BINARY] : ["python3", path];
  return works(["target/release/gridplay", "stress", puzzle, "--", ...command])
    ? performance.now() - start
    : undefined;
}

export async function programRows(): Promise<Row[]> {
  run("cargo", ["build", "--quiet", "--release", "--locked", "--bin", "gridplay"]);
  mkdirSync(join(root, "build/bench"), { recursive: true });
  const server = createServer(sirv(join(root, "dist/site")));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage();
  const rows: Row[] = [];
  for (const puzzle of PUZZLES) {
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/?panel=bugs&puzzle=${puzzle}`;
    for (const { name, ending, aimMs, compiler } of LANGUAGES) {
      const path = `tests/fixtures/programs/${puzzle}.${ending}`;
      const source = readFileSync(join(root, path), "utf8");
      const times: number[] = [];
      // The first round fills the cache.
      for (let round = 0; round <= ROUNDS; round++) times.push(await inPage(page, address, source));
      rows.push({
        work: `Test to report: ${puzzle}, ${name}`,
        time: Math.min(...times.slice(1)),
        baseline: { name: "Compile and `gridplay stress`", time: natively(puzzle, path, compiler) },
        aim: `${aimMs} ms`,
      });
    }
  }
  await browser.close();
  server.close();
  return rows;
}
