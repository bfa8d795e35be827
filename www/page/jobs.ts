/** Cancellable work for the page's panels. */

import { nothing } from "lit";
import { Job } from "../shared/job.js";
import { renderStatus } from "../shared/job-status.js";
import type { Words } from "../shared/lang.js";
import { FILE_KEPT } from "../shared/site.js";
import type { Page } from "./page.js";

/** A failed download names its file. Once that is here, the failure is no longer true. */
function forgetWhenKept(job: Job<unknown>, error: Error, signal: AbortSignal): void {
  const onKept = (event: Event) => {
    if (error.message.includes((event as CustomEvent<string>).detail)) job.forget();
  };
  addEventListener(FILE_KEPT, onKept, { signal });
}

/** A job that renders the page as it goes. `activity` is what the user reads while waiting. */
export function newJob<Value>(page: Pick<Page, "refresh">, activity: Words): Job<Value> {
  let listening: AbortController | undefined;
  const job: Job<Value> = new Job(activity, () => {
    listening?.abort();
    if (job.state.is === "failed") {
      listening = new AbortController();
      forgetWhenKept(job as Job<unknown>, job.state.error, listening.signal);
    }
    page.refresh();
  });
  return job;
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
