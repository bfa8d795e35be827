// What the page makes of C and C++ that no GCC here can confirm: old habits, Windows, and faults.

import { test } from "node:test";
import { expect } from "@playwright/test";
import { problemsIn } from "../../www/hunt/runner/problems.js";
import { solution } from "../support/program.js";
import { load, targetFor } from "../support/runner.js";

const BOARD = `.......A\n${"........\n".repeat(6)}M.......\n`;
const LIMITS = { timeoutMs: 60_000, memoryMib: 256 };
const ALL = "#include <bits/stdc++.h>\nusing namespace std;\n";

/** One run on a board that is won, with the `problems` of its messages as "LINE: MESSAGE". */
async function run(language, source, { judge, limits } = {}) {
  const target = targetFor(language, "statues", judge);
  const loaded = await load(source, target, { ...LIMITS, ...limits }, true);
  const result = loaded.run?.(BOARD) ?? {};
  const problems = problemsIn(`${result.errors ?? ""}${loaded.log}`)
    .filter(({ severity }) => severity === "error")
    .map(({ line, message }) => `${line}: ${message}`);
  return { ...result, problems, log: loaded.log, doubts: loaded.doubts };
}

const outputOf = async (source) => (await run("c", source)).output;
const inMain = (body, options) =>
  run("c", `#include <stdlib.h>\nint *volatile p;\nint main() { getchar();\n${body} }`, options);

test("C may use the library's names, void main and a late void function, and may turn out to be C++", async () => {
  const old = '#include <math.h>\nint y1;\nvoid main() { y1 = getchar(); printf("y1=%d", y1); }';
  expect(await outputOf(old)).toBe("y1=46");
  const early = 'main() { say(getchar() > 0); }\nvoid say(int n) { printf("n=%d", n); }';
  expect(await outputOf(early)).toBe("n=1");
  const newer =
    '#include <stdio.h>\nvoid f(int &n) { n++; }\nint main() { int n = 6; f(n); printf("%d", n); }';
  expect(await outputOf(newer)).toBe("7");
});

test("C may have a read of its own, or use the system's", async () => {
  for (const source of [
    solution("statues.c").replaceAll("clear(", "read("),
    `${solution("statues.c", "puts(", "write(")}\nvoid write(char *s) { puts(s); }`,
    `int lseek;\n${solution("statues.c")}`,
    solution("statues.c", "gets(grid[row])", "read(0, grid[row], 9)"),
  ])
    expect(await outputOf(source)).toBe("WIN\n");
  const { problems } = await run("c", solution("statues.c", "puts(", "put("));
  expect(problems).toEqual(["25: undefined symbol: put"]);
});

test("Codeforces has %I64d, gets and a short long", async () => {
  const source = `#include <cstdio>
    int main() { char row[9]; gets(row); printf("%s %I64d %d", row, 1LL << 40, (int)sizeof(long)); }`;
  expect((await run("cpp", source)).output).toBe(".......A 1099511627776 4");
});

test("on Codeforces, whose compilers differ, a size that becomes a long long puts a failure in doubt", async () => {
  const source = `${ALL}int main() { string none;\nlong long count = none.size(),\nlast = none.size() - 1; }`;
  expect((await run("cpp", source)).doubts).toMatchObject([{ line: 5, when: "failed" }]);
});

test("an index out of bounds is noted, and the run goes on", async () => {
  const source = solution("statues.c", "srand(1);", "long long at = -1; row = grid[1][at];");
  const outOfBounds = { line: 22, index: -1 };
  expect(await run("c", source)).toMatchObject({ output: "WIN\n", status: 0, outOfBounds });
  const bits = `${ALL}int main() { bitset<9> seen; variant<int, char> late = getchar();
    seen[get<int>(late) > 0 ? 9 : 0] = true;
    throw 1; }`;
  expect(await run("cpp", bits)).toMatchObject({
    outOfBounds: { line: 4, index: 9 },
    problems: ["5: exception thrown"],
  });
});

test("an index that runs far past its array puts a pass in doubt, and one a little past does not", async () => {
  const source = `int cells[9];\nint main() { for (int at = 0; at < 40; at++)\ncells[at] = 1;\nfor (int at = 0; at < 50; at++) cells[at] = 2; }`;
  expect((await run("c", source)).doubt).toMatchObject({ line: 4, when: "passed" });
});

test("a queue that is emptied too far gives the lines of front() and of pop()", async () => {
  const source = `${ALL}queue<int> q;\nint main() { for (;;) {\nprintf("%d", q.front());\nq.pop(); } }`;
  expect(await run("cpp", source)).toMatchObject({
    end: "crash",
    output: "0",
    outOfBounds: { line: 5 },
    problems: ["6: an element is removed from an empty container"],
  });
});

test("of many locals with no value, the one that matters is named", async () => {
  const local = 'int a, b; char\nleft[999]; int c, d; if (left[5]) return puts("LOSE"), 0;';
  const { doubt, output } = await run("c", solution("statues.c", "if (runs++) return 1;", local));
  expect([doubt.line, doubt.reason[0], output]).toEqual([
    24,
    expect.stringContaining("“left”"),
    "WIN\n",
  ]);
});

test("a file is named only if the program tried to open one", async () => {
  const body = (text) => run("c", `#include <stdio.h>\nint main() { ${text} }`);
  expect((await body('freopen("a.out", "w", stdout); puts("WIN");')).file).toBe("a.out");
  expect(await body("return 0;")).toMatchObject({ file: undefined, ignoredInput: true });
});

test("a crash, a flood and runaway memory each end a run, and say why", async () => {
  expect((await inMain("return *p;")).problems).toEqual(["4: null pointer"]);
  expect((await inMain("return 7 / (int)p;")).problems).toEqual(["4: division by zero"]);
  expect((await inMain("char big[1 << 28]; gets(big);")).cause).toBe("stack overflow");
  expect((await inMain('for (;;) puts("WIN WIN WIN WIN WIN");')).end).toBe("too-much-output");
  expect((await inMain("for (;;) p = malloc(1 << 24);")).end).toBe("out-of-memory");
});

test("a hung run has what it printed, flushed or not, and its line", async () => {
  const limits = { timeoutMs: 100 };
  const hang = 'int a[2]; a[(int)p + 2] = 1; puts("WIN");\nagain: goto again;';
  expect(await inMain(hang, { limits })).toMatchObject({
    end: "timeout",
    output: "WIN\n",
    line: 5,
    outOfBounds: { line: 4, index: 2 },
  });
  const source = `${ALL}int f(int n) { return f(n + 1); }
    int main() { ios::sync_with_stdio(0); cout << "WIN"; clog << "here"; return f(0); }`;
  const ending = { end: "timeout", output: "WIN", errors: "here", line: 3 };
  expect(await run("cpp", source, { limits })).toMatchObject(ending);
});
