/** Tests one saved program. Find my bug and a lesson's code exercise both do that through this. */

import { html, nothing } from "lit";
import type { HuntOptions, JudgeDescription } from "../../../build/hunt/core.js";
import { isBlank } from "../../library/loss.js";
import type { OpenRecord } from "../../library/open-record.js";
import { runEngine } from "../../page/engine.js";
import { newJob } from "../../page/jobs.js";
import type { Page } from "../../page/page.js";
import type { Job, Task, Work } from "../../shared/job.js";
import { type Lang, WordedError, type Words } from "../../shared/lang.js";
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
import { canKeepFiles } from "../../shared/site.js";
import type { Trial } from "../runner/client.js";
import type { CodeEditor } from "../runner/editor.js";
import type { Runner } from "../runner/script.js";
import { type Target, targetOf } from "../runner/target.js";
import { isPagesFailure, verdictOf } from "../runner/verdict.js";
import { megabytes, STAGES, TOOL_NAMES } from "../runner/words.js";
import { problemsOf, type Result } from "./result.js";
import { renderSettings } from "./settings.js";
import * as words from "./words.js";

/** What a tester needs of the page that it is on. */
export type TesterPage = Pick<Page, "say" | "lang" | "copy" | "refresh">;

/** What has to be loaded before a test. */
export interface Tools {
  readonly runner: Runner;
  readonly editor: CodeEditor;
  /** The puzzle's own comes first. */
  readonly judges: JudgeDescription[];
}

export const IS_SERVED = location.protocol !== "file:";

export async function loadRunner(lang: Lang): Promise<Runner> {
  const runner = await loadGlobal("gridplayRunner", "program.js");
  if (!runner) throw new WordedError("no-editor", words.NO_EDITOR, lang);
  return runner;
}

export class Tester {
  /** The last test. */
  readonly job: Job<Result>;
  readonly #page: TesterPage;
  readonly #puzzle: Puzzle;
  readonly #openRecord: OpenRecord;
  /** How many bytes of tools the program needs yet. */
  readonly #missing: Job<number>;
  /** The last input that failed, and the program that failed on it. */
  #failure: { input: string; source: string } | null = null;
  /** All that the last test depended on. */
  #started: unknown[] = [];
  #guess: { source: string; language: Language | Other } | null = null;

  constructor(page: TesterPage, puzzle: Puzzle, openRecord: OpenRecord) {
    this.#page = page;
    this.#puzzle = puzzle;
    this.#openRecord = openRecord;
    this.#missing = newJob(page, words.LOADING);
    this.job = newJob(page, STAGES.running);
  }

  get source(): string {
    return this.#openRecord.visit.state.text;
  }

