/** The code exercises of a lesson. Each is a block of code until it comes into view, and then gets its editor. */

import { html, nothing, render } from "lit/html.js";
import { VISITED } from "../library/exercise-ids.js";
import type { Library } from "../library/library.js";
import { Job } from "../shared/job.js";
import { renderStatus } from "../shared/job-status.js";
import { langOf, type Say, WordedError } from "../shared/lang.js";
import { loadGlobal } from "../shared/script.js";
import { session } from "../shared/storage.js";
import { rowOf } from "./figures.js";
import { type Assignment, type Refusal, readAssignment, recordsOf } from "./solve-comment.js";
import * as words from "./words.js";

/** Each has an editor, and reads its record after every save. */
const MAX_EXERCISES = 50;

/** How near to the view an exercise gets its editor: on a page that scrolls, and in a pane that does. */
const NEAR = { rootMargin: "1000px 0px", scrollMargin: "1000px 0px" };

export interface CodeExercise extends Assignment {
  element: HTMLElement;
  /** The id of the reader's saved program. */
  record: string;
}

/** A block that has the comment, but is no exercise. `line` is the comment's, in the Markdown. */
export interface FaultyExercise extends Refusal {
  element: HTMLElement;
  line: number;
}

/** What a lesson needs of the site to run programs. An offline file has none. */
export interface Site {
  /** The page's saved work, if it has opened that already. */
  library?: Library;
  /** Shows a saved program in Find my bug, from which Back returns. */
  findBug(record: string): void;
}

/** An exercise's editor, its buttons and its report. */
export interface Widget {
  readonly element: HTMLElement;
  /** Whether the editor is there, so that the block of code is not needed. */
  readonly isReady: boolean;
  render(): void;
  /** Saves the program, and stops its test. */
  close(): void;
}

/** What a widget needs of the lesson. */
export interface WidgetHost extends Site {
  say: Say;
  refresh(): void;
  title(): string;
  /** The number of the exercise with this record, among all of the lesson's. */
  numberOf(record: string): number;
  onPass(exercise: CodeExercise): void;
}

declare global {
  /** Set by `exercise.js`. */
  var gridplayExercise: ((exercise: CodeExercise, host: WidgetHost) => Widget) | undefined;
}

export function codeExercisesIn(root: ParentNode): [CodeExercise[], FaultyExercise[]] {
  const blocks = [...root.querySelectorAll<HTMLElement>("figure[data-solve]")].map((element) => {
    const code = element.querySelector("pre")?.textContent ?? "";
    const line = Number(element.dataset.line) + 1;
    return { element, line, ...readAssignment(element.dataset.solve ?? "", code) };
  });
  const exercises = blocks.filter((it) => "puzzle" in it).slice(0, MAX_EXERCISES);
  const records = recordsOf(exercises);
  return [
    exercises.map((it, index) => ({ ...it, record: records[index] ?? "" })),
    blocks.filter((it) => "reason" in it),
  ];
}

/** The command that tests a program saved from the exercise. */
function commandFor({ puzzle, language }: Assignment): string {
  return `gridplay stress ${puzzle} -- ${language === "python" ? "python3 main.py" : "./main"}`;
}

export class CodeExercises {
  all: CodeExercise[] = [];
  faulty: FaultyExercise[] = [];
  readonly #lesson: Omit<WidgetHost, keyof Site>;
  readonly #host: WidgetHost | null;
  readonly #script: Job<NonNullable<typeof gridplayExercise>>;
  /** By record, so that a widget outlives a redrawing of its block. */
  readonly #widgets = new Map<string, Widget>();
  readonly #seen = new WeakSet<Element>();
  readonly #observer = new IntersectionObserver((entries) => this.#onScroll(entries), NEAR);

  constructor(site: Site | null, lesson: Omit<WidgetHost, keyof Site>) {
    this.#lesson = lesson;
    this.#host = site && { ...lesson, ...site };
    this.#script = new Job(words.LOADING_EXERCISE, lesson.refresh);
  }

  /** Whether a program can pass here. A compiler needs the site, on a web server. */
  get canBeSolved(): boolean {
    return !!this.#host && location.protocol !== "file:";
  }

  /** Takes in what the lesson holds now. */
  read(article: HTMLElement): void {
    [this.all, this.faulty] = codeExercisesIn(article);
    for (const [record, widget] of this.#widgets) {
      if (this.all.some((it) => it.record === record)) continue;
      widget.close();
      this.#widgets.delete(record);
    }
    this.#observer.disconnect();
    for (const { element } of this.all) this.#observer.observe(element);
  }

  #onScroll(entries: IntersectionObserverEntry[]): void {
    const seen = entries.filter((it) => it.isIntersecting && !this.#seen.has(it.target));
    for (const { target } of seen) this.#seen.add(target);
    if (seen.length > 0) this.#lesson.refresh();
  }

  /** The exercise from which the reader went to Find my bug, if they have just come back. */
  takeLeft(): CodeExercise | undefined {
    const exercise = this.all.find(({ record }) => record === session.get(VISITED));
    if (exercise) session.set(VISITED, null);
    return exercise;
  }

  #widgetOf(exercise: CodeExercise, host: WidgetHost): Widget | undefined {
    const { record, element } = exercise;
    if (this.#widgets.has(record) || !this.#seen.has(element)) return this.#widgets.get(record);
    const create = this.#script.ask([], async () => {
      const create = await loadGlobal("gridplayExercise", "exercise.js");
      const lang = langOf(document.documentElement.lang);
      if (!create) throw new WordedError("no-exercise", words.NO_EXERCISE, lang);
      return create;
    });
    if (create) this.#widgets.set(record, create(exercise, host));
    return this.#widgets.get(record);
  }

  #renderOffline(exercise: CodeExercise) {
    const { say } = this.#lesson;
    // The link to the editor opens Write, which shows the answers.
    const link = document.querySelector<HTMLAnchorElement>(".lesson-actions > a")?.href;
    return html`
      <p class="needs">${say(words.NEEDS_SITE)} <code>${commandFor(exercise)}</code>
        ${link ? html`<a href=${link.replace("?view=write", "")}>${say(words.OPEN_ONLINE)}</a>` : nothing}</p>`;
  }

  render(): void {
    const [{ say }, host] = [this.#lesson, this.#host];
    for (const exercise of this.all) {
      const widget = host ? this.#widgetOf(exercise, host) : undefined;
      const status = host ? renderStatus(say, this.#script) : this.#renderOffline(exercise);
      widget?.render();
      exercise.element.classList.toggle("live", !!widget?.isReady);
      render(say(words.WRITE_PROGRAM[exercise.puzzle]), rowOf(exercise, "task"));
      render(widget?.element ?? status, rowOf(exercise, "work"));
    }
    for (const it of this.faulty) {
      render(say(words.ON_LINE, it.line, say(it.reason, it.name)), rowOf(it, "warning"));
    }
  }
}
