/** “Watch it run”: its button and its progress. All the rest is `watch.js`, which the button loads. */

import "./watch.page.css";
import "./bar.page.css";
import "./board.page.css";
import "./state.page.css";
import { html } from "lit";
import { runEngine } from "../../page/engine.js";
import { iconButton } from "../../page/icons.js";
import { newJob, renderJob } from "../../page/jobs.js";
import type { Job, Task } from "../../shared/job.js";
import { WordedError } from "../../shared/lang.js";
import { same } from "../../shared/same.js";
import { loadGlobal } from "../../shared/script.js";
import type { ProgramContext } from "../context.js";
import * as words from "./button-words.js";
import type { Viewer } from "./view/viewer.js";

export class Watcher {
  readonly #context: ProgramContext;
  readonly #job: Job<Viewer | null>;
  /** The last run. It stays in view, greyed out, while the next one is recorded. */
  #viewer: Viewer | null = null;
  /** The program, the settings and the puzzle of that run. */
  #inputs: unknown[] = [];

  constructor(context: ProgramContext) {
    this.#context = context;
    this.#job = newJob(context.page, words.STARTING);
  }

  get isOpen(): boolean {
    return this.#job.state.is !== "idle";
  }

  get #currentInputs(): unknown[] {
    const { source, settings, page } = this.#context;
    return [source, ...settings, page.board.lineText];
  }

  get #isCurrent(): boolean {
    return this.#job.state.is === "done" && same(this.#inputs, this.#currentInputs);
  }

  start(): void {
    if (this.#job.state.is !== "running") void this.#job.start((task) => this.#watch(task));
  }

  close(): void {
    this.#viewer?.close();
    this.#viewer = null;
    this.#job.forget();
  }

  async #watch(task: Task): Promise<Viewer | null> {
    const [context, inputs] = [this.#context, this.#currentInputs];
    const { board, lang } = context.page;
    if (!board.result) throw new WordedError("no-puzzle", words.NO_PUZZLE, lang);
    const [text, { width = 0, height = 0 }] = [board.lineText, { ...board.overview }];
    const trial = { ...(await context.trial(task)), text };
    const watch = await loadGlobal("gridplayWatch", "watch.js");
    if (!watch) throw new WordedError("no-watch", words.NOT_LOADED, lang);
    const isStatues = trial.options.puzzle === "statues";
    const { signal } = task;
    const statuesByTurn = isStatues ? await runEngine("statues_by_turn", [text], { signal }) : null;
    const viewer = await watch(
      context,
      trial,
      { width, height, statuesByTurn },
      this.#viewer,
      task,
    );
    signal.throwIfAborted();
    const isFirst = !this.#viewer;
    this.#viewer?.close();
    [this.#viewer, this.#inputs] = [viewer, inputs];
    // The program does not compile, and a test tells why.
    if (!viewer) context.test();
    else if (isFirst) context.show("board");
    return viewer;
  }

  renderButton() {
    return html`<button @click=${() => this.start()}>${this.#context.page.say(words.WATCH)}</button>`;
  }

  #renderPane(name: string, render: (viewer: Viewer) => unknown) {
    const isStale = !this.#isCurrent;
    return (
      this.#viewer &&
      html`<div class="watch scrolled ${name} ${isStale ? "stale" : ""}" ?inert=${isStale}>${render(this.#viewer)}</div>`
    );
  }

  /** What takes the place of the board, or `null` while there is no recording. */
  renderBoard() {
    return this.#renderPane("watch-board", (viewer) => viewer.renderBoard());
  }

  /** The same for the report. */
  renderState() {
    return this.#renderPane("watch-state", (viewer) => viewer.renderState());
  }

  /** A bar that is in view beside every pane. */
  renderControls() {
    const [{ page }, viewer, isCurrent] = [this.#context, this.#viewer, this.#isCurrent];
    viewer?.setCurrent(isCurrent);
    const renderStale = () => html`
      <div class="status">
        <span role="alert">${page.say(words.STALE)}</span>
        <button class="primary" @click=${() => this.start()}>${page.say(words.AGAIN)}</button>
      </div>`;
    return html`
      <section class="watch watch-bar" aria-label=${page.say(words.WATCHING)}>
        ${isCurrent ? viewer?.renderControls() : renderJob(page, this.#job, renderStale)}
        <div class="close">${iconButton("cross", page.say(words.CLOSE), () => this.close())}</div>
      </section>`;
  }
}
