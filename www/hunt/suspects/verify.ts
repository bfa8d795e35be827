/** Whether an edited program is right: the same test as the button's, on two seeds. */

import type { Task } from "../../shared/job.js";
import type { Outcome, Trial } from "../runner/client.js";
import type { Runner } from "../runner/script.js";
import { type Doubt, doubtsAbout } from "../runner/verdict.js";

const SECOND_SEED = 2;

/** What the user's own program has already, and so is no fault of a change. */
interface Before {
  doubts: Doubt[];
  hasPrints: boolean;
}

/**
 * `trial` has the edited source. It gives `true`, or else
 * any inputs on which the edited program fails.
 */
export async function verify(
  runner: Pick<Runner, "test" | "toolsFor" | "toolchainFor">,
  trial: Trial,
  before: Before,
  task: Task,
) {
  // Both hunts then find it compiled.
  if (trial.language !== "python") {
    const { source, isGuess } = trial;
    if (
      !(await runner.toolchainFor(
        { ...(await runner.toolsFor(trial, task)), source, isGuess },
        task,
      ))
    )
      return [];
  }
  const hunt = (seed?: number) =>
    runner.test({ ...trial, options: { ...trial.options, seed } }, task);
  const outcomes = await Promise.all([hunt(), hunt(SECOND_SEED)]);
  const isRight = ({ report }: Outcome) =>
    report?.outcome === "passed" || (before.hasPrints && report?.onlyPrints);
  // A change that leaves a variable unset, say, passes here only by luck.
  const known = before.doubts.map(({ reason }) => reason[0]);
  const isDoubtful = (it: Outcome) =>
    doubtsAbout(it).some(({ reason }) => !known.includes(reason[0]));
  if (outcomes.every((it) => isRight(it) && !isDoubtful(it))) return true;
  return outcomes.flatMap((it) => (isRight(it) ? [] : (it.report?.input ?? [])));
}
