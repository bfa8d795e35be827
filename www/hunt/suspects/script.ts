/** `suspects.js`: the search for the faulty line, and its result. The button “Find the line” loads it. */

import type { Task } from "../../shared/job.js";
import type { ProgramContext } from "../context.js";
import { type Failure, findLine } from "./find.js";
import { FindingView } from "./view.js";

async function search(context: ProgramContext, failure: Failure, task: Task) {
  const { runner } = context;
  const finding = await runner.withWordedErrors(findLine(runner, failure, task));
  task.signal.throwIfAborted();
  const view = new FindingView(context, failure.trial.source, finding);
  view.reveal();
  return view;
}

declare global {
  var gridplaySuspects: { search: typeof search } | undefined;
}

globalThis.gridplaySuspects = { search };
