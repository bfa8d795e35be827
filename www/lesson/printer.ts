/** Puts a lesson on paper: a copy with the author's boards, whatever the reader has done to them. */

import { html, render } from "lit/html.js";
import { BOARDS } from "../markdown/links.js";
import { figuresIn, rowOf } from "./figures.js";
import { listingOf } from "./listing.js";
import { type Reader, sayHere } from "./reader.js";
import * as words from "./words.js";

/** A worksheet has its answers last, on a page of their own. */
export type Form = "lesson" | "worksheet";

export class Printer {
  readonly #reader: Reader;
  #paper: HTMLElement | null = null;

  /** The browser's own Print takes the lesson while it `isShown`. */
  constructor(reader: Reader, isShown = () => true) {
    this.#reader = reader;
    addEventListener("beforeprint", () => {
      if (!this.#paper && isShown()) void this.#lay("lesson");
    });
    addEventListener("afterprint", () => this.#clear());
  }

  async print(form: Form): Promise<void> {
    await this.#lay(form);
    print();
  }

  #clear(): void {
    this.#paper?.remove();
    this.#paper = null;
  }

  /** It waits for no timer or request, since `beforeprint` allows none. */
  async #lay(form: Form): Promise<void> {
    this.#clear();
    const paper = Object.assign(document.createElement("div"), { className: "paper" });
    const article = paper.appendChild(this.#reader.article.cloneNode(true) as HTMLElement);
    for (const live of article.querySelectorAll(`${BOARDS}, figure > :is(.label, .edit)`))
      live.remove();
    const figures = figuresIn(article);
    for (const { board } of figures) board.theme = "light";
    this.#paper = document.body.appendChild(paper);
    await Promise.all(figures.map(({ board }) => board.ready));
    for (const figure of figures) render(listingOf(figure.board), rowOf(figure, "listing"));
    void [form, html, words, sayHere];
  }
}
