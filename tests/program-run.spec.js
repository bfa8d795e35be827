// Programs that are really compiled and run. Clang is slow to start, so a group shares one page.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { mainBoard, press, pressOnWorkbench } from "./support/bugs.js";
import { gridplay } from "./support/command.js";
import { expect, property, test, violations } from "./support/index.js";
import { editor, report, result, runHere, solution, underlined } from "./support/program.js";

const PASSED = /^No difference/;
const details = (page) => result(page).locator(".details");
const NO_STAY = [
  "for (c = col - 1; c <= col + 1; c++) {",
  "$& if (r == row && c == col) continue;",
];

/** Gives the tests of a group one page, on which they run in turn. */
function sharedPage() {
  const shared = { faults: [], downloads: [] };
  test.describe.configure({ mode: "default", timeout: 600_000 });
  test.beforeAll(async ({ browser, server }) => {
    shared.page = await browser.newPage();
    shared.page.on("pageerror", (error) => shared.faults.push(error.message));
    shared.page.on("request", (it) => it.url().endsWith(".bin") && shared.downloads.push(it.url()));
    await shared.page.goto(`${server.site}?panel=bugs`);
  });
  test.beforeEach(() => press(shared.page, "Statues"));
  test.afterEach(() => expect(shared.faults).toEqual([]));
  test.afterAll(() => shared.page.close());
  return shared;
}