  get #options() {
    return this.#openRecord.visit.state.options;
  }

  get #guessed(): Language | Other {
    const source = this.source;
    if (this.#guess?.source !== source) this.#guess = { source, language: guessLanguage(source) };
    return this.#guess.language;
  }

  /** `null` while there is no program. */
  get language(): Language | Other | null {
    const { language } = this.#options;
    if (isBlank(this.source)) return null;
    return isLanguage(language) ? language : this.#guessed;
  }

  #chosenJudge(judges: JudgeDescription[]): JudgeDescription | undefined {
    return judges.find(({ id }) => id === this.#options.judge);
  }

  /** The judge that the last test guessed, if that was of the program on screen. */
  get #guessedJudge(): JudgeDescription | undefined {
    const { judge, trial } = this.job.value ?? {};
    return trial?.source === this.source && !trial.options.judge ? judge : undefined;
  }

  /** What a test would be built for, as far as is known before it. */
  target(judges: JudgeDescription[]): Target {
    const language = isLanguage(this.language) ? this.language : "c";
    const judge = this.#chosenJudge(judges) ?? this.#guessedJudge ?? judges[0];
    return targetOf(language, judge as JudgeDescription, this.#options.standard);
  }

  #isSetOtherwise({ trial, judge }: Result): boolean {
    const now = targetOf(trial.language, judge, this.#options.standard);
    return (
      trial.language !== this.language ||
      (this.#chosenJudge(trial.judges) ?? judge).id !== judge.id ||
      now.standard !== targetOf(trial.language, judge, trial.standard).standard
    );
  }

  /**
   * Starts `work` as the test, of the puzzle `text` if there is one. A second click lets the same
   * test go on: to stop it would also stop Clang.
   */
  start(work: Work<Result>, text?: string): void {
    const test = [this.source, this.language, this.#options.judge, this.#options.standard, text];
    if (this.job.state.is === "running" && same(test, this.#started)) return;
    this.#started = test;
    void this.job.start(work);
  }

  async trial(judges: JudgeDescription[], { signal }: Task): Promise<Trial> {
    const [puzzle, source, language] = [this.#puzzle, this.source, this.language];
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

  /** Hunts, or runs on the puzzle `text`. It marks the program's lines, and notes a hunt's verdict. */
  async test({ runner, editor, judges }: Tools, task: Task, text?: string): Promise<Result> {
    const [source, failure] = [this.source, this.#failure];
    editor.beginTest();
    const trial = { ...(await this.trial(judges, task)), text };
    if (failure?.source !== source) trial.options.first = failure?.input;
    const result = { ...(await runner.test(trial, task)), trial };
    task.signal.throwIfAborted();
    const { report } = result;
    if (source === this.source) editor.mark(problemsOf(this.#page, result));
    if (text !== undefined) return result;
    this.#openRecord.noteResult(source, verdictOf(result));
    if (report && !isPagesFailure(result))
      this.#failure = report.input === null ? null : { input: report.input, source };
    return result;
  }

  /** Why a result does not speak of the program as it is, if it does not. */
  staleness(result: Result): Words | null {
    const { report, trial } = result;
    if (trial.source !== this.source)
      return report?.input && trial.text === undefined ? words.STALE_FAILURE : words.STALE;
    return this.#isSetOtherwise(result) ? words.STALE_SETTINGS : null;
  }

  renderSettings(judges: JudgeDescription[]) {
    const { language, judge } = this.target(judges);
    // Statues is on two judges, and only a test tells which a program is for.
    const guessed = this.#guessedJudge ?? (this.#puzzle === "capture" ? judges[0] : undefined);
    return renderSettings(this.#page, this.#openRecord, {
      judges,
      guesses: { language: this.language && languageName(this.#guessed), judge: guessed?.name },
      cppJudge: language === "cpp" ? judge : undefined,
    });
  }

  /** How the page differs from a judge, for the program's language. */
  renderDifferences() {
    const [page, { language }] = [this.#page, this];
    if (!isLanguage(language)) return nothing;
    return html`
      <details>
        <summary>${page.say(words.DIFFERENCES)}</summary>
        <ul>${words.HOW_IT_DIFFERS[language].map((it) => html`<li>${page.say(it)}</li>`)}</ul>
      </details>`;
  }

  /** What stands between the program and a test: a server, a download, or its language. */
  renderNeeds({ runner, judges }: Tools, isWatched = false) {
    const [page, language, target] = [this.#page, this.language, this.target(judges)];
    if (!IS_SERVED) {
      return html`<p class="outcome">${page.say(words.NEEDS_SERVER)} <code>python3 -m http.server</code></p>`;
    }
    if (!language) return html`<p class="quiet">${page.say(words.STAYS_HERE)}</p>`;
    if (!isLanguage(language)) {
      return html`<p class="outcome">${page.say(words.OTHER_LANGUAGE, language.name)}
        <code>gridplay stress ${this.#puzzle} -- ${language.command}</code></p>`;
    }
    const stage = isWatched ? "running" : this.job.state.is;
    const inputs = [target.standard, stage, globalThis.gridplayOffline?.filesFetched];
    const bytes = this.#missing.ask(inputs, () => runner.missingBytes(target));
    if (!bytes || stage === "running") return nothing;
    const note = canKeepFiles() ? words.WILL_DOWNLOAD : words.WILL_DOWNLOAD_AGAIN;
    return html`<p class="quiet">${page.say(note, TOOL_NAMES[language], megabytes(bytes))}</p>`;
  }
}
