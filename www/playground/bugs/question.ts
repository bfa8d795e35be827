/** One question to the engine at a time, with its progress, its cancel button and its error. */

import { html, nothing } from "lit";
import type { Words } from "../../shared/lang.js";
import { same } from "../../shared/same.js";
import type { Page } from "../page.js";
import * as words from "./words.js";

/** Finds the answer. It may tell how much is done, from 0 to 1. */
type Work<Answer> = (signal: AbortSignal, report: (done: number) => void) => Promise<Answer>;

type State<Answer> =
  | { kind: "waiting"; done?: number }
  | { kind: "answered"; answer: Answer }
  | { kind: "cancelled" }
  | { kind: "failed"; message: string };

export class Question<Answer> {
  readonly #page: Page;
  readonly #doing: Words;
  #inputs: unknown[] | null = null;
  #state: State<Answer> | null = null;
  #controller = new AbortController();
  #again = () => {};

  /** `doing` is what the user reads while waiting. */
  constructor(page: Page, doing: Words) {
    this.#page = page;
    this.#doing = doing;
  }

  get isWaiting(): boolean {
    return this.#state?.kind === "waiting";
  }

  /** Starts `work` unless the last question had the same `inputs`. Call it while rendering. */
  ask(inputs: unknown[], work: Work<Answer>): void {
    if (this.#inputs && same(this.#inputs, inputs)) return;
    this.#inputs = inputs;
    this.start(work);
  }

  /** Starts `work`. The answer to an earlier question is dropped, whenever it arrives. */
  start(work: Work<Answer>): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#again = () => this.start(work);
    const { signal } = this.#controller;
    const show = (state: State<Answer>) => signal.aborted || this.#show(state);
    show({ kind: "waiting" });
    work(signal, (done) => show({ kind: "waiting", done })).then(
      (answer) => show({ kind: "answered", answer }),
      (error: Error) => show({ kind: "failed", message: error.message }),
    );
  }

  #show(state: State<Answer>): void {
    this.#state = state;
    this.#page.refresh();
  }

  #cancel(): void {
    this.#controller.abort();
    this.#show({ kind: "cancelled" });
  }

  render(renderAnswer: (answer: Answer) => unknown): unknown {
    const [page, state] = [this.#page, this.#state];
    if (!state) return nothing;
    if (state.kind === "answered") return renderAnswer(state.answer);
    const isWaiting = state.kind === "waiting";
    const text =
      state.kind === "failed" ? state.message : page.say(isWaiting ? this.#doing : words.CANCELLED);
    // One button serves to cancel and to try again, so it keeps the keyboard's focus.
    return html`
      <p class="row question ${state.kind}">
        ${isWaiting ? html`<progress aria-label=${text} value=${state.done ?? nothing}></progress>` : nothing}
        <span role=${state.kind === "failed" ? "alert" : nothing}>${text}</span>
        <button type="button" @click=${() => (isWaiting ? this.#cancel() : this.#again())}>
          ${page.say(isWaiting ? words.CANCEL : words.RETRY)}
        </button>
      </p>`;
  }
}
