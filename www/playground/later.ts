/** The way to `later.js`. To import a value from one of its files would put that file before the first board. */

import { html } from "lit";
import { loadGlobal } from "../shared/script.js";
import { RETRY } from "../shared/words.js";
import type { Parts } from "./later-script.js";
import type { Playground } from "./playground.js";
import * as words from "./words.js";

export class Later {
  /** What the script holds, once it has loaded. */
  parts: Parts | undefined;
  /** Waits for as many tries as that takes. */
  readonly arrival: Promise<Parts>;
  readonly #page: Playground;
  #arrive!: (parts: Parts) => void;
  #hasFailed = false;
  #wanted: ((parts: Parts) => void) | undefined;

  constructor(page: Playground) {
    this.#page = page;
    this.arrival = new Promise((arrive) => {
      this.#arrive = arrive;
    });
  }

  /** Settles when the script has loaded, or the user has been told that it did not. */
  async load(): Promise<void> {
    if (this.parts) return;
    const page = this.#page;
    this.#hasFailed = false;
    page.notices.withdraw(words.NO_LATER);
    page.refresh();
    this.parts = await loadGlobal("gridplayLater", "later.js");
    this.#hasFailed = !this.parts;
    if (this.parts) {
      const wanted = this.#wanted;
      this.#wanted = undefined;
      this.#arrive(this.parts);
      wanted?.(this.parts);
    } else {
      const action = { name: RETRY, run: () => this.load() };
      page.notices.show({ words: words.NO_LATER, kind: "problem", stays: true, action });
    }
    page.refresh();
  }

  /** Opens a dialog as soon as the script is there. Of several that wait, only the last opens. */
  open(open: (parts: Parts) => void): void {
    if (this.parts) {
      open(this.parts);
    } else {
      this.#wanted = open;
      void this.load();
    }
  }

  /** A panel of the script's, or else why it is not there. */
  render(render: (parts: Parts) => unknown): unknown {
    const page = this.#page;
    if (this.parts) return render(this.parts);
    if (!this.#hasFailed) return html`<p class="quiet">${page.say(words.LOADING)}</p>`;
    return html`<div class="status problem bad">
      <span>${page.say(words.NO_LATER)}</span>
      <button @click=${() => this.load()}>${page.say(RETRY)}</button>
    </div>`;
  }
}
