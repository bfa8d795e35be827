/** Cancellable work for the page's panels. */

import { nothing } from "lit";
import { Job } from "../shared/job.js";
import { renderStatus } from "../shared/job-status.js";
import type { Words } from "../shared/lang.js";
import type { Page } from "./page.js";

/** A job that renders the page as it goes. `activity` is what the user reads while waiting. */
export function newJob<Value>(page: Pick<Page, "refresh">, activity: Words): Job<Value> {
  return new Job(activity, () => page.refresh());
}

/** A job's value once it has one, and until then its progress or its error. */
export function renderJob<Value>(
  page: Pick<Page, "say">,
  job: Job<Value>,
  renderValue: (value: Value) => unknown = () => nothing,
) {
  if (job.state.is === "done") return renderValue(job.state.value);
  return renderStatus((words) => page.say(words), job as Job<unknown>);
}
