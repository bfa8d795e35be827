/** A code exercise at work: the reader's program in an editor, the buttons, and the last test's report. */

import "../../hunt/figures.page.css";
import "../../hunt/program/program.page.css";
import { html, nothing, render } from "lit";
import { type Result, renderResult } from "../../hunt/program/result.js";
import {
  IS_SERVED,
  loadRunner,
  Tester,
  type TesterPage,
  type Tools,
} from "../../hunt/program/tester.js";
import { LOADING, PASTE, TEST } from "../../hunt/program/words.js";
import { verdictOf } from "../../hunt/runner/verdict.js";
import { ExerciseWork } from "../../library/exercise-work.js";
import { programKind } from "../../library/kinds.js";
import type { Library } from "../../library/library.js";
import { copyText } from "../../page/clipboard.js";
import { runEngine } from "../../page/engine.js";
import { newJob, renderJob } from "../../page/jobs.js";
import { COPIED } from "../../page/words.js";
import type { Job, Task } from "../../shared/job.js";
import { langOf, type Words } from "../../shared/lang.js";
import { isLanguage } from "../../shared/program-language.js";
import type { CodeExercise, Widget, WidgetHost } from "../code-exercises.js";
import * as words from "./words.js";

type Host = WidgetHost & { library: Library };

export class ExerciseWidget implements Widget {
  readonly element = Object.assign(document.createElement("div"), { className: "program" });
  readonly work: ExerciseWork;
  readonly #exercise: CodeExercise;
  readonly #host: Host;
  readonly #onClose: () => void;
  readonly #page: TesterPage;
  readonly #tester: Tester;
  readonly #loading: Job<Tools>;
  /** The reader's program, while the starter code stands in its place. */
  #setAside: string | null = null;
  /** How the last copying from the report went. */
  #copied: Words | null = null;

