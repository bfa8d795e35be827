/** Records a run of a Python program. */

import type { PyodideAPI } from "pyodide";
import type { Script } from "../../runner/protocol.js";
import { loadInterpreted } from "../../runner/worker/interpreted.js";
import { LIMITS, MAX_ITEMS, type Recording } from "../recording.js";
import type { RecordRequest } from "./protocol.js";
import type { Recorder } from "./recorder.js";

/** The last line of a traceback, which names the exception. */
const EXCEPTION = /\n {2}File .*\n(?: .*\n)*(\w.*)\n$/;

/** `tracer` is the text of `tracer.py`. The program must compile. */
export function recordInterpreted(
  python: PyodideAPI,
  tracer: string,
  { program, input, memoryMib, side }: RecordRequest<Script>,
  recorder: Recorder,
): Recording {
  const limits = { timeoutMs: LIMITS.seconds * 1000, memoryMib };
  let isRunning = false;
  const { run } = loadInterpreted(python, program, limits, {
    onWrite: (stream, bytes) =>
      isRunning && recorder.print(stream === "print" ? "out" : "error", bytes),
  });
  if (!run) throw new Error("The program does not compile.");
  const globals = python.toPy({ recorder, source: program.source, side, max_items: MAX_ITEMS });
  python.runPython(`${tracer}\nTracer(recorder, source, side, max_items).start()`, { globals });
  isRunning = true;
  const ended = run(input);
  const cause = ended.status ? EXCEPTION.exec(ended.errors ?? "")?.[1] : undefined;
  return recorder.finish(cause ? { end: "crash", cause } : ended);
}
