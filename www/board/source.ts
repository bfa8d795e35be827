/** A board's text: the author's, and what the reader has made of it. */

import { type Tally, tally } from "../../build/elements/core.js";
import { applyEdits, difference } from "./edits.js";
import { MoveCount } from "./move-count.js";
import type { Session } from "./session.js";

export class Source {
  /** The reader's text, once they have changed the author's. */
  edited: string | null = null;
  /** The text that the page assigned, in place of the content. */
  given: string | null = null;
  readonly #content: () => string;
  readonly #session: Session;
  readonly #count = new MoveCount();
  #lastTyped: string | null = null;

  constructor(content: () => string, session: Session) {
    this.#content = content;
    this.#session = session;
  }

  get authored(): string {
    return this.given ?? this.#content();
  }

  get text(): string {
    return this.edited ?? this.authored;
  }

  tally(text: string): Tally | null {
    return this.#session.call(() => tally(text)) ?? null;
  }

  /** `typed` with a game's `K` kept in step, and the place that the `caret` has in it then. */
  withCount(typed: string, caret: number, isComposing: boolean): [text: string, caret: number] {
    const { text } = this;
    if (text !== this.#lastTyped) this.#count.follow(() => this.tally(text), null, false);
    const at = text === typed ? caret : difference(text, typed).from;
    const edit = this.#count.follow(() => this.tally(typed), at, isComposing);
    this.#lastTyped = edit ? applyEdits(typed, [edit]).value : typed;
    if (edit) this.#count.follow(() => null, null, false);
    return [this.#lastTyped, caret + this.#lastTyped.length - typed.length];
  }
}
