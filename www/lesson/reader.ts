/** Brings a lesson's HTML to life: its boards, the reader's progress, its links and its pictures. */

import { html, nothing, render } from "lit/html.js";
import { SOLVED } from "../library/exercise-ids.js";
import { bringIntoView, decoded, showPosition } from "../markdown/links.js";
import { langOf, type Say, say } from "../shared/lang.js";
import { dropAttempts, keepAttempt } from "./attempts.js";
import { CodeExercises, type Site } from "./code-exercises.js";
import { FIGURES, type Figure, figuresIn, MAX_BOARDS, questionOf, rowOf } from "./figures.js";
import { foldFootnotes, noteFolds } from "./folds.js";
import { HeldPictures } from "./pictures.js";
import { type Exercise, isSolved, migrateTick, setSolved } from "./solved.js";
import { followTabs, showTabs } from "./tabs.js";
import * as words from "./words.js";

export const sayHere: Say = (...args) => say(langOf(document.documentElement.lang), ...args);

/** As GitHub makes the name of a heading. */
const slugOf = (heading: string) =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/** Sorts things of a lesson from its top down. */
export const byPlace = (a: { element: Element }, b: { element: Element }) =>
  a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

export class Reader {
  figures: Figure[] = [];
  readonly article: HTMLElement;
  readonly pictures: HeldPictures;
  readonly codeExercises: CodeExercises;
  readonly #bar = Object.assign(document.createElement("div"), { className: "lesson-bar" });
  /**
   * The boards that have read their texts, and whether each stood solved when it last rendered. To
   * ask any other would hold up those on screen.
   */
  readonly #shown = new WeakMap<EventTarget, boolean>();
  /** The ticks that Start over has removed, while that can be undone. */
  #cleared: Exercise[] = [];
  /** Puts back the attempts that it has removed. */
  #restoreAttempts = () => {};
  #isStale = false;

  /** `article` must have a parent, in which the bar goes before it. Programs need the `site`. */
  constructor(article: HTMLElement, site: Site | null) {
    this.article = article;
    this.pictures = new HeldPictures(article);
    this.codeExercises = new CodeExercises(site, {
      say: sayHere,
      refresh: () => this.refresh(),
      title: () => article.querySelector("h1, h2, h3")?.textContent || sayHere(words.UNTITLED),
      numberOf: (record) =>
        this.#exercises.findIndex((it) => "record" in it && it.record === record) + 1,
      onPass: (exercise) => setSolved(exercise, true),
    });
    article.before(this.#bar);
    article.addEventListener("boardupdate", (event) => this.#onUpdate(event), { capture: true });
    followTabs(article);
    article.addEventListener("toggle", () => foldFootnotes(article), { capture: true });
    article.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("storage", ({ key }) => key?.startsWith(SOLVED) && this.refresh());
  }

  /** Takes in what the article holds now. */
  read(): void {
    showTabs(this.article);
    noteFolds(this.article);
    this.figures = figuresIn(this.article);
    for (const figure of this.figures) keepAttempt(figure);
    this.codeExercises.read(this.article);
    this.#cleared = this.#cleared.filter(({ element }) => element.isConnected);
    this.refresh();
  }

  /** The code exercises, and the boards that are known to ask something, in their order. */
  get #exercises(): Exercise[] {
    const questions = this.figures.filter((it) => this.#shown.has(it.board) && questionOf(it));
    return [...questions, ...this.codeExercises.all].sort(byPlace);
  }

  /** Goes to the exercise from which the reader went to Find my bug, if they have just come back. */
  resume(): void {
    const left = this.codeExercises.takeLeft();
    if (left) bringIntoView(left.element, "start");
  }

  /** Whether any board that has been drawn asks something. */
  get hasQuestions(): boolean {
    return this.figures.some((figure) => this.#shown.has(figure.board) && questionOf(figure));
  }

  /** Whether `figure` is known to ask nothing. */
  isPlain(figure: Figure): boolean {
    return this.#shown.has(figure.board) && !questionOf(figure);
  }

  ready(): Promise<unknown> {
    return Promise.all(this.figures.map(({ board }) => board.ready));
  }

  refresh(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      this.#render();
    });
  }

  /** Goes to a position on a board, to a board, or to a heading. */
  goTo(hash: string): void {
    const target = !showPosition(this.article, hash) && this.find(hash);
    if (target) bringIntoView(target, "start");
  }

  /** The board, the heading or the footnote that `hash` names. */
  find(hash: string): Element | undefined {
    const name = decoded(hash).slice(1);
    const headings = [...this.article.querySelectorAll("h1, h2, h3, h4, h5, h6")];
    return (
      this.figures.find(({ board }) => board.outline?.id === name)?.element ??
      headings.find(({ textContent }) => slugOf(textContent) === name) ??
      this.article.querySelector(`[data-anchor="${CSS.escape(name)}"]`) ??
      undefined
    );
  }

  /** The address is left alone: its fragment may be the lesson itself. */
  #onClick(event: Event): void {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href?.startsWith("#")) return;
    event.preventDefault();
    this.goTo(href);
  }

