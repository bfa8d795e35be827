/** The user's program: its editor, its settings, and the buttons that run it. */

import "./program.page.css";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Desk } from "../../../library/desk.js";
import { isBlank } from "../../../library/loss.js";
import type { CodeEditor } from "../../../runner/editor.js";
import {
  guessLanguage,
  isLanguage,
  LANGUAGES,
  type Language,
  languageName,
  type Other,
} from "../../../runner/language.js";
import type { Runner } from "../../../runner/script.js";
import { megabytes, STAGES, TOOL_NAMES } from "../../../runner/words.js";
import type { Job } from "../../../shared/job.js";
import { WordedError, type Words } from "../../../shared/lang.js";
import type { Puzzle } from "../../../shared/puzzle.js";
import { loadScript } from "../../../shared/script.js";
import { newJob, renderJob } from "../../jobs.js";
import type { Page } from "../../page.js";
import { BAD_PUZZLE } from "../words.js";
import { problemsOf, type Result, renderResult, showOnBoard } from "./result.js";
import * as words from "./words.js";

const JUDGES = { codeforces: "Codeforces", baekjoon: "Baekjoon" };

type Judge = keyof typeof JUDGES;

async function loadRunner({ lang }: Page): Promise<Runner> {
  if (!globalThis.gridplayRunner) await loadScript("program.js").catch(() => {});
  if (!globalThis.gridplayRunner) throw new WordedError("no-editor", words.NO_EDITOR, lang);
  return globalThis.gridplayRunner;
}

export class Program {
  readonly #page: Page;
  readonly #puzzle: Puzzle;
  readonly #desk: Desk;
  readonly #loading: Job<{ runner: Runner; editor: CodeEditor }>;
  /** How many bytes of tools the program needs yet. */
  readonly #missing: Job<number>;
  readonly #job: Job<Result>;
  /** The last input that failed, and the program that failed on it. */
  #failure: { input: string; source: string } | null = null;
  #guess: { source: string; language: Language | Other } | null = null;

  constructor(page: Page) {
    this.#page = page;
    this.#puzzle = page.puzzle;
    this.#desk = page.programDesk(page.puzzle);
    this.#loading = newJob(page, words.LOADING);
    this.#missing = newJob(page, words.LOADING);
    this.#job = newJob(page, STAGES.running);
  }

