// “My program” without a page: the guess at a language, a compiler's errors, and the site's files.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { problemsIn } from "../../www/hunt/runner/problems.js";
import { guessLanguage, languageName } from "../../www/shared/program-language.js";
import { solution } from "../support/program.js";
import { SITE_DIRECTORY } from "../support/server.js";

test("a language is guessed from its text", () => {
  const programs = {
    C: [solution("statues.c"), solution("capture.c"), "#include <stdio.h>\n// print(x)\n"],
    "C++": [solution("statues.cpp"), solution("capture.cpp"), "#include<cstdio>\nint main(){}"],
    Python: [solution("statues.py"), solution("capture.py"), "# include the top row\nprint(1)"],
    Java: ["public class Main { public static void main(String[] args) { } }"],
    Rust: ['fn main() { println!("WIN"); }'],
    Go: ['package main\nimport "fmt"\nfunc main() { }'],
    Pascal: ["begin\n  writeln('WIN');\nend."],
  };
  for (const [name, texts] of Object.entries(programs)) {
    expect(texts.map((text) => languageName(guessLanguage(text)))).toEqual(texts.map(() => name));
  }
});

test("an error inside the library is put on the line that led to it", () => {
  const log = `/usr/include/c++/v1/sort.h:40:9: error: invalid operands
/usr/include/c++/v1/sort.h:90:1: note: in instantiation of 'inner'
main.cpp:7:3: note: in instantiation of 'sort'
main.cpp:2:1: note: declared here`;
  expect(problemsIn(log)).toEqual([
    { line: 7, column: 3, message: "invalid operands", severity: "error" },
  ]);
});

test("no file of the site passes 25 MiB, and the tools have their licences", () => {
  const names = readdirSync(SITE_DIRECTORY, { recursive: true });
  expect(names.filter((name) => name.endsWith(".bin")).length).toBeGreaterThan(0);
  expect(names.filter((name) => statSync(`${SITE_DIRECTORY}/${name}`).size > 25 << 20)).toEqual([]);
  const licences = readFileSync(`${SITE_DIRECTORY}/runner/licenses/README.txt`, "utf8");
  for (const name of ["LLVM", "wasi-libc", "Pyodide", "CPython", "Emscripten", "nanotar"])
    expect(licences).toContain(name);
});