test.describe("C and C++", () => {
  const shared = sharedPage();

  test("the size is said first, and a failed download can be tried again", async () => {
    const { page, downloads } = shared;
    await editor(page).fill(solution("statues.c"));
    await expect(page.getByText(/downloads Clang from this site: \d\d MB/)).toBeVisible();
    expect(downloads).toEqual([]);
    await page.route("**/llvm.core.wasm.*", (route) => route.fulfill({ status: 503 }), {
      times: 1,
    });
    expect(await report(page, solution("statues.c"))).toMatch(/could not be downloaded.*503/);
    await press(page, "Try again");
    await expect(result(page)).toHaveText(/No difference/, { timeout: 240_000 });
    await expect(page.getByText(/downloads Clang/)).toBeHidden();
  });

  test("a failing input opens on the board, and is tried first after an edit", async () => {
    const { page } = shared;
    const source = solution("statues.c", ...NO_STAY);
    expect(await report(page, source)).toMatch(
      /^Wrong answer: .* Maria loses, but.*No staying put/s,
    );
    await expect(details(page)).toContainText(/Wrong answer on case \d\d.*explains all/);
    const input = () => result(page).locator(".output pre").first().textContent();
    const first = await input();
    await expect.poll(property(mainBoard(page), "value")).toContain(first);
    expect(await property(mainBoard(page), "step")()).toBe(0);
    expect(await violations(page)).toEqual([]);

    await editor(page).fill(`${source}\n`);
    await expect(result(page)).toContainText("The next test tries this input first.");
    await report(page, `${source}\n`);
    await expect(details(page)).toContainText("Wrong answer on the input that failed");
    expect(await input()).toBe(first);

    await page.getByRole("combobox", { name: "Judge" }).selectOption("Baekjoon");
    await expect(result(page)).toContainText("another language or judge");
    await page.getByRole("combobox", { name: "Judge" }).selectOption("");
    await expect(result(page).locator(".outcome")).toHaveClass(/wrong/);
  });

  test("the report is the command's", async () => {
    const { page } = shared;
    const source = solution("statues.c", ...NO_STAY);
    // After a pass, no input is tried first.
    await report(page, solution("statues.c"));
    await report(page, source);
    const [file, binary] = ["main.c", "main"].map((name) => test.info().outputPath(name));
    writeFileSync(file, source);
    test.skip(spawnSync("cc", ["-std=gnu89", "-w", file, "-o", binary]).status !== 0, "needs cc");
    const theirs = JSON.parse(gridplay("stress", "statues", "--json", "--", binary).stdout);
    expect(theirs).toMatchObject({ outcome: "wrong-answer", mistakes: ["no-stay"] });
    const listings = await result(page).locator(".output pre").allTextContents();
    expect(listings).toEqual([theirs.input, theirs.actual, theirs.expected]);
    await expect(result(page).locator(".suspects li")).toHaveCount(1);
    const [headline] = gridplay("stress", "statues", "--", binary).stdout.split("\n");
    await expect(details(page).locator("p").first()).toHaveText(headline);
  });

  test("C++ for Statues runs as it is written", async () => {
    const { page } = shared;
    expect(await report(page, solution("statues.cpp"))).toMatch(PASSED);
    const source = `#include <bits/stdc++.h>
      int main() { std::string row; for (int i = 0; i < 8; i++) std::cin >> row;
        std::vector<int> counts(2);
        counts[row.size() > 0 ? 2 : 0]++;
        puts("WIN"); }`;
    expect(await runHere(page, source)).toContain("Line 4\nIndex 2 is out of bounds");

    const standard = page.getByRole("combobox", { name: "Standard" });
    await expect(standard).toContainText("C++17 (auto)");
    const newer = "#include <bit>\nint main() { return std::popcount(0u); }";
    expect(await runHere(page, newer)).toMatch(/does not compile.*need C\+\+20.*C\+\+17/s);
    await standard.selectOption("C++20");
    await expect(result(page)).toContainText("another language or judge");
    expect(await runHere(page, newer)).toMatch(/Your output.*with C\+\+20/s);
    await standard.selectOption("");
  });

  for (const [name, from, to] of [
    ["capture.c", 'pieces[1] <= n / 2) return "red";\n', 'pieces[1] <= n / 2) return "blue";\n'],
    ["capture.cpp", "    if (captures(column", "    else if (captures(column"],
  ]) {
    test(`${name} passes, and a fault in it is found`, async () => {
      const { page } = shared;
      await press(page, "Capture game");
      expect(await report(page, solution(name))).toMatch(PASSED);
      const text = await report(page, solution(name, from, to));
      expect(text).toMatch(/^Wrong answer/);
      await expect(result(page).locator(".suspects li")).toHaveCount(name === "capture.c" ? 0 : 1);
    });
  }

  test("errors are shown on their lines, which follow edits", async () => {
    const { page } = shared;
    const text = await report(page, "#include <stdio.h>\nint main() {\n  /* 好 */ return nope;\n}");
    expect(text).toMatch(/does not compile.*Line 3\nuse of undeclared identifier 'nope'/s);
    await expect(underlined(page)).toHaveText("nope;");
    await editor(page).press("Control+Home");
    await page.keyboard.type("\n\n");
    await press(result(page), "Line 5");
    await page.keyboard.type("0*");
    await expect(editor(page)).toContainText("return 0*nope;");
  });

  test("a value that is never set or never returned leaves the page unsure, with its line", async () => {
    const { page } = shared;
    const local = 'char left[999]; if (left[5]) return puts("WIN"), 0;';
    const told = await report(page, solution("statues.c", "if (runs++) return 1;", local));
    expect(told).toMatch(/^The page cannot be sure.*Line 23\nThe local variable “left” is read/s);
    expect(told).not.toMatch(/mistake|whatever the input/);
    const unreturned = solution(
      "statues.c",
      "    }\n  return 0;",
      "    }\n  if (turn < 0) return 0;",
    );
    expect(await report(page, unreturned.replace("search(7, 0, 0)", "!search(7, 0, 0)"))).toMatch(
      /Line 18\nA function reached its end.*Look at these warnings first.*does not return a value/s,
    );
  });

  test("deep recursion lasts a whole hunt, even if the program exits at the bottom", async () => {
    const exits = "dive(n) { if (!n) exit(0); return 1 + dive(n - 1); }";
    const leaving = solution(
      "statues.c",
      "exit(0);",
      "if (grid[6][0] == 'S' && grid[0][0] == 'S') dive(20000);\n  exit(0);",
    );
    expect(await report(shared.page, `void exit(int);\n${exits}\n${leaving}`)).toMatch(PASSED);
    const source = solution("statues.c", "srand(1);", "dive(20000);");
    expect(
      await report(shared.page, `dive(n) { return n ? 1 + dive(n - 1) : 0; }\n${source}`),
    ).toMatch(PASSED);
  });

  test("output that goes to a file is told, and a file that is done without is not", async () => {
    const run = (body) => runHere(shared.page, `#include <stdio.h>\nint main() { ${body} }`);
    const toFile = 'getchar(); freopen("a.out", "w", stdout); puts("WIN");';
    expect(await run(toFile)).toContain("opens the file “a.out”");
    expect(await run('fopen("in.txt", "r"); getchar(); puts("?");')).not.toContain("in.txt");
  });

  test("a crash, a full stack, runaway memory and a hang each end with a report", async () => {
    const run = (body) =>
      runHere(
        shared.page,
        `#include <stdlib.h>\nint *volatile p;\nint main() { getchar();\n${body} }`,
      );
    expect(await run("return *p;")).toContain("Line 4\nnull pointer");
    const endless = "return down(0); } int down(int n) { return down(n + 1) / (p ? 2 : 3) + n;";
    expect(await run(endless)).toContain("stack overflow");
    expect(await run(`char pad[200]; ${endless}`)).toContain("stack overflow");
    expect(await run("char big[1 << 28]; gets(big);")).toContain("local arrays are too large");
    expect(await run("static int big[1000][1000][1000]; big[0][0][(int)p]++;")).toContain(
      "global arrays",
    );
    expect(await run("for (;;) p = malloc(1 << 24);")).toContain("256 MiB");
    expect(await run('printf("so far");\nfor (;;);')).toMatch(/still running.*Line 5.*so far/s);
  });

  test("Cancel ends the worker, and after a reload nothing is downloaded or run", async () => {
    const { page, downloads } = shared;
    await editor(page).fill("int main() { for (;;); }");
    await press(page, "Test");
    await expect(result(page)).toContainText("Testing…", { timeout: 60_000 });
    const frames = page.frames().length;
    await press(result(page), "Cancel");
    await expect(result(page)).toContainText("Cancelled");
    await expect.poll(() => page.frames().length).toBe(frames - 1);

    downloads.length = 0;
    await page.reload();
    await expect(editor(page)).toHaveText("int main() { for (;;); }");
    // Clang starts by itself from the cache, and no other worker does.
    await expect.poll(() => page.frames().length).toBe(2);
    await expect(result(page)).toBeEmpty();
    expect(await runHere(page, solution("statues.c"))).toContain("Your output");
    await expect(result(page).locator(".outcome")).toHaveClass(/right/);
    expect(downloads).toEqual([]);

    await pressOnWorkbench(page, "A diagram");
    await expect(result(page)).toContainText("the board has changed since");
    await expect(result(page).locator(".outcome")).not.toHaveClass(/right/);
    await expect(page.locator(".code-pane")).toContainText("A diagram is no input");
    await pressOnWorkbench(page, "Sample 1");
  });

  test("Clang is let go when it has been idle, and an edit starts it again", async () => {
    const { page } = shared;
    await page.clock.install();
    await runHere(page, "int main() { return 1; }");
    await expect.poll(() => page.frames().length).toBe(2);
    await page.clock.fastForward("03:00");
    await expect.poll(() => page.frames().length).toBe(1);
    await editor(page).fill("int main() { return 2; }");
    await expect.poll(() => page.frames().length).toBe(2);
  });
});

