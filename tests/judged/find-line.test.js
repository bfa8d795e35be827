// The search for the line, from a failed test to its finding. It is the same for all languages, and
// Python's runs are the quickest in Node. switches.js has what is particular to C and C++.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { Cases } from "../../www/hunt/suspects/cases.js";
import { replaced } from "../../www/hunt/suspects/changes/change.js";
import { findDecisions } from "../../www/hunt/suspects/decisions.js";
import { pythonSubject } from "../../www/hunt/suspects/python/index.js";
import { targetFor } from "../support/runner.js";
import { knowing, labFor, searched, tested, tools } from "../support/suspects.js";

const RIGHT = `grid = open(0).read().split()
steps = [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
def free(r, c, t):
    return r < t or grid[r - t][c] != "S"  # 没有雕像
cells, after = {(7, 0)}, set()
turn = 0
while turn < 8:
    after = set()
    for r, c in cells:
        for dr, dc in steps:
            y, x = r + dr, c + dc
            if x < 0 or x > 7 or y > 7 or y < 0:
                continue
            if free(y, x, turn) and free(y, x, turn + 1):
                after.add((y, x))
    cells = set(after)
    if not cells:
        after.clear()
    turn += 1
print("WIN" if cells else "LOSE")
`;

const withSlips = (...slips) => slips.reduce((text, [from, to]) => text.replace(from, to), RIGHT);
const failureOf = (source) => tested(source, "python", "statues");
const linesOf = ({ suspects }) => suspects.map(({ line }) => line);
const NO_LEFT_COLUMN = ["x < 0", "x <= 0"];

for (const [name, slip, line, outcome] of [
  ["a variable that is not reset", ["    after = set()\n", ""], 8, "wrong-answer"],
  ["half of a condition, which crashes", [" or y > 7", ""], 12, "crash"],
  ["a counter that never moves on", ["    turn += 1\n", ""], 18, "timeout"],
  ["an indentation, which hangs", ["    turn += 1", "        turn += 1"], 19, "timeout"],
]) {
  test(`${name} is found and fixed`, async () => {
    const failure = await tested(withSlips(slip), "python", "statues", { timeoutMs: 500 });
    expect(failure.report.outcome).toBe(outcome);
    const finding = await searched(failure, { using: knowing(RIGHT) });
    expect([linesOf(finding)[0], finding.confidence, finding.fixed]).toEqual([line, "sure", RIGHT]);
  });
}

test("debugging prints neither hide a slip nor are blamed for it", async () => {
  const print = ["    turn += 1", '    turn += 1\n    print("turn", turn, len(cells))'];
  const finding = await searched(await failureOf(withSlips(print, NO_LEFT_COLUMN)));
  expect(finding.fixed).toBe(withSlips(print));
});

test("two slips that show in different games are fixed together", async () => {
  const right = readFileSync("tests/fixtures/programs/capture.py", "utf8");
  const source = right.replace("print(0)", "print(1)").replace("<= n // 2:", "< n // 2:");
  const finding = await searched(await tested(source, "python", "capture"), {
    using: knowing(right),
  });
  expect([finding.fixed, finding.fixedLines]).toEqual([right, 2]);
});

test("a condition that lacks a check decides the failing games, and no other does", async () => {
  const right = readFileSync("tests/fixtures/programs/capture.py", "utf8");
  const source = right.replace("board.get(source) != mine or ", "");
  const failure = await tested(source, "python", "capture");
  const lab = labFor(targetFor("python", "capture"), "capture");
  const { flips, prepare } = await pythonSubject({ source, judge: failure.judge }, lab);
  const cases = new Cases(lab, [failure.report]);
  await cases.addReported([failure.report.input, ...(await lab.inputs)]);
  const decisions = await findDecisions([...(await prepare(flips))], lab, cases);
  expect(decisions.map(({ flip, share }) => [flip.line, share])).toEqual([[34, 1]]);
});

test("the slips and omissions of Python are among the changes", async () => {
  const right = `rows = [[0] * 8 for _ in range(8)]
walls, seen = {(1, 2)}, set()
def inside(r, c):
    return 0 <= r < 8
def step(r, c, n, side):
    old = rows.copy()
    for k in range(1, n):
        for y in (r - 1, r + 1, r):
            if (y, c) not in walls and (y, c) not in seen:
                seen.add((y, c))
            if inside(y, c) and rows[y][c] == 1:
                print(abs(r - y), n // 2, -side, len(old))
`;
  const target = targetFor("python", "statues");
  const lab = labFor(target, "statues");
  for (const slip of [
    ["[[0] * 8 for _ in range(8)]", "[[0] * 8] * 8"],
    ["rows.copy()", "rows"],
    ["range(1, n)", "range(n)"],
    ["r + 1, r)", "r + 1)"],
    ["(y, c) not in walls and ", ""],
    ["inside(y, c) and ", ""],
    ["abs(r - y)", "r - y"],
    ["n // 2", "n - 2"],
    ["-side", "side"],
  ]) {
    const source = right.replace(...slip);
    const { changes } = await pythonSubject({ source, judge: target.judge }, lab);
    expect(
      changes.some((it) => replaced(source, [it]) === right),
      slip[0],
    ).toBe(true);
  }
});

test("a reset is sought first where its variable is used, and beside the other resets there", async () => {
  const source = `red, blue, runs = 0, 0, 0
for row in range(8):
    runs = 0
for row in range(8):
    red = 0
    print(row)
    blue += row
`;
  const target = targetFor("python", "statues");
  const subject = await pythonSubject({ source, judge: target.judge }, labFor(target, "statues"));
  const resets = subject.changes.filter((it) => it.text.trim() === "blue = 0");
  const lines = resets.toSorted((a, b) => b.weight - a.weight).map(({ line }) => line);
  expect(lines.slice(0, 2)).toEqual([5, 7]);
});

test("a change is no fix unless the second seed passes too, and time runs out with what is known", async () => {
  const failure = await failureOf(withSlips(NO_LEFT_COLUMN));
  const passed = { report: { outcome: "passed" }, doubts: [] };
  const failed = { report: { outcome: "wrong-answer", input: null }, doubts: [] };
  const test = async ({ options }) => (options.seed === 2 ? failed : passed);
  const refuted = await searched(failure, { using: { ...tools, test }, limitMs: 3000 });
  expect(refuted.fixed).toBeNull();
  expect(refuted.confidence).not.toBe("sure");

  const late = await searched(failure, { limitMs: 1 });
  expect(late).toMatchObject({ suspects: [], confidence: "none", fixed: null, isOutOfTime: true });
});
