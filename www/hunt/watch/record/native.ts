/** Records a run of an instrumented C or C++ program. */

import { runOnce } from "../../runner/worker/instance.js";
import { GLOBAL, LIMITS, type Recording } from "../recording.js";
import { type Guest, Memory, type Reading } from "./memory.js";
import type { Declaration, Plan, Site } from "./plan.js";
import type { Instrumented, RecordRequest } from "./protocol.js";
import type { Recorder } from "./recorder.js";

/**
 * In a deep recursion, only this many calls at each end of the stack are looked at in every step.
 * A change to another's variables is seen when the run comes back near it.
 */
const NEAR_CALLS = 4;

/** A variable that exists. */
interface Live {
  variable: number;
  address: number;
  layout: number;
  reading?: Reading;
}

interface Frame {
  call: number;
  /** The last site with a line that it has passed. */
  site: number;
  /** By the number of the declaration. */
  variables: Map<number, Live>;
}

/** Receives the reports that `instrument.ts` has written into the program. */
class Listener {
  readonly #plan: Plan;
  readonly #recorder: Recorder;
  readonly #memory: Memory;
  readonly #frames: Frame[] = [{ call: GLOBAL, site: 0, variables: new Map() }];
  flush = () => {};

  constructor(plan: Plan, recorder: Recorder, memory: Memory) {
    [this.#plan, this.#recorder, this.#memory] = [plan, recorder, memory];
  }

  get #frame(): Frame {
    return this.#frames.at(-1) as Frame;
  }

  #declaration(number: number): Declaration {
    return this.#plan.declarations[number] as Declaration;
  }

  /** Records what the current step has printed and changed so far, except in the `skipped` declarations. */
  look(skipped?: number[]): void {
    const [frames, memory] = [this.#frames, this.#memory];
    this.flush();
    for (let depth = 0; depth < frames.length; depth++) {
      if (depth === NEAR_CALLS) depth = Math.max(depth, frames.length - NEAR_CALLS);
      const frame = frames[depth] as Frame;
      for (const [number, live] of frame.variables) {
        if ((live.reading && memory.isCurrent(live.reading)) || skipped?.includes(number)) continue;
        live.reading = memory.read(live.layout, live.address);
        this.#recorder.set(live.variable, live.reading.value);
      }
    }
  }

  /** Variables that are out of scope may have been destroyed, so this comes before a `look`. */
  #drop(isGone: (declaration: Declaration) => boolean): void {
    const { variables } = this.#frame;
    for (const [number, { variable }] of variables) {
      if (!isGone(this.#declaration(number))) continue;
      this.#recorder.drop(variable);
      variables.delete(number);
    }
  }

  /**
   * The variables that silent loops' headers have advanced between two sites. Their change belongs
   * to the header's step, which is yet to begin.
   */
  #advancedBetween(from: number, to: number): number[] {
    return this.#plan.silentLoops
      .filter(({ first, last }) => from >= first && from <= last && (to <= first || to > last))
      .flatMap(({ advanced }) => advanced);
  }

  #goOnIf(isAllowed: boolean): void {
    if (!isAllowed) throw new Error("cut");
  }

  readonly imports = {
    enter: (site: number) => {
      const { name = "", line } = this.#plan.sites[site] as Site;
      this.look();
      this.#goOnIf(this.#recorder.enter(name, line));
      this.#frames.push({ call: this.#recorder.call, site, variables: new Map() });
    },
    leave: () => {
      this.#drop(({ kind }) => kind === "local");
      this.look(this.#advancedBetween(this.#frame.site, Infinity));
      this.#drop(() => true);
      this.#frames.pop();
      this.#goOnIf(this.#recorder.leave());
    },
    at: (site: number) => {
      const [frame, { sites }] = [this.#frame, this.#plan];
      const { line } = sites[site] as Site;
      this.#drop(({ kind, first, last }) => kind === "local" && (site < first || site > last));
      this.look(this.#advancedBetween(frame.site, site));
      if (!line) return;
      // The statements of one line are one step, until a loop goes round.
      if (site <= frame.site || line !== sites[frame.site]?.line)
        this.#goOnIf(this.#recorder.step(line));
      frame.site = site;
    },
    variable: (number: number, address: number, layout: number) => {
      const { call, variables } = this.#frame;
      const old = variables.get(number);
      if (address === 0 || (old?.address === address && old.layout === layout)) return;
      const variable =
        old?.variable ?? this.#recorder.declare(this.#declaration(number).name, call);
      variables.set(number, { variable, address, layout });
    },
  };
}

type Import = (...given: number[]) => number;

const STREAMS = { 1: "out", 2: "error" } as const;

/** An `fd_write` that also tells `recorder` what `theirs` has written. */
function recordingOutput(theirs: Import, recorder: Recorder, memory: Memory): Import {
  return (file, pieces, count, written) => {
    const [error, stream] = [theirs(file, pieces, count, written), STREAMS[file as 1 | 2]];
    for (let piece = pieces; stream && !error && piece < pieces + 8 * count; piece += 8)
      recorder.print(stream, memory.bytes(memory.word(piece), memory.word(piece + 4)));
    return error;
  };
}

export async function recordCompiled(
  { program: { wasm, plan }, input, memoryMib, side }: RecordRequest<Instrumented>,
  recorder: Recorder,
): Promise<Recording> {
  const memory = new Memory(recorder, side);
  const listener = new Listener(plan, recorder, memory);
  for (const { line, lastLine } of plan.loops) recorder.loop(line, lastLine);

  function instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
    const { contest, wasi_snapshot_preview1: wasi } = imports;
    const fd_write = recordingOutput(wasi?.fd_write as Import, recorder, memory);
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: { ...wasi, fd_write },
      contest: { ...contest, outOfBounds: (_: number, index: number) => recorder.badIndex(index) },
      watch: { ...memory.imports, ...listener.imports },
    });
    memory.guest = instance.exports as unknown as Guest;
    listener.flush = instance.exports.flush as () => void;
    return instance;
  }

  const conditions = { timeoutMs: LIMITS.seconds * 1000, memoryMib, instantiate };
  const { run } = runOnce(await WebAssembly.compile(wasm), input, conditions);
  listener.flush = () => {};
  // The line that crashed may have changed something first.
  if (run.end === "crash") listener.look();
  return recorder.finish(run);
}