  get #source(): string {
    return this.#desk.place.state.text;
  }

  get #options() {
    return this.#desk.place.state.options;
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

  get #judge(): Judge | undefined {
    return (Object.keys(JUDGES) as Judge[]).find((judge) => judge === this.#options.judge);
  }

  /** Hunts, or runs the program on `text` alone. */
  async #test(runner: Runner, editor: CodeEditor, language: Language, text?: string) {
    const [page, puzzle, source, failure] = [this.#page, this.#puzzle, this.#source, this.#failure];
    const first = failure?.source === source ? undefined : failure?.input;
    const options = { puzzle, judge: this.#judge, first };
    const trial = { source, language, isGuess: !isLanguage(this.#options.language), options, text };
    const onBoard = page.board.value;
    editor.mark([]);
    await this.#job.start(async (task) => {
      const outcome = await runner.test(trial, task);
      task.signal.throwIfAborted();
      const result = { ...outcome, trial };
      const { report } = outcome;
      if (source === this.#source) editor.mark(problemsOf(page, result));
      if (report && text === undefined) {
        this.#failure = report.input === null ? null : { input: report.input, source };
        // Whoever has gone on to other things keeps the board.
        if (editor.view.dom.checkVisibility?.() !== false && page.board.value === onBoard)
          showOnBoard(page, puzzle, report);
      }
      requestAnimationFrame(() =>
        document.querySelector(".program .outcome")?.scrollIntoView({ block: "nearest" }),
      );
      return result;
    });
  }

  render(reveal: (mistake: string) => void) {
    const page = this.#page;
    this.#loading.ask([], async () => {
      const runner = await loadRunner(page);
      return { runner, editor: new runner.CodeEditor(this.#desk, () => page.refresh()) };
    });
    return html`
      <section class="program" aria-labelledby="bugs-program">
        <h3 id="bugs-program">${page.say(words.TITLE)}</h3>
        ${renderJob(page, this.#loading, ({ runner, editor }) => this.#renderLoaded(runner, editor, reveal))}
      </section>`;
  }

  #renderLoaded(runner: Runner, editor: CodeEditor, reveal: (mistake: string) => void) {
    const [page, job, language] = [this.#page, this.#job, this.#language];
    const known = isLanguage(language) ? language : null;
    editor.configure(known, page.say(words.MY_PROGRAM), page.say(words.PASTE));
    const isServed = location.protocol !== "file:";
    const runnable = isServed ? known : null;
    const button = (
      name: Words,
      look: string,
      isLive: boolean,
      text: () => string | undefined,
    ) => html`
      <button class=${look} aria-disabled=${!runnable || !isLive}
        @click=${() => runnable && isLive && this.#test(runner, editor, runnable, text())}>${page.say(name)}</button>`;
    const { error } = page.board;
    const view = (result: Result) =>
      renderResult(page, result, { editor, reveal, isStale: result.trial.source !== this.#source });
    return html`
      <div class="code">${editor.view.dom}</div>
      <div class="row">
        ${button(words.TEST, "primary", true, () => undefined)}
        ${button(words.RUN_HERE, "", !error, () => page.board.value)}
        <span class="spacer"></span>
        <div class="row">${this.#renderSettings()}</div>
      </div>
      ${isServed ? this.#renderNeeds(runner, language) : html`<p class="outcome">${page.say(words.NEEDS_SERVER)} <code>python3 -m http.server</code></p>`}
      ${error && runnable ? html`<p class="quiet">${page.say(BAD_PUZZLE, error.line, error.column, error.message)}</p>` : nothing}
      <div class="result" aria-live=${job.state.is === "running" ? "off" : "polite"}>${renderJob(page, job, view)}</div>
      ${
        known
          ? html`<details>
              <summary>${page.say(words.DIFFERENCES)}</summary>
              <ul>${words.HOW_IT_DIFFERS[known].map((it) => html`<li>${page.say(it)}</li>`)}</ul>
            </details>`
          : nothing
      }`;
  }

  #renderSettings() {
    const page = this.#page;
    const select = (
      name: string,
      label: Words,
      choices: Record<string, string>,
      guess?: string | null,
    ) => {
      const choose = ({ target }: Event) => {
        const { [name]: old, ...options } = this.#options;
        const { value } = target as HTMLSelectElement;
        this.#desk.look({ step: 0, options: value ? { ...options, [name]: value } : options });
        page.refresh();
      };
      const all = { "": page.say(words.GUESS, guess ?? page.say(label)), ...choices };
      const chosen = this.#options[name] ?? "";
      return html`<select aria-label=${page.say(label)} title=${page.say(label)} @change=${choose}>
        ${Object.entries(all).map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
      </select>`;
    };
    const { report, trial } = this.#job.value ?? {};
    const judge = trial?.source === this.#source && !trial.options.judge ? report?.judge : null;
    return [
      select("language", words.LANGUAGE, LANGUAGES, this.#language && languageName(this.#guessed)),
      this.#puzzle === "statues"
        ? select("judge", words.JUDGE, JUDGES, judge && JUDGES[judge])
        : nothing,
    ];
  }

  /** What stands between the program and a test: a download, or the command line. */
  #renderNeeds(runner: Runner, language: Language | Other | null) {
    const page = this.#page;
    if (!language) return html`<p class="hint">${page.say(words.ABOUT)}</p>`;
    if (!isLanguage(language)) {
      return html`<p class="outcome">${page.say(words.OTHER_LANGUAGE, language.name)}
        <code>gridplay stress ${this.#puzzle} -- ${language.command}</code></p>`;
    }
    const stage = this.#job.state.is;
    const bytes = this.#missing.ask([language, stage], () => runner.missingBytes(language));
    if (!bytes || stage === "running") return nothing;
    return html`<p class="quiet">${page.say(words.WILL_DOWNLOAD, TOOL_NAMES[language], megabytes(bytes))}</p>`;
  }
}
