/** One run of a compiled program, in a new instance and with no files. */

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { CAUGHT, LARGE_GLOBALS, NO_RETURN, OVERRUN } from "../doubts.js";
import { FAULTS, type Fault, faultLine, isStackOverflow } from "../faults.js";
import { STACK_BYTES } from "../limits.js";
import type { Limits, Run } from "../protocol.js";
import { Stacks } from "./deep.js";
import { Streams } from "./streams.js";

/** As `../clang/runtime.c` numbers them. */
const RUNTIME_FAULTS: Fault[] = ["nullPointer", "division", "empty"];

/** Each byte is 1, so that a `bool` holds a true `true` and an `int` a large number. */
const RUBBISH = 0x01010101;
/** A function that calls no other uses the stack without moving its pointer. */
const STACK_MARGIN = 4096;

/** An index that goes on this far past an array's end is no harmless look over the edge of a board. */
const FAR = 32;

/** An empty folder that remembers the first file asked of it. */
class Folder extends PreopenDirectory {
  asked: string | undefined;

  override path_open(...args: Parameters<PreopenDirectory["path_open"]>) {
    this.asked ??= args[1];
    return super.path_open(...args);
  }
}

export interface Conditions extends Limits {
  /** How many of the program's unset locals start with rubbish. The others start at zero. */
  dirtyLocals?: number;
  /** A limit on the run's length that no clock can disturb, in the unit of `Ending.effort`. */
  maxEffort?: number;
  /** Makes the instance that will run. An instrumented build adds its imports here, or sets its data. */
  instantiate?(module: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Instance;
}

export interface Ending {
  run: Run;
  /** The steps that it made, in some thousands. */
  effort: number;
  /** Whether the browser's own stack was too small for it. */
  isTooDeep: boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  __contest_rubbish: WebAssembly.Global;
  flush(): void;
}

export function runOnce(module: WebAssembly.Module, input: string, conditions: Conditions): Ending {
  const { timeoutMs, memoryMib, dirtyLocals = 0, maxEffort = Infinity } = conditions;
  const streams = new Streams();
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const stdout = new ConsoleStdout((bytes) => {
    streams.print(bytes);
    if (streams.isFlooded) throw new Error("too much output");
  });
  const stderr = new ConsoleStdout((bytes) => streams.complain(bytes));
  const folder = new Folder("/", new Map());
  const wasi = new WASI(["main"], [], [stdin, stdout, stderr, folder], { debug: false });

  const run: Run = { end: "crash" };
  const deadline = performance.now() + timeoutMs;
  let [effort, isTooDeep] = [0, false];
  /** For each line, its first index past the end of an array. */
  const firstOverruns = new Map<number, number>();
  const blame = (fault: Fault, line?: number) => {
    streams.complain(faultLine(fault, line));
    run.cause = FAULTS[fault];
  };
  const stop = (ending: Partial<Run>) => {
    Object.assign(run, ending);
    throw new Error("stopped");
  };
  // The imports of `../clang/runtime.c`.
  const contest = {
    outOfBounds(line: number, index: number) {
      run.outOfBounds ??= { line, index };
      if (index < 0) return;
      const first = firstOverruns.get(line) ?? index;
      firstOverruns.set(line, first);
      if (index - first > FAR) run.doubt ??= { line, reason: OVERRUN, when: "passed" };
    },
    noElement(line: number) {
      run.outOfBounds ??= { line };
    },
    noReturn(line: number) {
      run.doubt ??= { line, reason: NO_RETURN, when: "always" };
    },
    fault(kind: number, line: number) {
      blame(RUNTIME_FAULTS[kind] as Fault, line);
      stop({});
    },
    threw(line: number, isInTry: number) {
      blame("exception", line);
      stop(isInTry ? { doubt: { line: line || null, reason: CAUGHT, when: "failed" } } : {});
    },
    grown(heapBytes: number) {
      if (heapBytes > memoryMib * 2 ** 20) stop({ end: "out-of-memory" });
    },
    stepped(line: number) {
      if (++effort > maxEffort || performance.now() > deadline) stop({ end: "timeout", line });
    },
  };
  const stacks = new Stacks();
  const { instantiate = (...given) => new WebAssembly.Instance(...given) } = conditions;
  const instance = instantiate(module, {
    wasi_snapshot_preview1: stacks.watch(wasi.wasiImport),
    contest: stacks.watch({ ...contest, hop: stacks.hop }),
  });
  stacks.exports = instance.exports;
  const exports = instance.exports as unknown as Exports;
  new Int32Array(exports.memory.buffer, exports.__contest_rubbish.value, dirtyLocals).fill(RUBBISH);
  const globalBytes = exports.memory.buffer.byteLength - STACK_BYTES;
  try {
    run.status = wasi.start(instance as Parameters<WASI["start"]>[0]) & 255;
    run.end = "exit";
  } catch (error) {
    const pointer = exports.__stack_pointer.value >>> 0;
    isTooDeep = isStackOverflow(error);
    if (isTooDeep || pointer < STACK_MARGIN || pointer > STACK_BYTES) blame("stack");
    // `abort` is this instruction, and a failed `assert` calls that.
    if (run.end === "crash")
      run.cause ??= (error as Error).message.replace(/.*unreachable.*/i, "aborted");
    showUnflushed(exports);
  }
  if (globalBytes > memoryMib * 2 ** 20)
    run.doubt ??= { line: null, reason: LARGE_GLOBALS, when: "passed" };
  const seen = { ...run, ignoredInput: stdin.file_pos === 0n, file: folder.asked };
  return { run: streams.close(seen), effort, isTooDeep };
}

function showUnflushed({ __stack_pointer, flush }: Exports): void {
  __stack_pointer.value = STACK_BYTES;
  try {
    flush();
  } catch {
    // The program has overwritten its streams, or has printed too much.
  }
}
