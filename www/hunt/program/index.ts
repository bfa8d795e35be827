/** The user's program: its editor, its settings, and the buttons that run it. */

import "./program.page.css";
import { html, nothing } from "lit";
import type { HuntOptions, JudgeDescription } from "../../../build/hunt/core.js";
import { isBlank } from "../../library/loss.js";
import type { OpenRecord } from "../../library/open-record.js";
import { runEngine } from "../../page/engine.js";
import { newJob, renderJob } from "../../page/jobs.js";
import type { Page } from "../../page/page.js";
import { NO_INPUT } from "../../page/words.js";
import type { Job, Task } from "../../shared/job.js";
import { WordedError, type Words } from "../../shared/lang.js";
import {
  guessLanguage,
  isLanguage,
  type Language,
  languageName,
  type Other,
} from "../../shared/program-language.js";
import type { Puzzle } from "../../shared/puzzle.js";
import { same } from "../../shared/same.js";
import { loadGlobal } from "../../shared/script.js";
import type { Pane, ProgramContext } from "../context.js";
import type { Trial } from "../runner/client.js";
import type { Runner } from "../runner/script.js";
import { type Target, targetOf } from "../runner/target.js";
import { isPagesFailure, verdictOf } from "../runner/verdict.js";
import { megabytes, STAGES, TOOL_NAMES } from "../runner/words.js";
import { REPORT } from "../words.js";
import { showOnBoard } from "./board.js";
import { problemsOf, type Result, renderResult } from "./result.js";
import { renderSettings, set } from "./settings.js";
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

const IS_SERVED = location.protocol !== "file:";

function renderDifferences(page: Page, language: Language) {
  return html`
    <details>
      <summary>${page.say(words.DIFFERENCES)}</summary>
      <ul>${words.HOW_IT_DIFFERS[language].map((it) => html`<li>${page.say(it)}</li>`)}</ul>
    </details>`;
}

async function loadRunner({ lang }: Page): Promise<Runner> {
  const runner = await loadGlobal("gridplayRunner", "program.js");
  if (!runner) throw new WordedError("no-editor", words.NO_EDITOR, lang);
  return runner;
}

export class Program {
  readonly #page: Page;
  readonly #puzzle: Puzzle;
  readonly #openRecord: OpenRecord;
  readonly #screen: ProgramScreen;
  readonly #loading: Job<Loaded>;
  /** How many bytes of tools the program needs yet. */
  readonly #missing: Job<number>;
  readonly #job: Job<Result>;
  /** The last input that failed, and the program that failed on it. */
  #failure: { input: string; source: string } | null = null;
  /** All that the last test depended on. */
  #started: unknown[] = [];
  #guess: { source: string; language: Language | Other } | null = null;

  constructor(page: Page, openRecord: OpenRecord, screen: ProgramScreen) {
    this.#screen = screen;
    this.#page = page;
    this.#puzzle = page.puzzle;
    this.#openRecord = openRecord;
    this.#loading = newJob(page, words.LOADING);
    this.#missing = newJob(page, words.LOADING);
    this.#job = newJob(page, STAGES.running);
  }

