/** One question to the engine. Its answer lasts only as long as the question stays the same. */

import type { Words } from "../../shared/lang.js";
import { same } from "../../shared/same.js";
import { run } from "../worker/client.js";
import type { Run } from "../worker/protocol.js";
import type { Work } from "./work.js";

/** What the code that answers a question may use. All of it stops when the question changes. */
export interface Task {
  readonly signal: AbortSignal;
  readonly lang: string;
  run: Run;
  /** Shows how much is done, and of what if that is not the query's own activity. */
  report(done: number | null, activity?: Words): void;
  pause(ms: number): Promise<void>;
}

/** Work that ends sooner than this shows no progress, which would only flicker. */
const SLOW_MS = 200;

export class Query<Value> {
  state: "idle" | "running" | "answered" | "failed" | "cancelled" = "idle";
  value: Value | undefined;
  problem = "";
  progress: number | null = null;
  activity: Words;
  isSlow = false;
  readonly #work: Work;
  readonly #ownActivity: Words;
  #inputs: unknown[] = [];
  #control = new AbortController();

  constructor(work: Work, activity: Words) {
    this.#work = work;
    this.activity = this.#ownActivity = activity;
  }

  /**
   * The answer, once there is one. `inputs` are all that it depends on, or `null` if there is
   * nothing to ask. `answer` runs when they have changed, and only while the board is on screen.
   */
  ask(inputs: unknown[] | null, answer: (task: Task) => Promise<Value>): Value | undefined {
    const { visible } = this.#work.board;
    const isUnseen = this.state === "running" && !visible;
    if (!inputs || !same(inputs, this.#inputs) || isUnseen) this.forget();
    this.#inputs = inputs ?? [];
    if (inputs && visible && this.state === "idle") void this.#start(answer);
    return this.value;
  }

  /** Stops, and stays stopped until the question changes. */
  cancel(): void {
    this.#control.abort();
    this.state = "cancelled";
  }

  /** Stops, and drops the answer. */
  forget(): void {
    if (this.state === "idle") return;
    this.#control.abort();
    this.state = "idle";
    this.value = undefined;
    this.#work.queries.delete(this);
    this.#work.refresh();
  }

  async #start(answer: (task: Task) => Promise<Value>): Promise<void> {
    this.#control = new AbortController();
    const { signal } = this.#control;
    const task = this.#task(signal);
    this.state = "running";
    this.#work.queries.add(this);
    this.isSlow = false;
    task.report(null);
    const timer = setTimeout(() => {
      this.isSlow ||= !signal.aborted;
      this.#work.refresh();
    }, SLOW_MS);
    try {
      const value = await answer(task);
      if (signal.aborted) return;
      this.value = value;
      this.state = "answered";
    } catch (error) {
      if (signal.aborted) return;
      this.problem = (error as Error).message;
      this.state = "failed";
    } finally {
      clearTimeout(timer);
    }
    this.#work.refresh();
  }

  #task(signal: AbortSignal): Task {
    const lang = this.#work.board.language;
    const report: Task["report"] = (done, activity = this.#ownActivity) => {
      if (signal.aborted) return;
      this.progress = done;
      this.activity = activity;
      this.#work.refresh();
    };
    return {
      signal,
      lang,
      report,
      run: (name, args) => run(name, args, { signal, lang, onProgress: report }),
      pause: (ms) => new Promise((resume) => setTimeout(resume, ms)),
    };
  }
}