  constructor(exercise: CodeExercise, host: Host, onClose: () => void) {
    const { puzzle, language, record, starter: text } = exercise;
    [this.#exercise, this.#host, this.#onClose] = [exercise, host, onClose];
    this.#page = {
      say: host.say,
      refresh: host.refresh,
      copy: (copied) => this.#copy(copied),
      get lang() {
        return langOf(document.documentElement.lang);
      },
    };
    const starter = { puzzle: programKind(puzzle), text, step: 0, options: { language } };
    const name = () => host.say(words.RECORD_NAME, host.title(), host.numberOf(record));
    const later = (act: () => void, ms: number) => void setTimeout(act, ms);
    this.work = new ExerciseWork(host.library, { record, starter, name }, later);
    this.#tester = new Tester(this.#page, puzzle, this.work.openRecord);
    this.#loading = newJob(this.#page, LOADING);
    this.element.addEventListener("keydown", (event) => this.#takeUndoKey(event));
  }

  get isReady(): boolean {
    return !!this.#loading.value;
  }

  async catchUp(): Promise<void> {
    await this.work.catchUp();
    this.#host.refresh();
  }

  close(): void {
    this.work.flush();
    this.#tester.job.forget();
    this.#loading.value?.editor.view.destroy();
    this.#loading.forget();
    this.#onClose();
  }

  async #load({ signal }: Task): Promise<Tools> {
    const { refresh } = this.#host;
    const [runner, judges] = await Promise.all([
      loadRunner(this.#page.lang),
      runEngine("list_judges", [this.#exercise.puzzle], { signal }),
      this.work.catchUp(),
    ]);
    return { runner, judges, editor: new runner.CodeEditor(this.work.openRecord, refresh) };
  }

  /** Undo and redo on a button are the program's. The page would take them for the lesson's text. */
  #takeUndoKey(event: KeyboardEvent): void {
    const view = this.#loading.value?.editor.view;
    const isUndoKey = (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key);
    if (!view || !isUndoKey || view.dom.contains(event.target as Node)) return;
    event.preventDefault();
    view.contentDOM.dispatchEvent(new KeyboardEvent("keydown", event));
  }

  async #copy(text: string | Promise<string>): Promise<boolean> {
    const isCopied = await copyText(text).then(
      () => true,
      () => false,
    );
    this.#copied = isCopied ? COPIED : words.NOT_COPIED;
    this.#host.refresh();
    return isCopied;
  }

  #test(tools: Tools): void {
    this.#copied = null;
    this.#tester.start(async (task) => {
      this.work.adopt();
      const result = await this.#tester.test(tools, task);
      if (verdictOf(result) === "passed") this.#host.onPass(this.#exercise);
      requestAnimationFrame(() => this.#showOutcome());
      return result;
    });
  }

  /** A reader who has gone on to another part of the lesson is left there. */
  #showOutcome(): void {
    const { top, bottom } = this.element.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight)
      this.element.querySelector(".report .outcome")?.scrollIntoView({ block: "nearest" });
  }

  async #findBug(): Promise<void> {
    const { library, findBug } = this.#host;
    this.#tester.job.forget();
    this.work.adopt();
    await library.write();
    findBug(this.#exercise.record);
  }

  /** One button puts the starter code in and takes it out again, so that it keeps the keyboard's focus. */
  #renderStarter({ editor: { view } }: Tools) {
    const [{ starter }, { source }] = [this.#exercise, this.#tester];
    const isStarter = source === starter;
    const insert = isStarter ? this.#setAside : starter;
    const swap = ({ detail }: MouseEvent) => {
      if (insert === null || detail > 1) return;
      this.#setAside = isStarter ? null : source;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, userEvent: "input.replace" });
    };
    const name = isStarter && insert !== null ? words.UNDO_STARTER : words.STARTER;
    return html`<button class="bare" aria-disabled=${insert === null} @click=${swap}>${this.#host.say(name)}</button>`;
  }

  #renderResult({ editor }: Tools, result: Result) {
    const { report } = result;
    const hasFailed =
      report && report.outcome !== "passed" && !report.onlyPrints && !report.isForOtherPuzzle;
    return renderResult(this.#page, result, {
      lineOf: (problem) => editor.lineOf(problem),
      goTo: (problem) => editor.goTo(problem),
      stale: this.#tester.staleness(result),
      next: hasFailed ? html`<p class="hint">${this.#host.say(words.FIND_BUG_CAN)}</p>` : nothing,
    });
  }

  #renderLoaded(tools: Tools) {
    const [{ say, library, numberOf }, tester, { editor }] = [this.#host, this.#tester, tools];
    const { job, language } = tester;
    const known = isLanguage(language) ? language : null;
    const canTest = IS_SERVED && !!known;
    editor.configure(known, say(words.PROGRAM_OF, numberOf(this.#exercise.record)), say(PASTE));
    const findBug = ({ detail }: MouseEvent) => detail > 1 || this.#findBug();
    return html`
      <div class="code">${editor.view.dom}</div>
      <div class="row">
        <button class="primary" aria-disabled=${!canTest} @click=${() => canTest && this.#test(tools)}>${say(TEST)}</button>
        ${IS_SERVED ? html`<button @click=${findBug}>${say(words.FIND_BUG)}</button>` : nothing}
        <span class="spacer"></span>
        ${this.#renderStarter(tools)}
      </div>
      <div class="row settings">${tester.renderSettings(tools.judges)}</div>
      ${library.isFailing ? html`<p class="outcome wrong" role="alert">${say(words.NOT_SAVED)}</p>` : nothing}
      ${tester.renderNeeds(tools)}
      <div class="result" aria-busy=${job.state.is === "running"} aria-live="polite">
        ${renderJob(this.#page, job, (result) => this.#renderResult(tools, result))}
        ${this.#copied ? html`<p class="quiet">${say(this.#copied)}</p>` : nothing}
      </div>
      ${job.value ? tester.renderDifferences() : nothing}`;
  }

  render(): void {
    this.#loading.ask([], (task) => this.#load(task));
    const content = renderJob(this.#page, this.#loading, (tools) => this.#renderLoaded(tools));
    this.element.hidden = !content;
    render(content, this.element);
  }
}
