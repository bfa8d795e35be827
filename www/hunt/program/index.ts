/** The user's program: its editor, its settings, and the buttons that run it. */

import "./program.page.css";
import { html, nothing } from "lit";
import type { JudgeDescription } from "../../../build/hunt/core.js";
import type { OpenRecord } from "../../library/open-record.js";
import { newJob, renderJob } from "../../page/jobs.js";
import type { Page } from "../../page/page.js";
import { NO_INPUT } from "../../page/words.js";
import type { Job, Task } from "../../shared/job.js";
import type { Words } from "../../shared/lang.js";
import { isLanguage } from "../../shared/program-language.js";
import type { Puzzle } from "../../shared/puzzle.js";
import type { Pane, ProgramContext } from "../context.js";
import { isPagesFailure } from "../runner/verdict.js";
import { LineFinder } from "../suspects/index.js";
import { Watcher } from "../watch/index.js";
import { REPORT } from "../words.js";
import { showOnBoard } from "./board.js";
import { type Result, renderResult } from "./result.js";
import { set } from "./settings.js";
import { IS_SERVED, loadRunner, Tester } from "./tester.js";
import { shareUndoKeys } from "./undo.js";
import * as words from "./words.js";

type Scope = "hunt" | "board";

/** What a program asks of the screen that it is on. */
export interface ProgramScreen {
  show(pane: Pane): void;
  /** Shows a mistake in the gallery. */
  reveal(mistake: string): void;
}

interface Loaded extends ProgramContext {
  /** The puzzle's own comes first. */
  judges: JudgeDescription[];
}

export class Program {
  readonly #page: Page;
  readonly #puzzle: Puzzle;
  readonly #openRecord: OpenRecord;
  readonly #screen: ProgramScreen;
  readonly #loading: Job<Loaded>;
  readonly #tester: Tester;
  #lineFinder: LineFinder | undefined;
  /** It is there once the editor is. */
  watcher: Watcher | null = null;

  constructor(page: Page, openRecord: OpenRecord, screen: ProgramScreen) {
    this.#screen = screen;
    this.#page = page;
    this.#puzzle = page.puzzle;
    this.#openRecord = openRecord;
    this.#loading = newJob(page, words.LOADING);
    this.#tester = new Tester(page, page.puzzle, openRecord);
  }

