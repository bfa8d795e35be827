/** The wasm's copy of a board's text. Only what has changed is sent to it. */

import { Mirror } from "../../build/elements/core.js";
import { difference } from "./edits.js";

export class Mirrored {
  #mirror: Mirror | null = null;
  #text = "";

  /** The copy, made the same as `text`. */
  of(text: string): Mirror {
    if (this.#mirror && text === this.#text) return this.#mirror;
    const { from, to, insert } = difference(this.#text, text);
    this.#text = text;
    if (this.#mirror?.splice(from, to, insert)) return this.#mirror;
    this.free();
    this.#mirror = new Mirror(text);
    return this.#mirror;
  }

  free(): void {
    this.#mirror?.free();
    this.#mirror = null;
  }
}
