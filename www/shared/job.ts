/** Cancellable work, of which only the latest counts. */

import type { Words } from "./lang.js";
import { same } from "./same.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const SLOW_MS = 200;

/** What the work may use. */
export interface Task {
  /** Aborted when the work is cancelled, forgotten or replaced. */
  readonly signal: AbortSignal;
  /** Tells how much is done, from 0 to 1, and of what if that is not the job's own activity. */
  report(done: number | null, activity?: Words): void;
  /** Waits, and throws if the work has been stopped meanwhile. */
  pause(ms: number): Promise<void>;
}

export type Work<Value> = (task: Task) => Promise<Value>;

export type JobState<Value> =
  | { is: "idle" | "cancelled" }
  | { is: "running"; activity: Words; done: number | null; isSlow: boolean }
  | { is: "done"; value: Value }
  | { is: "failed"; error: Error };

export class Job<Value> {
  state: JobState<Value> = { is: "idle" };
  readonly #activity: Words;
  readonly #notify: () => void;
  #inputs: unknown[] | null = null;
  #work: Work<Value> | null = null;
  #control = new AbortController();

  /** `activity` is what the user reads while waiting. `notify` is called when the state changes. */
  constructor(activity: Words, notify: () => void) {
    this.#activity = activity;
    this.#notify = notify;
  }

  get value(): Value | undefined {
    return this.state.is === "done" ? this.state.value : undefined;
  }

  /**
   * The value, once there is one. `inputs` are all that it depends on, or `null` if nothing is
   * wanted. `work` starts when they have changed, so this may be called on each render. While
   * `mayRun` is false, a value is kept but no work is done.
   */
  ask(inputs: unknown[] | null, work: Work<Value>, mayRun = true): Value | undefined {
    const isCurrent = inputs && this.#inputs && same(inputs, this.#inputs);
    if (!isCurrent || (!mayRun && this.state.is === "running")) this.forget();
    if (inputs && mayRun && this.state.is === "idle") {
      void this.start(work);
      this.#inputs = inputs;
    }
    return this.value;
  }

  /** Starts `work` in place of any other, and settles when it has ended in any way. */
  async start(work: Work<Value>): Promise<void> {
    this.#control.abort();
    this.#control = new AbortController();
    this.#work = work;
    const { signal } = this.#control;
    const show = (state: JobState<Value>) => signal.aborted || this.#show(state);
    const update = (change: object) =>
      this.state.is === "running" && show({ ...this.state, ...change });

    show({ is: "running", activity: this.#activity, done: null, isSlow: false });
    const timer = setTimeout(() => update({ isSlow: true }), SLOW_MS);
    try {
      const value = await work({
        signal,
        report: (done, activity = this.#activity) => void update({ done, activity }),
        async pause(ms) {
          await new Promise((resume) => setTimeout(resume, ms));
          signal.throwIfAborted();
        },
      });
      show({ is: "done", value });
    } catch (error) {
      show({ is: "failed", error: error as Error });
    }
    clearTimeout(timer);
  }

  /** Stops, and stays stopped until it is retried or the inputs change. */
  cancel(): void {
    this.#control.abort();
    this.#show({ is: "cancelled" });
  }

  retry(): void {
    if (this.#work) void this.start(this.#work);
  }

  /** Stops, and drops the value. */
  forget(): void {
    this.#control.abort();
    this.#inputs = this.#work = null;
    if (this.state.is !== "idle") this.#show({ is: "idle" });
  }

  #show(state: JobState<Value>): void {
    this.state = state;
    this.#notify();
  }
}
