/** Runs a Python program in Pyodide. `../python/harness.py` keeps its runs apart. */

import type { PyodideAPI } from "pyodide";
import { NO_NUMPY, SMALL_STACK } from "../doubts.js";
import { FAULTS, faultLine, isStackOverflow } from "../faults.js";
import type { Limits, Run, Runner, Script } from "../protocol.js";
import { Streams } from "./streams.js";

const SIGINT = 2;
const PAGE_BYTES = 1 << 16;
/** Python asks for signals far more often than the clock need be read. */
const POLLS_PER_LOOK = 200;

/** Makes Python raise `MemoryError` once it has grown by `mib`. Its own limit is wasm's 4 GiB. */
function limitMemory(python: PyodideAPI, mib: number): void {
  const { buffer } = (python as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8;
  const limit = buffer.byteLength + mib * 2 ** 20;
  // Pyodide keeps its memory to itself, so it is known by its buffer as it first grows.
  const { grow } = WebAssembly.Memory.prototype;
  let theirs: WebAssembly.Memory | undefined;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer === buffer) theirs = this;
    if (this === theirs && this.buffer.byteLength + pages * PAGE_BYTES > limit)
      throw new RangeError();
    return grow.call(this, pages);
  };
}

/** What the harness has seen of a run. */
interface Seen {
  ignoredInput: boolean;
  file: string | null;
  /** Where it was interrupted, or ran out of memory. */
  line: number | null;
  isOutOfMemory: boolean;
  numpyLine: number | null;
}

/** For a tool that runs the program in a way of its own. */
interface Overrides {
  /** Hears what is written, as it is written. */
  onWrite?(stream: "print" | "complain", bytes: Uint8Array): void;
  /** Makes an instance of a subclass of `Harness`. */
  makeHarness?(): unknown;
  /** Is asked every few dozen steps of a run, and ends it as a timeout does. */
  isSpent?(): boolean;
}

export function loadInterpreted(
  python: PyodideAPI,
  { source, judge }: Script,
  limits: Limits,
  overrides: Overrides = {},
): Runner {
  const { timeoutMs, memoryMib } = limits;
  let streams = new Streams();
  let [deadline, polls, isLate, isBroken] = [Infinity, 0, false, false];
  const writer = (name: "print" | "complain") => ({
    write(bytes: Uint8Array) {
      streams[name](bytes);
      overrides.onWrite?.(name, bytes);
      return bytes.length;
    },
  });
  python.setStdout(writer("print"));
  python.setStderr(writer("complain"));
  const harness = overrides.makeHarness?.() ?? python.runPython("Harness()");
  const { PythonError } = python.ffi;
  // Python polls this for Ctrl-C. Another thread would set it, but a getter does as well.
  const signals = {
    get 0() {
      if (deadline === Infinity) return 0;
      const isSpent = overrides.isSpent?.() ?? false;
      if (!isSpent && ++polls % POLLS_PER_LOOK > 0) return 0;
      isLate ||= isSpent || performance.now() > deadline;
      return isLate || streams.isFlooded ? SIGINT : 0;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(signals as unknown as Int32Array);

  function execute(): Run {
    [deadline, isLate] = [performance.now() + timeoutMs, false];
    try {
      const status = harness.execute();
      return isLate ? { end: "timeout" } : { end: "exit", status };
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      return isLate ? { end: "timeout" } : { end: "crash", cause: error.type };
    } finally {
      deadline = Infinity;
    }
  }

  function run(input: string): Run {
    streams = new Streams();
    try {
      harness.begin(input);
      const result = execute();
      const seen: Seen = JSON.parse(harness.end());
      const { ignoredInput, file, line, numpyLine } = seen;
      if (seen.isOutOfMemory) result.end = "out-of-memory";
      // A run that the lack of NumPy has ended tells nothing of the program.
      const when = result.status ? "failed" : "always";
      if (numpyLine) result.doubt = { line: numpyLine, reason: NO_NUMPY, when };
      return streams.close({
        ...result,
        ignoredInput,
        file: file ?? undefined,
        line: line ?? undefined,
      });
    } catch (error) {
      // As it dies, Pyodide prints words of its own.
      [isBroken, streams] = [true, new Streams()];
      if (!isStackOverflow(error))
        return streams.close({ end: "crash", cause: `${error}`.slice(0, 200) });
      streams.complain(faultLine("stack"));
      const doubt = { line: null, reason: SMALL_STACK, when: "failed" } as const;
      return streams.close({ end: "crash", cause: FAULTS.stack, doubt });
    }
  }

  const isLoaded = harness.load(source, judge.pythonVersion, judge.hasNumpy);
  limitMemory(python, memoryMib);
  const log = streams.close({ end: "exit" }).errors ?? "";
  return { run: isLoaded ? run : null, log, isBroken: () => isBroken };
}