  get #source(): string {
    return this.#openRecord.visit.state.text;
  }

  get #options() {
    return this.#openRecord.visit.state.options;
  }

  get #guessed(): Language | Other {
    const source = this.#source;
    if (this.#guess?.source !== source) this.#guess = { source, language: guessLanguage(source) };
    return this.#guess.language;
  }

  /** `null` while there is no program. */
  get #language(): Language | Other | null {
    const { language } = this.#options;
    if (isBlank(this.#source)) return null;
    return isLanguage(language) ? language : this.#guessed;
  }

  #chosenJudge(judges: JudgeDescription[]): JudgeDescription | undefined {
    return judges.find(({ id }) => id === this.#options.judge);
  }

  /** The judge that the last test guessed, if that was of the program on screen. */
  get #guessedJudge(): JudgeDescription | undefined {
    const { judge, trial } = this.#job.value ?? {};
    return trial?.source === this.#source && !trial.options.judge ? judge : undefined;
  }

  /** What a test would be built for, as far as is known before it. */
  #target(language: Language, judges: JudgeDescription[]): Target {
    const judge = this.#chosenJudge(judges) ?? this.#guessedJudge ?? judges[0];
    return targetOf(language, judge as JudgeDescription, this.#options.standard);
  }

  #isSetOtherwise({ trial, judge }: Result): boolean {
    const now = targetOf(trial.language, judge, this.#options.standard);
    return (
      trial.language !== this.#language ||
      (this.#chosenJudge(trial.judges) ?? judge).id !== judge.id ||
      now.standard !== targetOf(trial.language, judge, trial.standard).standard
    );
  }

  /** A second click lets the same test go on: to stop it would also stop Clang. */
  #start(loaded: Loaded, scope: Scope): void {
    const board = scope === "board" && this.#page.board.lineText;
    const test = [this.#source, this.#language, this.#options.judge, this.#options.standard, board];
    this.#screen.show("report");
    if (this.#job.state.is === "running" && same(test, this.#started)) return;
    this.#started = test;
    void this.#job.start((task) => this.#test(loaded, scope, task));
  }

  async #trial(judges: JudgeDescription[], { signal }: Task): Promise<Trial> {
    const [puzzle, source, language] = [this.#puzzle, this.#source, this.#language];
    if (!isLanguage(language)) throw new WordedError("no-program", words.PASTE, this.#page.lang);
    const { language: chosen, standard } = this.#options;
    const judge = this.#chosenJudge(judges)?.id;
    const likelyJudge =
      judge ??
      this.#guessedJudge?.id ??
      (await runEngine("guess_judge", [puzzle, source], { signal }));
    const options = { puzzle, judge, likelyJudge } as HuntOptions;
    return { source, language, isGuess: !isLanguage(chosen), options, judges, standard };
  }

  async #load(judges: JudgeDescription[]): Promise<Loaded> {
    const [page, openRecord] = [this.#page, this.#openRecord];
    const runner = await loadRunner(page);
    const editor = new runner.CodeEditor(openRecord, (isReplaced) => {
      if (isReplaced) set(openRecord, "language");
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
      trial: (task) => this.#trial(judges, task),
      test: () => this.#start(loaded, "hunt"),
      show: (pane) => this.#screen.show(pane),
    };
    return loaded;
  }

  /** Hunts, or runs on the puzzle on screen. Try again calls this too, so it reads all afresh. */
  async #test({ runner, editor, judges }: Loaded, scope: Scope, task: Task): Promise<Result> {
    const [page, puzzle, source, failure] = [this.#page, this.#puzzle, this.#source, this.#failure];
    const [onBoard, text] = [page.board.value, scope === "board" ? page.board.lineText : undefined];
    editor.beginTest();
    const trial = { ...(await this.#trial(judges, task)), text };
    if (failure?.source !== source) trial.options.first = failure?.input;
    const result = { ...(await runner.test(trial, task)), trial };
    task.signal.throwIfAborted();
    const { report } = result;
    if (source === this.#source) editor.mark(problemsOf(page, result));
    if (scope === "hunt") this.#openRecord.noteResult(source, verdictOf(result));
    if (report && scope === "hunt" && !isPagesFailure(result)) {
      this.#failure = report.input === null ? null : { input: report.input, source };
      // Whoever has gone on to other things keeps the board, and so does a lesson.
      const isWaiting = editor.view.dom.isConnected && page.board.value === onBoard;
      if (isWaiting && !page.isLent) showOnBoard(page, puzzle, report);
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
    const isHunt = trial.text === undefined;
    if (trial.source !== this.#source)
      return report?.input && isHunt ? words.STALE_FAILURE : words.STALE;
    if (this.#isSetOtherwise(result)) return words.STALE_SETTINGS;
    if (isHunt || !report) return null;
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
      next: nothing,
    });
  }

  /** The last test's report, or its progress. */
  renderReport() {
    const [page, job, language, loaded] = [
      this.#page,
      this.#job,
      this.#language,
      this.#loading.value,
    ];
    const content = loaded && renderJob(page, job, (it) => this.#renderResult(loaded, it));
    return html`
      <div class="program">
        <h3 class="unseen">${page.say(REPORT)}</h3>
        ${job.state.is === "idle" ? html`<p class="hint">${page.say(words.ABOUT)}</p>` : nothing}
        <div class="result" aria-busy=${job.state.is === "running"} aria-live="polite">${content}</div>
        ${isLanguage(language) ? renderDifferences(page, language) : nothing}
      </div>`;
  }

  #renderLoaded(loaded: Loaded) {
    const [page, language, { editor }] = [this.#page, this.#language, loaded];
    const known = isLanguage(language) ? language : null;
    editor.configure(known, page.say(words.MY_PROGRAM), page.say(words.PASTE));
    // Whoever has Clang in the cache is likely to paste C or C++, and both need it started.
    const target = this.#target(known ?? "c", loaded.judges);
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
        <div class="row">${this.#renderSettings(loaded.judges, target)}</div>
      </div>
      ${known && page.board.outline?.isDiagram ? html`<p class="quiet">${page.say(NO_INPUT)}</p>` : nothing}
      ${this.#renderNeeds(loaded.runner, language, target)}`;
  }

  #renderSettings(judges: JudgeDescription[], { language, judge }: Target) {
    // Statues is on two judges, and only a test tells which a program is for.
    const guessed = this.#guessedJudge ?? (this.#puzzle === "capture" ? judges[0] : undefined);
    return renderSettings(this.#page, this.#openRecord, {
      judges,
      guesses: { language: this.#language && languageName(this.#guessed), judge: guessed?.name },
      cppJudge: language === "cpp" ? judge : undefined,
    });
  }

  /** What stands between the program and a test: a server, a download, or its language. */
  #renderNeeds(runner: Runner, language: Language | Other | null, target: Target) {
    const page = this.#page;
    if (!IS_SERVED) {
      return html`<p class="outcome">${page.say(words.NEEDS_SERVER)} <code>python3 -m http.server</code></p>`;
    }
    if (!language) return html`<p class="quiet">${page.say(words.STAYS_HERE)}</p>`;
    if (!isLanguage(language)) {
      return html`<p class="outcome">${page.say(words.OTHER_LANGUAGE, language.name)}
        <code>gridplay stress ${this.#puzzle} -- ${language.command}</code></p>`;
    }
    const stage = this.#job.state.is;
    const bytes = this.#missing.ask([target.standard, stage], () => runner.missingBytes(target));
    if (!bytes || stage === "running") return nothing;
    return html`<p class="quiet">${page.say(words.WILL_DOWNLOAD, TOOL_NAMES[language], megabytes(bytes))}</p>`;
  }
}