  /** A hidden verdict is done when the reader checks it. To be shown any other answer does not count. */
  #onUpdate({ target }: Event): void {
    const figure = this.figures.find(({ board }) => board === target);
    if (!figure) return;
    const { board } = figure;
    const question = questionOf(figure);
    const isDone = board.isSolved || (question === "verdict" && !board.hideVerdict);
    if (question && !this.#shown.has(board)) migrateTick(figure);
    if (question && isDone && !this.#shown.get(board)) setSolved(figure, true);
    this.#shown.set(board, isDone);
    this.refresh();
  }

  #render(): void {
    const figures = this.figures.filter(({ board }) => this.#shown.has(board));
    const exercises = this.#exercises;
    for (const figure of [...figures, ...this.codeExercises.all]) {
      const number = exercises.indexOf(figure) + 1;
      const solved = number > 0 && isSolved(figure);
      const label = sayHere(solved ? words.EXERCISE_SOLVED : words.EXERCISE, number);
      figure.element.classList.toggle("compact", "board" in figure && figure.board.isCompact);
      figure.element.classList.toggle("solved", solved);
      render(number > 0 ? label : nothing, rowOf(figure, "label"));
    }
    this.codeExercises.render();
    const isCut = this.article.querySelectorAll(FIGURES).length > MAX_BOARDS;
    const cut = html`<p class="held">${sayHere(words.TOO_MANY_BOARDS, MAX_BOARDS)}</p>`;
    render([this.#renderProgress(exercises), this.#renderHeld(), isCut ? cut : nothing], this.#bar);
  }

  /** What cannot be solved here keeps its number, but is not counted. */
  #renderProgress(numbered: Exercise[]) {
    const exercises = numbered.filter((it) => "board" in it || this.codeExercises.canBeSolved);
    if (exercises.length === 0) return nothing;
    const solved = exercises.filter(isSolved);
    const renderChip = (figure: Exercise) => {
      const number = numbered.indexOf(figure) + 1;
      const isDone = solved.includes(figure);
      const label = sayHere(isDone ? words.EXERCISE_SOLVED : words.EXERCISE, number);
      const visit = () => {
        bringIntoView(figure.element, "start");
        const target =
          "board" in figure
            ? figure.board
            : figure.element.querySelector<HTMLElement>(".cm-content");
        target?.focus({ preventScroll: true });
      };
      return html`<button class="chip ${isDone ? "solved" : ""}" aria-label=${label} title=${label}
        @click=${visit}>${isDone ? "✓" : number}</button>`;
    };
    const startOver = () => {
      for (const figure of solved) setSolved(figure, false);
      const figures = exercises.filter((it) => "board" in it);
      this.#restoreAttempts = dropAttempts(figures);
      for (const { board } of figures) {
        board.reset();
        // An exercise that is given its text again also starts from its first defence.
        if (board.standing) board.value = board.defaultValue;
      }
      this.#cleared = solved;
      this.refresh();
    };
    const undo = () => {
      for (const figure of this.#cleared.splice(0)) setSolved(figure, true);
      this.#restoreAttempts();
      this.refresh();
    };
    // One button serves both, so that it keeps the keyboard's focus. A double click counts once.
    const [name, run] =
      solved.length > 0 ? [words.START_OVER, startOver] : [words.UNDO_START_OVER, undo];
    const button = html`<button class="bare" @click=${({ detail }: MouseEvent) => detail > 1 || run()}>${sayHere(name)}</button>`;
    return html`
      <div class="progress" role="group" aria-label=${sayHere(words.EXERCISES)}>
        <span role="status">${sayHere(words.PROGRESS, solved.length, exercises.length)}</span>
        <span class="chips">${exercises.map(renderChip)}</span>
        ${solved.length + this.#cleared.length > 0 ? button : nothing}
      </div>`;
  }

  #renderHeld() {
    const hosts = this.pictures.release();
    if (hosts.length === 0) return nothing;
    const load = () => {
      this.pictures.allow(hosts);
      this.refresh();
    };
    return html`
      <p class="held">
        <span>${sayHere(words.PICTURES_HELD, hosts.join(", "))}</span>
        <button @click=${load}>${sayHere(words.LOAD_PICTURES)}</button>
      </p>`;
  }
}
