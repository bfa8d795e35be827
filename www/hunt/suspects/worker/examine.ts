/** Runs versions of a program on cases, and has the library judge each run. */

import {
  cut_game_at_fault,
  grade_run,
  type HuntOptions,
  hunt_inputs,
} from "../../../../build/hunt/core.js";
import type { Limits, Run } from "../../runner/protocol.js";
import type { Attempt, CutGame, LabReply, LabRequest, Observation } from "../protocol.js";

/** The page takes a long silence for a hang. */
const HEARTBEAT_MS = 300;

/** A program of which any version can be run. */
export interface Variants<Variant> {
  tree?: string;
  run(
    variant: Variant | null,
    attempt: Attempt,
  ): { run: Run } & Pick<Observation, "effort" | "probes" | "turns">;
  isBroken?(): boolean;
}

export type Loader<Program, Variant> = (
  program: Program,
  limits: Limits,
) => Promise<Variants<Variant>>;

/** A board of Statues has no moves, and stays as it is. */
function cut(
  { input, maxEffort }: Attempt,
  variants: Variants<never>,
  options: HuntOptions,
): CutGame {
  if (options.puzzle === "statues") return { input };
  let before: string | undefined;
  const shortest = cut_game_at_fault(input, (shorter) => {
    const { run } = variants.run(null, { input: shorter, maxEffort });
    const fails = grade_run(options, shorter, run) === "wrong";
    // Each game that passes is longer than the last that did.
    if (!fails) before = shorter;
    return fails;
  });
  return { input: shortest, before };
}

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
    if (request.step === "cut")
      return send({ kind: "cut", games: request.games.map((it) => cut(it, variants, options)) });
    for (const { variant, attempts, stopsAt } of request.series) {
      const observations: Observation[] = [];
      let heardAt = performance.now();
      for (const attempt of attempts) {
        const { run, ...seen } = variants.run(variant, attempt);
        const grade = grade_run(options, attempt.input, run);
        observations.push({ ...seen, grade, isSpent: run.end !== "exit" && run.end !== "crash" });
        if (variants.isBroken?.()) return send({ kind: "ran", observations, isLast: true });
        if (grade === stopsAt) break;
        if (performance.now() - heardAt < HEARTBEAT_MS) continue;
        heardAt = performance.now();
        send({ kind: "busy" });
      }
      send({ kind: "ran", observations, isLast: false });
    }
  };
}
