/** Puts a lesson on paper: a copy with the author's boards, whatever the reader has done to them. */

import { html, nothing, render } from "lit/html.js";
import { BOARDS } from "../markdown/links.js";
import { loadEngine } from "../page/engine.js";
import { codeExercisesIn } from "./code-exercises.js";
import { type Figure, figuresIn, questionOf, rowOf } from "./figures.js";
import { copyAsWritten, foldFootnotes } from "./folds.js";
import { needsEngineOnPaper, type PrintedBoard, printBoard } from "./printed-board.js";
import { printExercise } from "./printed-exercise.js";
import { byPlace, type Reader, sayHere } from "./reader.js";
import { spreadTabs } from "./tabs.js";
import * as words from "./words.js";

/**
 * The `lesson` has no answers, and its shut folds stay shut. With `answers`, each is under its question.
 * A `worksheet` has room to write, and the answers last, on a page of their own.
 */
export type Form = "lesson" | "answers" | "worksheet";

/** Something that the reader is to do, and the figure that asks it. */
interface Task {
  name: string;
  element: HTMLElement;
}

/** What a worksheet's last pages have under a name. */
interface Answer {
  name: string;
  answer: unknown;
}

export class Printer {
  readonly #reader: Reader;
  #paper: HTMLElement | null = null;

  /** The browser's own Print takes the lesson while it `isShown`. */
  constructor(reader: Reader, isShown = () => true) {
    this.#reader = reader;
    addEventListener("beforeprint", () => {
      if (!isShown()) return this.#clear();
      if (this.#paper) return;
      this.#lay("lesson").write();
      addEventListener("afterprint", () => this.#clear(), { once: true });
    });
  }

  /** Unlike the browser's own Print, this can wait for the engine's answers. */
  async print(form: Form): Promise<void> {
    if (this.#reader.figures.some(needsEngineOnPaper)) {
      // If it does not load, the boards say so, and are printed without what it would add.
      await loadEngine()
        .then(({ local }) => local.start())
        .catch(() => {});
    }
    const { paper, boards, write } = this.#lay(form);
    await Promise.all(
      [...boards].flatMap(([{ board }, printed]) => [
        board.ready,
        form !== "lesson" && printed.solve?.(),
      ]),
    );
    write();
    print();
    // A phone's dialog draws the page again after `afterprint`, so this copy waits for the reader.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => this.#paper === paper && this.#clear(), { once: true });
    }
  }

  #clear(): void {
    this.#paper?.remove();
    this.#paper = null;
  }

  #lay(form: Form) {
    this.#clear();
    const paper = Object.assign(document.createElement("div"), { className: "paper", inert: true });
    const article = paper.appendChild(copyAsWritten(this.#reader.article));
    for (const live of article.querySelectorAll(
      `${BOARDS}, figure > :is(.label, .edit, .work, .warning)`,
    ))
      live.remove();
    for (const live of article.querySelectorAll("figure.live")) live.classList.remove("live");
    for (const fold of article.querySelectorAll("details")) {
      if (form !== "lesson") fold.open = true;
      if (!fold.open) fold.querySelector(":scope > summary")?.append(sayHere(words.LEFT_FOLDED));
    }
    foldFootnotes(article);
    spreadTabs(article);
    this.#paper = document.body.appendChild(paper);
    const boards = new Map(
      figuresIn(article).map((figure) => [
        figure,
        { isNumbered: !!questionOf(figure), ...printBoard(figure) },
      ]),
    );
    const [programs] = codeExercisesIn(article);
    const asking = [...boards].flatMap(([figure, { isNumbered }]) => (isNumbered ? figure : []));
    const exercises = [...asking, ...programs].sort(byPlace).map(({ element }) => element);
    const nameOf = (element: HTMLElement) =>
      sayHere(words.EXERCISE, exercises.indexOf(element) + 1);
    const write = () => {
      for (const it of programs) printExercise(it, nameOf(it.element), form === "worksheet");
      const questions = writeBoards(boards, form, nameOf);
      if (form !== "worksheet") return;
      const tasks = programs.map(({ element }) => ({ element, name: nameOf(element) }));
      const answers = [
        ...questions,
        ...takeDetails(article, [...questions, ...tasks].sort(byPlace)),
      ];
      if (answers.length > 0) render(renderAnswers(answers), article);
    };
    return { paper, boards, write };
  }
}

/** Questions have the numbers that they have on screen. A compact figure with a hidden verdict has none there. */
function writeBoards(
  boards: Map<Figure, PrintedBoard & { isNumbered: boolean }>,
  form: Form,
  nameOf: (exercise: HTMLElement) => string,
): (Task & Answer)[] {
  const questions: (Task & Answer)[] = [];
  let figures = 0;
  for (const [figure, { text, answer, isNumbered }] of boards) {
    const name = isNumbered ? nameOf(figure.element) : answer && sayHere(words.FIGURE, ++figures);
    const below = {
      lesson: nothing,
      answers: html`<p class="name">${sayHere(words.ANSWER)}</p>${answer}`,
      worksheet: html`<div class="blank"></div>`,
    };
    render(
      name ? [html`<p class="name">${name}</p>`, text, below[form]] : text,
      rowOf(figure, "listing"),
    );
    if (name) questions.push({ name, element: figure.element, answer: answer ?? nothing });
  }
  return questions;
}

/**
 * What an author has folded away is an answer too. Its summary stays, as the question, and so do
 * any of the `tasks` that are in it. The answer has their names in their places.
 */
function takeDetails(article: HTMLElement, tasks: Task[]): Answer[] {
  let notes = 0;
  return [...article.querySelectorAll("details:not(details details)")].flatMap((details) => {
    const summary = details.querySelector(":scope > summary");
    const content = () => [...details.childNodes].filter((node) => node !== summary);
    const inside = tasks.filter(({ element }) => details.contains(element));
    const isTask = (node: Node) => inside.some(({ element }) => element === node);
    const isSpace = (node: Node) => node instanceof Text && !node.data.trim();
    if (content().every((node) => isTask(node) || isSpace(node))) return [];
    for (const { element, name } of inside)
      element.replaceWith(Object.assign(document.createElement("p"), { textContent: `(${name})` }));
    const answer = content();
    for (const node of answer) node.remove();
    details.append(...inside.map(({ element }) => element));
    const name = sayHere(words.NOTE, ++notes);
    summary?.append(` (${name})`);
    return { name, answer: [...answer, takeFootnotes(article, answer)] };
  });
}

/** The footnotes that `answer` mentions and the rest of `article` does not. */
function takeFootnotes(article: HTMLElement, answer: Node[]) {
  const links = answer.flatMap((it) =>
    it instanceof Element ? [...it.querySelectorAll("a[href^='#fn-']")] : [],
  );
  const notes = links.flatMap((link) => {
    const name = CSS.escape(link.getAttribute("href")?.slice(1) ?? "");
    if (article.querySelector(`a[href="#${name}"]`)) return [];
    return article.querySelector(`li[data-anchor="${name}"]`) ?? [];
  });
  return notes.length > 0 ? html`<ol>${[...new Set(notes)]}</ol>` : nothing;
}

function renderAnswers(answers: Answer[]) {
  return html`
    <section class="answers">
      <h2>${sayHere(words.ANSWERS)}</h2>
      ${answers.map(({ name, answer }) => html`<div class="listing"><p class="name">${name}</p>${answer}</div>`)}
    </section>`;
}
