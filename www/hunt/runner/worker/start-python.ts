/** Starts Pyodide in a sandboxed worker, from the files that the page has sent. */

import "./files.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Files } from "../protocol.js";
import { bytesOf, files } from "./files.js";

export async function startPython(given: Files) {
  Object.assign(files, given);
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: await fetch("lock.json").then((it) => it.text()),
    jsglobals: {},
    _loadSnapshot: bytesOf("snapshot"),
  });
}
