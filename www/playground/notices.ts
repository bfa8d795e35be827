/** Short messages at the foot of the window. */

import { html, nothing } from "lit";
import type { Page } from "./page.js";
import * as words from "./words.js";

const SHOWN_MS = 2500;

interface Notice {
  text: string;
  kind: "done" | "problem";
  /** Something for the user to copy by hand. */
  toCopy?: string;
}

export class Notices {
  #list: Notice[] = [];
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  add(notice: Notice): void {
    this.#list = [...this.#list.filter(({ text }) => text !== notice.text), notice];
    if (notice.kind === "done") setTimeout(() => this.#remove(notice), SHOWN_MS);
    this.#page.refresh();
  }

  #remove(notice: Notice): void {
    this.#list = this.#list.filter((other) => other !== notice);
    this.#page.refresh();
  }

  render() {
    const renderNotice = (notice: Notice) => html`
      <div class="notice ${notice.kind}">
        <p>${notice.text}</p>
        ${
          notice.toCopy === undefined
            ? nothing
            : html`<textarea readonly aria-label=${notice.text} .value=${notice.toCopy}></textarea>`
        }
        ${
          notice.kind === "done"
            ? nothing
            : html`<button @click=${() => this.#remove(notice)}>${this.#page.say(words.DISMISS)}</button>`
        }
      </div>`;
    return html`<div class="notices" role="alert">${this.#list.map(renderNotice)}</div>`;
  }
}
