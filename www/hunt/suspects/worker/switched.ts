/** Runs a build that has many changes behind switches. */

import { STACK_BYTES } from "../../runner/limits.js";
import { runOnce } from "../../runner/worker/instance.js";
import { FLIP_ENTRIES, PANEL, type SwitchedProgram, type SwitchedVariant } from "../protocol.js";
import type { Loader } from "./examine.js";

/** The top of the stack, which is cleared for each run. */
const CLEARED_BYTES = 128 << 10;
/** To copy more than this takes longer than to make a new instance. */
const MAX_RESTORED_BYTES = 4 << 20;

type Functions = Record<string, Record<string, (...values: unknown[]) => unknown>>;

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  [PANEL]: WebAssembly.Global;
}

/** Most runs take less time than making an instance does, so one is put back to its start and used again. */
class Instances {
  #imports: Functions = {};
  #kept: { instance: WebAssembly.Instance; start: Uint8Array } | undefined;

  constructor(readonly mayReuse: boolean) {}

  fresh(module: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Instance {
    this.#imports = imports as Functions;
    return this.#restored() ?? this.#made(module);
  }

  #restored(): WebAssembly.Instance | undefined {
    if (!this.#kept) return undefined;
    const { instance, start } = this.#kept;
    const { memory, __stack_pointer } = instance.exports as unknown as Exports;
    const used = new Uint8Array(memory.buffer, STACK_BYTES - CLEARED_BYTES);
    // A memory that has grown cannot shrink.
    if (used.length !== start.length) return undefined;
    used.set(start);
    __stack_pointer.value = STACK_BYTES;
    return instance;
  }

  #made(module: WebAssembly.Module): WebAssembly.Instance {
    const relayed: Functions = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      const relay = (...values: unknown[]) => this.#imports[group]?.[name]?.(...values);
      relayed[group] = { ...relayed[group], [name]: relay };
    }
    const instance = new WebAssembly.Instance(module, relayed);
    const { memory } = instance.exports as unknown as Exports;
    const used = new Uint8Array(memory.buffer, STACK_BYTES - CLEARED_BYTES);
    if (this.mayReuse && used.length <= MAX_RESTORED_BYTES)
      this.#kept = { instance, start: this.#kept?.start ?? used.slice() };
    return instance;
  }
}

export const loadSwitched: Loader<SwitchedProgram, SwitchedVariant> = async (program, limits) => {
  const module = await WebAssembly.compile(program.wasm);
  const instances = new Instances(program.hasSmallLocals);
  let exports: Exports;
  const panel = () => new Int32Array(exports.memory.buffer, exports[PANEL].value);
  const entryOf = (name: (typeof FLIP_ENTRIES)[number]) =>
    program.probeCount + FLIP_ENTRIES.indexOf(name);
  return {
    run(variant, { input, maxEffort, flipAt = 0 }) {
      const instantiate = (_: unknown, imports: WebAssembly.Imports) => {
        const instance = instances.fresh(module, imports);
        exports = instance.exports as unknown as Exports;
        const entries = panel();
        for (const [entry, position] of variant ?? []) entries[entry] = position;
        entries[entryOf("flipAt")] = flipAt;
        return instance;
      };
      const { run, effort } = runOnce(module, input, { ...limits, maxEffort, instantiate });
      if (variant) return { run, effort, turns: panel()[entryOf("turns")] };
      const met = [...panel().subarray(0, program.probeCount)];
      return { run, effort, probes: met.flatMap((isMet, probe) => (isMet ? [probe] : [])) };
    },
  };
};
