/** Runs the library's hunt on a program, and tells the page of each run. */

import instantiate, {
  type HuntProgress,
  hunt,
  hunt_one,
  type OutOfBounds,
  type ProgramRun,
} from "../../../build/engine/core.js";
import packed from "../../../build/engine/packed.js";
import { starter } from "../../shared/wasm.js";
import type { HuntReply, HuntRequest } from "../protocol.js";
import { serve } from "./serve.js";

export interface Runner {
  /** `null` if the program does not compile. */
  run: ((input: string, onOverstep: (at: OutOfBounds) => void) => ProgramRun) | null;
  log: string;
  /** Whether the last run has left it unable to make another. */
  isBroken?(): boolean;
}

export function serveHunts<Program>(
  load: (program: Program, timeoutMs: number) => Promise<Runner>,
) {
  const engine = starter(instantiate, packed)();
  serve<HuntRequest<Program>, HuntReply>(async ({ program, options, text, recorded }, send) => {
    const [{ run, log, isBroken }] = await Promise.all([load(program, options.timeoutMs), engine]);
    if (!run) return send({ kind: "done", report: null, log });
    let progress: HuntProgress | null = null;
    const runAfresh = (input: string) => {
      send({ kind: "running", progress });
      const result = run(input, (outOfBounds) => send({ kind: "overstepped", outOfBounds }));
      // After the last, the page hears no more of this worker.
      send({ kind: "ran", run: result, isLast: isBroken?.() ?? false });
      return result;
    };
    let count = 0;
    const next = (input: string) => recorded[count++] ?? runAfresh(input);
    const follow = (now: HuntProgress) => {
      progress = now;
    };
    const report = text === undefined ? hunt(options, next, follow) : hunt_one(options, text, next);
    send({ kind: "done", report, log });
  });
}