test.describe("Python", () => {
  const shared = sharedPage();

  test("Statues runs as it is written, and the judge is guessed", async () => {
    const { page } = shared;
    expect(await report(page, solution("statues.py"))).toMatch(PASSED);
    const wrong = solution("statues.py", "(turn, turn + 1)", "(turn,)")
      .replaceAll('"S"', '"#"')
      .replace('"WIN\\n" if cells else "LOSE\\n"', '"1" if cells else "0"');
    expect(await report(page, wrong)).toMatch(/^Wrong answer.*no statue ever lands/s);
    await expect(page.getByRole("combobox", { name: "Judge" })).toContainText("Baekjoon (auto)");
  });

  test("the capture game passes, and a wrong move's cells are ringed", async () => {
    const { page } = shared;
    await press(page, "Capture game");
    expect(await report(page, solution("capture.py"))).toMatch(PASSED);
    const wrong = solution("capture.py", "[(n - 2, 1)] +", "[] +");
    expect(await report(page, wrong)).toMatch(/^Wrong answer.*N−2 pieces in a run do not take/s);
    const marks = property(mainBoard(page), "marks");
    await expect.poll(marks).toMatchObject([{ kind: "ring" }]);
    await mainBoard(page).evaluate((board) => board.stepBy(-1));
    await expect.poll(marks).toEqual([]);
  });

  test("errors and tracebacks are shown on their lines", async () => {
    const { page } = shared;
    expect(await report(page, "x = 1\nif x\n  print(x)")).toMatch(
      /not compile.*Line 2\nSyntaxError/s,
    );
    const source = "def f(rows):\n    return rows[8]\nprint(f(open(0).readlines()))";
    expect(await runHere(page, source)).toContain("Line 2\nIndexError");
    await expect(underlined(page)).toHaveText("return rows[8]");
    const toFile = 'input()\nopen("output.txt", "w").write("WIN")';
    expect(await runHere(page, toFile)).toContain("opens the file “output.txt”");
  });

  test("a test leaves a lesson's board as it is, and a second click lets it go on", async () => {
    const { page } = shared;
    await pressOnWorkbench(page, "Sample 1");
    await press(page, "Add to a new lesson");
    await press(page, "Show the lesson");
    await press(page, "Edit board 1");
    await press(page, "Find my bug");
    const text = await property(mainBoard(page), "value")();
    await editor(page).fill(solution("statues.py", "(turn, turn + 1)", "(turn,)"));
    let frames = 0;
    page.on("frameattached", () => frames++);
    await press(page, "Test");
    await expect.poll(() => frames).toBe(1);
    await press(page, "Test");
    await expect(result(page)).toContainText("Wrong answer", { timeout: 120_000 });
    expect([frames, await property(mainBoard(page), "value")()]).toEqual([1, text]);
    await page.goBack();
    await expect(editor(page)).toBeHidden();
    await page.goBack();
    await expect(mainBoard(page)).toBeHidden();
    await press(page, "Statues");
    await press(page, "Find my bug");
  });

  test("a cached function recurses deeply", async () => {
    const source = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def f(n): return n and f(n - 1) + 1
input(); print(f(20000))`;
    expect(await runHere(shared.page, source)).toMatch(/Your output\s+20000/);
  });

  test("a flood, runaway memory and a hang each end with a report", async () => {
    const run = (source) => runHere(shared.page, `input()\n${source}`);
    expect(await run("while True: print('WIN' * 99)")).toMatch(/printed more than/);
    expect(await run("a = []\nwhile True: a.append([0] * 10**7)")).toMatch(/256 MiB.*Line 3/s);
    expect(await run("print('so far')\nwhile True: pass")).toMatch(
      /still running.*Line 3.*so far/s,
    );
  });

  test("a program that gets at JavaScript still has no network and no saved work", async () => {
    const requests = [];
    const other = createServer((request, response) =>
      response.end(`${requests.push(request.url)}`),
    );
    await new Promise((listening) => other.listen(0, "127.0.0.1", listening));
    const address = `http://127.0.0.1:${other.address().port}/`;
    // Pyodide can offer the worker's global object, so the sandbox alone must hold.
    const source = `import pyodide_js
input()
def attempt(name, act):
    try: act(); print(name, "worked")
    except Exception as error: print(name, str(error).split(":")[0])
def send():
    request = scope.XMLHttpRequest.new(); request.open("GET", "${address}", False); request.send()
attempt("eval", lambda: pyodide_js.runPython.constructor("return this")())
scope = SCOPE
attempt("request", send)
attempt("script", lambda: scope.importScripts("${address}"))
attempt("database", lambda: scope.indexedDB.open("gridplay"))
attempt("cache", lambda: scope.caches.keys())
print(scope.origin)`.replace("SCOPE", "pyodide_js.scope");
    await shared.page.route("**/runner/python.js", async (route) => {
      const script = await (await route.fetch()).text();
      await route.fulfill({
        body: `Object.defineProperty(Object.prototype,"scope",{value:self,writable:true});${script}`,
      });
    });
    await shared.page.reload();
    await runHere(shared.page, source);
    other.close();
    const lines = await result(shared.page).locator(".output pre").first().textContent();
    expect(lines).toMatch(
      /^eval EvalError\nrequest NetworkError\nscript NetworkError\ndatabase SecurityError\ncache \w+.*\nnull\n$/,
    );
    expect(lines).not.toContain("worked");
    expect(requests).toEqual([]);
  });
});
