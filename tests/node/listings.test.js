// The listings of the four searches are right, and a trace marks the lines that they really run.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { expect } from "@playwright/test";
import instantiate, { compare_methods, trace_view } from "../../build/engine/core.js";
import packed from "../../build/engine/packed.js";
import init, { solve_statues } from "../../dist/index.js";
import { starter } from "../../www/shared/wasm.js";
import { gridplay } from "../support/command.js";
import { seeded } from "../support/random.js";

const METHODS = ["plain-dfs", "visited-dfs", "bfs", "bitboard"];
const WALL = `SSSSSSSA\n${"........\n".repeat(6)}M.......\n`;
/** A trace is run again for each step, so only this many first steps are compared, and the last. */
const FIRST_STEPS = 120;

const folder = mkdtempSync(join(tmpdir(), "gridplay-"));
before(() => Promise.all([init(), starter(instantiate, packed)()]));
after(() => rmSync(folder, { recursive: true }));

function run(command, args, input) {
  const { status, stdout, stderr } = spawnSync(command, args, { input, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

/** For each language: statements as the body of an `if` and in a row, a log, and how to run it. */
const LANGUAGES = {
  cpp: {
    tool: "c++",
    extension: "cpp",
    block: (...statements) => `{ ${statements.join("; ")}; }`,
    join: (...statements) => `${statements.join("; ")};`,
    log: (...values) => `(cout ${values.map((it) => `<< (${it}) << ' '`).join(" ")} << '\\n', 0)`,
    ones: (set) => `__builtin_popcountll(${set})`,
    load(source) {
      const program = join(folder, "program");
      run("c++", ["-std=c++14", "-Wall", "-Wextra", "-x", "c++", "-", "-o", program], source);
      return (input) => run(program, [], input);
    },
  },
  python: {
    tool: "python3",
    extension: "py",
    block: (...statements) => statements.join("; "),
    join: (...statements) => statements.join("; "),
    log: (...values) => `print(${values.join(", ")})`,
    ones: (set) => `bin(${set}).count('1')`,
    load: (source) => (input) => run("python3", ["-S", "-c", source], input),
  },
};

/** The whole program, as `gridplay render` writes it under the picture. */
function programOf(method, code) {
  const lesson = join(folder, "lesson.md");
  const options = `//: options trace=${method} trace-code=${code}`;
  writeFileSync(lesson, `\`\`\`statues\n${options}\n${WALL}\`\`\`\n`);
  const out = join(folder, "out");
  expect(gridplay("render", lesson, "--out", out, "--format", "svg", "--force").status).toBe(0);
  return readFileSync(join(out, "lesson.md"), "utf8").match(`\`\`\`${code}\n([^]*)\`\`\``)[1];
}

/**
 * `listing` with a log of where it is (`at`), what it gives up (`prune`) and its `state`. A step is
 * over (`next`) when the state is found not to win, or for BFS when the next is taken.
 */
function logged(listing, method, { block, join, log, ones }) {
  const lines = listing.split("\n").map((line, index) => {
    const [indent] = line.match(/^ */);
    const statement = line.trim().replace(/;$/, "");
    const [at, next] = [log('"at"', index + 1), log('"next"')];
    const prune = (count) => log('"prune"', index + 1, count);
    const state = method === "bitboard" ? log('"state"', "maria") : log('"state"', "t", "r", "c");
    const sequence = (...statements) => indent + join(...statements);
    if (/^(bool|def) dfs/.test(statement)) {
      return `${line}\n  ${join(log('"enter"', index + 1), state)}`;
    }
    if (/continue$/.test(statement)) return line.replace(/continue;?/, block(prune(1), "continue"));
    if (/dfs\(t\+1/.test(statement)) return line.replace("dfs(", `${at} or dfs(`);
    if (/return true$/i.test(statement)) {
      const won = line.replace(/(return true);?/i, block(at, "$1"));
      return method === "bfs" ? won : `${won}\n${sequence(next)}`;
    }
    if (/^return false$/i.test(statement)) {
      return sequence(...(method.endsWith("dfs") ? [prune(1)] : []), at, statement);
    }
    if (/q\.pop/.test(statement)) return sequence(next, statement, at, state);
    if (/^q\..*t\+1/.test(statement)) return sequence(statement, at);
    if (/maria = 1/.test(statement)) return sequence(statement, at, state);
    if (/&= ~statues/.test(statement)) {
      return sequence(prune(ones("maria & statues")), statement, at, state);
    }
    return line;
  });
  return lines.join("\n");
}

/** The steps in such a log. */
function stepsOf(log) {
  const steps = [{ pruning: {} }];
  for (const [event, ...values] of log.map((line) => line.trim().split(" "))) {
    const step = steps.at(-1);
    if (event === "next") steps.push({ pruning: {} });
    if (event === "enter") step.current ??= Number(values[0]);
    if (event === "at") step.current = Number(values[0]);
    if (event === "state") step.state = values.map(BigInt);
    if (event === "prune" && values[1] !== "0")
      step.pruning[values[0]] = (step.pruning[values[0]] ?? 0) + Number(values[1]);
  }
  return steps.filter((step) => step.current);
}

function traced(board, method, code, step) {
  const { lines, values } = trace_view(board, method, step, code, false, "en");
  const state = values.match(/0x\w+|\d+/g)?.map(BigInt);
  return { current: lines.current, pruning: Object.fromEntries(lines.pruning), state };
}

function boards() {
  const { below } = seeded(26);
  const scattered = (percent) => WALL.replace(/[S.]/g, () => (below(100) < percent ? "S" : "."));
  const lateLoss = `SS.....A\n${"........\n.S......\n".repeat(3)}M.......\n`;
  return [WALL, lateLoss, ...Array.from({ length: 16 }, (_, index) => scattered(index * 3))];
}

for (const [code, language] of Object.entries(LANGUAGES)) {
  const skip = spawnSync(language.tool, ["--version"]).error && `there is no ${language.tool}`;
  for (const method of METHODS) {
    test(`${method} in ${code} gives the verdict, by the steps of its trace`, { skip }, () => {
      const path = `crate/src/statues/engine/listings/${method}.${language.extension}`;
      const [listing, program] = [readFileSync(path, "utf8"), programOf(method, code)];
      expect(program).toContain(listing);
      // The board has room for no more.
      expect(listing).toMatch(/^(.{1,40}\n){1,18}$/);
      const solve = language.load(program.replace(listing, logged(listing, method, language)));
      const verdicts = new Set();
      for (const board of boards()) {
        const log = solve(board).trimEnd().split("\n");
        verdicts.add(log.at(-1));
        expect(`${log.pop()}\n`, board).toBe(solve_statues(board).output);
        const steps = stepsOf(log);
        const total = compare_methods(board, "en").find((it) => it.method === method);
        expect(steps.length, board).toBe(total.steps);
        const isCompared = (step) => step < FIRST_STEPS || step === steps.length - 1;
        const numbers = [...steps.keys()].filter(isCompared);
        expect(numbers.map((step) => traced(board, method, code, step))).toEqual(
          numbers.map((step) => steps[step]),
        );
      }
      expect([...verdicts].sort()).toEqual(["LOSE", "WIN"]);
    });
  }
}

test("no line is marked where it would be untrue, or tell a hidden verdict", () => {
  const linesOf = (board, step, hides) => trace_view(board, "bfs", step, "cpp", hides, "en").lines;
  expect(linesOf(WALL, 1, true)).toEqual(linesOf(WALL, 1, false));
  expect(linesOf(WALL, 205, false)).toEqual({ current: 7, pruning: [] });
  expect(linesOf(WALL, 205, true)).toBeNull();
  expect(linesOf(WALL.replace("M.", ".M"), 1, false)).toBeNull();
});
