/** The button “Find the line”, and its progress. The search and its result are in `suspects.js`. */

import "./suspects.page.css";
import { html, nothing } from "lit";
import { newJob, renderJob } from "../../page/jobs.js";
import type { Job } from "../../shared/job.js";
import { WordedError, type Words } from "../../shared/lang.js";
import { loadGlobal } from "../../shared/script.js";
import type { ProgramContext } from "../context.js";
import type { Outcome, Trial } from "../runner/client.js";
import { isPagesFailure } from "../runner/verdict.js";
import type { Failure } from "./find.js";
import type { FindingView } from "./view.js";

// The other words load with the search.
const FIND: Words = ["Find the line", "找出错的那一行"];
const STARTING: Words = ["Starting the search…", "正在开始查找…"];
const NOT_LOADED: Words = [
  "The search could not be loaded. Check the connection, and try again.",
  "查找功能加载失败。请检查网络后重试。",
];

type Tested = Outcome & { trial: Trial };

/** Whether the program's own logic has failed, so that there is a line to find. */
function isFailure(tested: Tested): tested is Failure {
  const { report } = tested;
  if (!report || report.onlyPrints || report.isForOtherPuzzle) return false;
  return report.outcome !== "passed" && !isPagesFailure(tested);
}

export class LineFinder {
  readonly #context: ProgramContext;
  readonly #job: Job<FindingView>;

  constructor(context: ProgramContext) {
    this.#context = context;
    this.#job = newJob(context.page, STARTING);
  }

  /** Stops any search, and drops its result. A new test calls for this. */
  forget(): void {
    this.#job.value?.unmark();
    this.#job.forget();
  }

  /** An edit of the program calls for this. A search that is under way is of the old text. */
  stopSearch(): void {
    if (this.#job.state.is === "running") this.#job.cancel();
  }

  #start(failure: Failure): void {
    const context = this.#context;
    void this.#job.start(async (task) => {
      const script = await loadGlobal("gridplaySuspects", "suspects.js");
      if (!script) throw new WordedError("no-search", NOT_LOADED, context.page.lang);
      return script.search(context, failure, task);
    });
  }

  /** The button, then the progress, and then the result. It goes in a row that wraps. */
  render(tested: Tested) {
    const [{ page, source }, job] = [this.#context, this.#job];
    if (!isFailure(tested)) return nothing;
    const isCurrent = source === tested.trial.source;
    if (job.state.is === "idle" || job.state.is === "cancelled") {
      const start = () => this.#start(tested);
      return isCurrent
        ? html`<button class="primary" @click=${start}>${page.say(FIND)}</button>`
        : nothing;
    }
    return html`<div class="line-finder">${renderJob(page, job, (view) => view.render())}</div>`;
  }
}
