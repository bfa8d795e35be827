// Each kind of slip in C and C++ has a change that undoes it, and a switch that makes that change.

import { test } from "node:test";
import { expect } from "@playwright/test";
import { cSubject } from "../../www/hunt/suspects/c/index.js";
import { replaced } from "../../www/hunt/suspects/changes/change.js";
import { targetFor, toolchainFor } from "../support/runner.js";
import { knowing, labFor, searched, tools } from "../support/suspects.js";

const WON = `.......A\n${"........\n".repeat(6)}M.......\n`;

/** `source` prints LOSE. Each of `fixes` must be offered, and must make it print WIN with no new build. */
async function expectFixes(language, source, fixes, judge = "codeforces", standard = undefined) {
  const target = targetFor(language, "statues", judge, standard);
  const lab = labFor(target, "statues");
  const subject = await cSubject(source, await toolchainFor(source, target), lab, false);
  const changes = fixes.map(([wrong, right]) => {
    const wanted = source.replace(wrong, right);
    const change = subject.changes.find((it) => replaced(source, [it]) === wanted);
    expect({ ...change, right }).toMatchObject({
      right,
      line: source.slice(0, source.indexOf(wrong)).split("\n").length,
    });
    return change;
  });
  const likeliest = subject.changes.filter((it) => it.weight > 0.2 && !changes.includes(it));
  const variants = [...(await subject.prepare([...changes, ...likeliest])).values()].slice(
    0,
    changes.length,
  );
  const attempts = [{ input: WON, maxEffort: 100 }];
  const runs = await lab.run([null, ...variants, null].map((variant) => ({ variant, attempts })));
  expect(runs.map(([{ grade }]) => grade)).toEqual(["wrong", ...fixes.map(() => "right"), "wrong"]);
}

test("in C, a change reaches macros, tables, constants, resets and halves of conditions", () =>
  expectFixes(
    "c",
    `#include <stdio.h>
#include <string.h>
#define For(i,a,b) for(int i=a;i<b;i++)
#define LAST 3
const int dx[2] = {1, -1}, limit = 7;
int seen[4] = {0, 5}, runs;
int main() {
  int sum = 0, low = 1, high = 2; // 中文
  For(i,0,2) sum += i;
  For(k,5,6) {
    seen[1]++;
  }
  if (low > 3) puts("WIN");
  else puts(sum == 3 || dx[1] == 0 || limit == 8 || LAST == 4 || seen[1] == 1 || runs++ ? "WIN" : "LOSE");
}`,
    [
      ["i<b", "i<=b"],
      ["For(i,0,2)", "For(i,0,3)"],
      ["LAST 3", "LAST 4"],
      ["{1, -1}", "{1, 0}"],
      ["limit = 7", "limit = 8"],
      ["seen[1]++", "memset(seen, 0, sizeof seen);\n    seen[1]++"],
      ["low > 3", "low > 3 || low < 3"],
      ["sum == 3", "sum != 3"],
    ],
  ));

test("in C, a change reaches a macro's parameters, and a use of a macro can be the missing half", () =>
  expectFixes(
    "c",
    `#include <stdio.h>
#define FAR(a,b) (a-b == 1)
#define BOTH(x,y) ((x) < (y) && (x) == 4)
#define AT(t) (marks[(t)] == 7)
#define OUT(v) (v < 0)
int marks[9] = {0, 0, 0, 0, 7};
int main() {
  int p = 3, q = 4, n = 2;
  if (AT(p)) return puts("WIN"), 0;
  puts(FAR(p,1+1) || BOTH(p,q) || OUT(q) || p < n ? "WIN" : "LOSE");
}`,
    [
      ["a-b", "a-(b)"],
      ["(x) == 4", "(y) == 4"],
      ["(v < 0)", "(v >= n || v < 0)"],
      ["AT(p)", "AT(p + 1)"],
      ["AT(p)", "AT(p) || AT(p + 1)"],
    ],
  ));

test("in C++, a change reaches members, lambdas and the library, and keeps the user's spelling", () =>
  expectFixes(
    "cpp",
    `#include <cstdio>
#include <vector>
#include <utility>
std::vector<std::pair<int, int>> steps = {{0, 1}, {1, 2}};
constexpr int far[] = {4, 5};
long y1 = 1, y2 = 2;
struct Walker {
  int rows = 3, columns = 4;
  bool isWide() const { return rows == 4; }
  bool turns() {
    static const std::pair<int, int> ways[] = {{0, 1}, {1, 0}, {0, 1}, {-1, 0}};
    static const struct { int r, c; } jumps[] = {{1, 2}, {3, 4}};
    for (auto [r, c] : ways)
      if (c == -1 || r == 7) return true;
    return jumps[1].r == 4 && jumps[1].c == 3;
  }
};
int main() {
  auto isNear = [&](int a, int b) { return a - b == 1; };
  bool wins = isNear(1, 2) || far[y2 - 1] == 6;
  for (auto step : steps) wins |= step.first == 2;
  wins |= y2 == 1;
  wins |= Walker().isWide() || Walker().turns();
  puts(wins ? "WIN" : "LOSE");
}`,
    [
      ["{1, 2}}", "{2, 2}}"],
      ["{4, 5}", "{4, 6}"],
      ["a - b", "b - a"],
      ["isNear(1, 2)", "isNear(2, 1)"],
      ["step.first", "step.second"],
      ["y2 == 1", "y1 == 1"],
      ["rows == 4", "columns == 4"],
      ["{0, 1}, {-1, 0}", "{0, -1}, {-1, 0}"],
      ["{3, 4}", "{4, 3}"],
      ["c == -1", "r == -1"],
    ],
    "luogu",
    "c++17",
  ));

test("an array that is too small is made larger", async () => {
  const right = `#include <stdio.h>
#define ROOM 20
char grid[8][9], seen[9][8][8];
int cells[100 * ROOM], count = 1;
int isFree(int r, int c, int t) { return r < t || grid[r - t][c] != 'S'; }
int main() {
  for (int r = 0; r < 8; r++) scanf("%s", grid[r]);
  cells[0] = 56;
  for (int at = 0; at < count; at++) {
    int t = cells[at] / 64, row = cells[at] / 8 % 8, column = cells[at] % 8;
    if (t == 8) return puts("WIN"), 0;
    for (int r = row ? row - 1 : 0; r <= row + 1 && r < 8; r++)
      for (int c = column ? column - 1 : 0; c <= column + 1 && c < 8; c++)
        if (isFree(r, c, t) && isFree(r, c, t + 1) && !seen[t + 1][r][c]++)
          cells[count++] = 64 * (t + 1) + 8 * r + c;
  }
  puts("LOSE");
}`;
  const source = right.replace("100 * ROOM", "ROOM");
  const trial = { source, language: "c", options: { puzzle: "statues" } };
  // One board is enough to overrun it, and saves a whole hunt.
  const failure = { ...(await tools.test({ ...trial, text: WON })), trial };
  const finding = await searched(failure, { using: knowing(right) });
  expect([finding.fixed, finding.suspects[0]]).toEqual([right, { line: 4, reason: "size" }]);
});
