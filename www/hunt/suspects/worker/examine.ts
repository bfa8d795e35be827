/** Runs versions of a program on cases, and has the library judge each run. */

import { grade_run, hunt_inputs } from "../../../../build/hunt/core.js";
import type { Limits, Run } from "../../runner/protocol.js";
import type { Attempt, LabReply, LabRequest, Observation } from "../protocol.js";

/** The page takes a long silence for a hang. */
const HEARTBEAT_MS = 300;

/** A program of which any version can be run. */
export interface Variants<Variant> {
  tree?: string;
  run(variant: Variant | null, attempt: Attempt): { run: Run; effort: number; probes?: number[] };
  isBroken?(): boolean;
}

export type Loader<Program, Variant> = (
  program: Program,
  limits: Limits,
) => Promise<Variants<Variant>>;

/** Gives the function that answers the page. The library must be started before that is called. */
export function examiner<Program, Variant>(load: Loader<Program, Variant>) {
  let variants: Variants<Variant>;
  return async (request: LabRequest<Program, Variant>, send: (reply: LabReply) => void) => {
    const { options } = request;
    if (request.step === "list") return send({ kind: "listed", inputs: hunt_inputs(options) });
    if (request.step === "load") {
      variants = await load(request.program, request.limits);
      return send({ kind: "loaded", tree: variants.tree ?? "" });
    }
    for (const { variant, attempts, stopsAtWrong } of request.series) {
      const observations: Observation[] = [];
      let heardAt = performance.now();
      for (const attempt of attempts) {
        const { run, effort, probes } = variants.run(variant, attempt);
        const grade = grade_run(options, attempt.input, run);
        observations.push({
          grade,
          effort,
          isSpent: run.end !== "exit" && run.end !== "crash",
          probes,
        });
        if (variants.isBroken?.()) return send({ kind: "ran", observations, isLast: true });
        if (stopsAtWrong && grade === "wrong") break;
        if (performance.now() - heardAt < HEARTBEAT_MS) continue;
        heardAt = performance.now();
        send({ kind: "busy" });
      }
      send({ kind: "ran", observations, isLast: false });
    }
  };
}
