/** `program.js`: the code editor and the way to the compilers. “Find my bug” loads it. */

import { startWorker, test, throttled, toolsFor, withWordedErrors } from "./client.js";
import { prepare, toolchainFor, wake } from "./compiler.js";
import { CodeEditor } from "./editor.js";
import { missingBytes } from "./tools.js";

const runner = {
  CodeEditor,
  missingBytes,
  prepare,
  startWorker,
  test,
  throttled,
  toolchainFor,
  toolsFor,
  wake,
  withWordedErrors,
};

export type Runner = typeof runner;

declare global {
  var gridplayRunner: Runner | undefined;
}

globalThis.gridplayRunner = runner;
