// Each kind of slip in C and C++ has a change that undoes it, and a switch that makes that change.

import { test } from "node:test";
import { expect } from "@playwright/test";
import { limitsOf } from "../../www/hunt/runner/limits.js";
import { cSubject } from "../../www/hunt/suspects/c/index.js";
import { replaced } from "../../www/hunt/suspects/changes/change.js";
import { Lab } from "../../www/hunt/suspects/lab.js";
import { targetFor, toolchainFor } from "../support/runner.js";
import { tools } from "../support/suspects.js";

const WON = `.......A\n${"........\n".repeat(6)}M.......\n`;

/** `source` prints LOSE. Each of `fixes` must be offered, and must make it print WIN with no new build. */
async function expectFixes(language, source, fixes, judge = "codeforces") {
  const target = targetFor(language, "statues", judge);
  const [options, { signal }] = [{ puzzle: "statues", judge, cases: 0 }, new AbortController()];
  const lab = new Lab(
    () => tools.startWorker("suspects-native"),
    options,
    limitsOf(target),
    signal,
  );
  const subject = await cSubject(source, await toolchainFor(source, target), lab, false);
  const changes = fixes.map(([wrong, right]) => {
    const wanted = source.replace(wrong, right);
    const change = subject.changes.find((it) => replaced(source, [it]) === wanted);
    expect(change, right).toMatchObject({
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

test("in C++, a change reaches members, lambdas and the library, and keeps the user's spelling", () =>
  expectFixes(
    "cpp",
    `#include <cstdio>
#include <vector>
#include <utility>
std::vector<std::pair<int, int>> steps = {{0, 1}, {1, 2}};
constexpr int far[] = {4, 5};
long y1 = 1, y2 = 2;
int main() {
  auto isNear = [&](int a, int b) { return a - b == 1; };
  bool wins = isNear(1, 2) || far[y2 - 1] == 6;
  for (auto step : steps) wins |= step.first == 2;
  wins |= y2 == 1;
  puts(wins ? "WIN" : "LOSE");
}`,
    [
      ["{1, 2}}", "{2, 2}}"],
      ["{4, 5}", "{4, 6}"],
      ["a - b", "b - a"],
      ["isNear(1, 2)", "isNear(2, 1)"],
      ["step.first", "step.second"],
      ["y2 == 1", "y1 == 1"],
    ],
    "luogu",
  ));
