/** The defaults that a text's `//: options` give to a board's attributes. */

import { optionsIn } from "../../build/elements/core.js";
import { core } from "./core.js";
import type { Session } from "./session.js";

export class Defaults {
  readonly #authored: () => string;
  readonly #session: Session;
  #text: string | null = null;
  #options = new Map<string, string>();
  /** Those that have been switched off since the text came. */
  readonly #dismissed = new Set<string>();

  constructor(authored: () => string, session: Session) {
    this.#authored = authored;
    this.#session = session;
  }

  /** The options of the author's text. What a reader makes of the text does not change them. */
  get all(): Map<string, string> {
    const text = core.state === "started" ? this.#authored() : null;
    if (text !== this.#text) {
      if (this.#text) this.#dismissed.clear();
      this.#text = text;
      this.#options = new Map();
      // Most texts have none, and a long one need not be read twice.
      if (text?.match(/options/i)) this.#session.scan(text, (it) => optionsIn(it, this.#options));
    }
    return this.#options;
  }

  get(name: string): string | null {
    const value = this.all.get(name);
    return value === undefined || this.#dismissed.has(name) ? null : value;
  }

  dismiss(name: string): void {
    // A new text is taken in first, or it would undo this.
    void this.all;
    this.#dismissed.add(name);
  }
}
