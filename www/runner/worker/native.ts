/** `runner/native.js`: hunts in a compiled program. Each run has a new instance and no files. */

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { OutOfBounds, ProgramRun } from "../../../build/engine/core.js";
import { FAULTS, type Fault, faultLine, isStackOverflow } from "../faults.js";
import { canDeepen, deepened, Stacks } from "./deep.js";
import { serveHunts } from "./hunt.js";
import { Streams } from "./streams.js";

/** As `../clang/runtime.c` numbers them. */
const RUNTIME_FAULTS: Fault[] = ["nullPointer", "division", "memory", "exception"];

/** An empty folder that remembers the first file asked of it. */
class Folder extends PreopenDirectory {
  asked: string | undefined;

  override path_open(...args: Parameters<PreopenDirectory["path_open"]>) {
    this.asked ??= args[1];
    return super.path_open(...args);
  }
}

type OnOverstep = (at: OutOfBounds) => void;

function run(module: WebAssembly.Module, input: string, onOverstep: OnOverstep): ProgramRun {
  const streams = new Streams();
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const stdout = new ConsoleStdout((bytes) => {
    streams.print(bytes);
    if (streams.isFlooded) throw new Error("too much output");
  });
  const stderr = new ConsoleStdout((bytes) => streams.complain(bytes));
  const folder = new Folder("/", new Map());
  const wasi = new WASI(["main"], [], [stdin, stdout, stderr, folder], { debug: false });

  const result: ProgramRun = { end: "crash" };
  const blame = (fault: Fault, line?: number) => {
    streams.complain(faultLine(fault, line));
    result.cause = FAULTS[fault];
  };
  const contest = {
    outOfBounds(line: number, index: number) {
      if (result.outOfBounds) return;
      result.outOfBounds = { line, index };
      onOverstep(result.outOfBounds);
    },
    fault(kind: number, line: number) {
      blame(RUNTIME_FAULTS[kind] as Fault, line);
      throw new Error(result.cause);
    },
  };
  const stacks = new Stacks();
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: stacks.watch(wasi.wasiImport),
    contest: stacks.watch({ ...contest, hop: stacks.hop }),
  });
  stacks.exports = instance.exports;
  try {
    result.status = wasi.start(instance as Parameters<WASI["start"]>[0]) & 255;
    result.end = "exit";
  } catch (error) {
    if (isStackOverflow(error)) blame("stack");
    // `abort` is this instruction, and a failed `assert` calls that.
    result.cause ??= (error as Error).message.replace(/.*unreachable.*/i, "aborted");
  }
  return streams.close({ ...result, ignoredInput: stdin.file_pos === 0n, file: folder.asked });
}

serveHunts<Uint8Array<ArrayBuffer>>(async (wasm) => {
  const plain = await WebAssembly.compile(wasm);
  let deep: WebAssembly.Module | undefined;
  const runAtAnyDepth = (input: string, onOverstep: OnOverstep) => {
    const result = run(deep ?? plain, input, onOverstep);
    if (result.cause !== FAULTS.stack || deep || !canDeepen) return result;
    deep = new WebAssembly.Module(deepened(wasm, WebAssembly.Module.imports(plain)));
    return run(deep, input, onOverstep);
  };
  return { run: runAtAnyDepth, log: "" };
});
