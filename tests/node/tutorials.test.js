// The tutorials' code: the solutions pass, the starters do not, and each excerpt is of a tested program.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { expect } from "@playwright/test";
import { gridplay } from "../support/command.js";

const folder = mkdtempSync(join(tmpdir(), "gridplay-"));
after(() => rmSync(folder, { recursive: true }));

const skip = spawnSync("c++", ["--version"]).error && "there is no C++ compiler";

const blocksIn = (markdown) =>
  [...markdown.matchAll(/^ *```(?:cpp|python)\n([^`]*(?:`\w+`[^`]*)*)```/gm)].map((it) => it[1]);
const blocksOf = (name) => blocksIn(readFileSync(`www/tutorials/${name}.md`, "utf8"));
/** Code without its comments and its indentation. */
const bare = (code) =>
  code
    .replace(/\/\/.*/g, "")
    .replace(/\s+/g, " ")
    .trim();

function stress(puzzle, source) {
  const program = join(folder, "program");
  const flags = ["-std=c++14", "-Wall", "-x", "c++", "-", "-o", program];
  const compiled = spawnSync("c++", flags, { input: source, encoding: "utf8" });
  expect(compiled).toMatchObject({ status: 0, stderr: "" });
  const options = ["--json", "--strict", "--cases", "100", "--timeout", "30"];
  return JSON.parse(gridplay("stress", puzzle, ...options, "--", program).stdout).outcome;
}

for (const puzzle of ["statues", "capture"]) {
  test(`${puzzle}: the starter compiles and fails, and the solution passes`, { skip }, () => {
    const [starter, solution] = blocksOf(`${puzzle}.en`).slice(-2);
    expect([stress(puzzle, starter), stress(puzzle, solution)]).toEqual(["wrong-answer", "passed"]);
  });

  test(`${puzzle}: both languages have the same code, and one program to write`, () => {
    const [english, chinese] = ["en", "zh"].map((lang) => blocksOf(`${puzzle}.${lang}`));
    expect(chinese.map(bare)).toEqual(english.map(bare));
    for (const blocks of [english, chinese]) {
      expect(blocks.at(-2).split("\n")[0]).toBe(`// gridplay: solve ${puzzle}`);
    }
  });
}

test("capture: each excerpt is part of the solution", () => {
  const blocks = blocksOf("capture.en").map(bare);
  expect(blocks).toHaveLength(6);
  for (const excerpt of blocks.slice(0, -2)) expect(blocks.at(-1)).toContain(excerpt);
});

test("Statues: the helpers are those of the searches' programs", () => {
  const programs = readFileSync("crate/src/statues/engine/listing.rs", "utf8");
  const helpers = blocksOf("statues.en").slice(0, -2);
  expect(helpers).toHaveLength(2);
  for (const code of helpers) expect(bare(programs)).toContain(bare(code));
});