  #start(loaded: Loaded, scope: Scope): void {
    const text = scope === "board" ? this.#page.board.lineText : undefined;
    this.watcher?.close();
    this.#screen.show("report");
    this.#tester.start((task) => this.#test(loaded, scope, task), text);
  }

  async #load(judges: JudgeDescription[]): Promise<Loaded> {
    const [page, openRecord] = [this.#page, this.#openRecord];
    const runner = await loadRunner(page.lang);
    const editor = new runner.CodeEditor(openRecord, (isReplaced) => {
      if (isReplaced) set(openRecord, "language");
      this.#lineFinder?.stopSearch();
      runner.wake();
      page.refresh();
    });
    const loaded: Loaded = {
      page,
      runner,
      editor,
      judges,
      get source() {
        return openRecord.visit.state.text;
      },
      get settings() {
        const { language, judge, standard } = openRecord.visit.state.options;
        return [language, judge, standard];
      },
      trial: (task) => this.#tester.trial(judges, task),
      test: () => this.#start(loaded, "hunt"),
      show: (pane) => this.#screen.show(pane),
    };
    this.#lineFinder = new LineFinder(loaded);
    this.watcher = new Watcher(loaded);
    shareUndoKeys(loaded);
    return loaded;
  }

  /** Hunts, or runs on the puzzle on screen. Try again calls this too, so it reads all afresh. */
  async #test(loaded: Loaded, scope: Scope, task: Task): Promise<Result> {
    this.#lineFinder?.forget();
    const page = this.#page;
    const [onBoard, text] = [page.board.value, scope === "board" ? page.board.lineText : undefined];
    const result = await this.#tester.test(loaded, task, text);
    if (result.report && scope === "hunt" && !isPagesFailure(result)) {
      // Whoever has gone on to other things keeps the board, and so does a lesson.
      const isWaiting = loaded.editor.view.dom.isConnected && page.board.value === onBoard;
      if (isWaiting && !page.isLent) showOnBoard(page, this.#puzzle, result.report);
    }
    return result;
  }

  /** The editor and its buttons. */
  render(judges: JudgeDescription[]) {
    const page = this.#page;
    this.#loading.ask([], () => this.#load(judges));
    return html`
      <section class="program" aria-label=${page.say(words.TITLE)}>
        ${renderJob(page, this.#loading, (loaded) => this.#renderLoaded(loaded))}
      </section>`;
  }

  /** Why a result does not speak of what is on screen, if it does not. */
  #staleness(result: Result): Words | null {
    const [{ report, trial }, { board }] = [result, this.#page];
    const stale = this.#tester.staleness(result);
    if (stale || trial.text === undefined || !report) return stale;
    const isOnBoard = board.lineText === trial.text || board.value === report.view?.text;
    return isOnBoard ? null : words.STALE_PUZZLE;
  }

  #renderResult({ editor }: Loaded, result: Result) {
    const [page, screen] = [this.#page, this.#screen];
    return renderResult(page, result, {
      lineOf: (problem) => editor.lineOf(problem),
      goTo(problem) {
        screen.show("code");
        editor.goTo(problem);
      },
      reveal: screen.reveal,
      open: (report) => {
        showOnBoard(page, this.#puzzle, report);
        screen.show("board");
      },
      stale: this.#staleness(result),
      next: html`<div class="row next">${this.#lineFinder?.render(result)}${result.report ? this.#renderWatch() : nothing}</div>`,
    });
  }

  #renderWatch() {
    const canRun = IS_SERVED && isLanguage(this.#tester.language);
    return canRun ? this.watcher?.renderButton() : nothing;
  }

  /** The last test's report, or its progress. */
  renderReport() {
    const [page, { job }, loaded] = [this.#page, this.#tester, this.#loading.value];
    const content = loaded && renderJob(page, job, (it) => this.#renderResult(loaded, it));
    // A report with findings has the tools among them.
    const isBare = job.value ? isPagesFailure(job.value) : job.state.is !== "running";
    return html`
      <div class="program">
        <h3 class="unseen">${page.say(REPORT)}</h3>
        ${job.state.is === "idle" ? html`<p class="hint">${page.say(words.ABOUT)}</p>` : nothing}
        <div class="result" aria-busy=${job.state.is === "running"} aria-live="polite">${content}</div>
        ${isBare ? html`<div class="row">${this.#renderWatch()}</div>` : nothing}
        ${this.#tester.renderDifferences()}
      </div>`;
  }

  #renderLoaded(loaded: Loaded) {
    const [page, language, { editor }] = [this.#page, this.#tester.language, loaded];
    const known = isLanguage(language) ? language : null;
    editor.configure(known, page.say(words.MY_PROGRAM), page.say(words.PASTE));
    // Whoever has Clang in the cache is likely to paste C or C++, and both need it started.
    const target = this.#tester.target(loaded.judges);
    if (IS_SERVED && (known || !language)) loaded.runner.prepare(target);
    const button = (name: Words, scope: Scope) => {
      const isLive = known && IS_SERVED && (scope === "hunt" || page.board.result);
      const click = () => isLive && this.#start(loaded, scope);
      return html`<button class=${scope === "hunt" ? "primary" : ""} aria-disabled=${!isLive}
        @click=${click}>${page.say(name)}</button>`;
    };
    return html`
      <div class="code">${editor.view.dom}</div>
      <div class="row">
        ${button(words.TEST, "hunt")} ${button(words.RUN_HERE, "board")}
        <span class="spacer"></span>
        <div class="row">${this.#tester.renderSettings(loaded.judges)}</div>
      </div>
      ${known && page.board.outline?.isDiagram ? html`<p class="quiet">${page.say(NO_INPUT)}</p>` : nothing}
      ${this.#tester.renderNeeds(loaded, this.watcher?.isOpen)}`;
  }
}
