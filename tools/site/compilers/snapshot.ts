/**
 * Writes Python's memory, as it is once Python has started, to the file that its argument names.
 * The same sources must give the same bytes, or every user downloads them again after each deploy.
 * So this stops the clocks and fixes the random numbers, and needs a process of its own.
 */

import crypto from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

/** The standard library has no bytecode, so each import of these would compile it. */
const COMMON =
  "array, bisect, collections, copy, dataclasses, functools, heapq, itertools, math, queue, re, string, typing";

process.env.TZ = "UTC";
Date.now = performance.now = () => 0;
// These seed the hashes of strings, and `random`, which the harness seeds again for each run.
crypto.randomFillSync = (view) => {
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength).fill(1);
  return view;
};

const python = await loadPyodide({
  _makeSnapshot: true,
  jsglobals: {},
  // Otherwise these are taken from the machine.
  _sysExecutable: "/python",
  env: { LANG: "C.UTF-8" },
});
python.runPython(`import ${COMMON}`);
python.runPython(readFileSync("www/hunt/runner/python/harness.py", "utf8"));
writeFileSync(process.argv[2] as string, python.makeMemorySnapshot());
