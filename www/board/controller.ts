/** The state of a board element: its text, its step, and what the core derives from them. */

import type { Handle } from "../../build/elements/core.js";
import { type Lang, say, type Words } from "../shared/lang.js";
import { bounded } from "../shared/wasm.js";
import { ReactiveElement, reflect } from "./reactive.js";
import { coreStarted, Session, startCore } from "./session.js";
import { textIn } from "./source.js";
import { langAround } from "./surroundings.js";
import type { BoardChange, Mode, TextEdit } from "./types.js";

export abstract class PuzzleElement<Result> extends ReactiveElement {
  static override observedAttributes = ["value", "step", "lang"];

  declare mode: Mode;
  protected readonly session = new Session();
  /** The reader's text, once they have changed the author's. */
  protected edited: string | null = null;
  #given: string | null = null;
  #content: string | null = null;
  #lastGood = "";
  #step = 0;
  readonly #children = new MutationObserver(() => {
    const before = this.#content;
    this.#content = null;
    if (this.#given !== null || this.authored === before) return;
    this.edited = null;
    this.requestUpdate();
  });

  /** What opening a text depends on, besides the text and the language. */
  protected abstract get variant(): boolean;
  protected abstract open(text: string, variant: boolean, lang: Lang): Handle;
  /** The step is about to change; `skip` is the share of the way that is already covered. */
  protected abstract travel(from: number, to: number, skip: number): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#content = null;
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    void startCore().then(() => this.requestUpdate());
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    if (name === "value") this.value = text;
    if (name === "step") this.step = Number(text);
  }

  disconnectedCallback(): void {
    this.#children.disconnect();
    this.session.close();
  }

  get value(): string {
    return this.edited ?? this.authored;
  }

  set value(text: string | null) {
    this.#given = text === null || text === undefined ? null : `${text}`;
    this.edited = null;
    this.requestUpdate();
  }

  /** The text before the reader changed it. */
  protected get authored(): string {
    if (!this.isConnected) this.#content = null;
    if (this.#given !== null) return this.#given;
    this.#content ??= textIn(this);
    return this.#content;
  }

  get step(): number {
    return Math.min(this.#step, this.overview?.lastStep ?? this.#step);
  }

  set step(step: number) {
    this.#show(Math.max(0, Math.trunc(Number(step)) || 0), 0);
  }

  #show(step: number, skip: number): void {
    if (step === this.#step) return;
    const last = this.overview?.lastStep ?? 0;
    this.travel(Math.min(this.#step, last), Math.min(step, last), skip);
    this.#step = step;
    this.requestUpdate();
  }

  protected willUpdate(): void {
    // A step that was clamped must not spring forward when the text grows.
    if (this.result) this.#step = this.step;
  }

  get language(): Lang {
    return langAround(this);
  }

  say(words: Words, ...values: (string | number)[]): string {
    return say(this.language, words, ...values);
  }

  /** The session, brought up to date with the text. */
  protected get current(): Session {
    if (coreStarted && this.isConnected) {
      const { value, variant, language } = this;
      this.session.load([value, variant, language], () =>
        this.open(bounded(value), variant, language),
      );
      if (!this.session.error) this.#lastGood = value;
    }
    return this.session;
  }

  get result(): Result | null {
    const { error, handle } = this.current;
    return error || !handle ? null : (handle.result() as Result);
  }

  get error() {
    return this.current.error;
  }

  get overview() {
    return this.current.overview;
  }

  stepAt(offset: number): number {
    return this.current.handle?.stepAt(offset) ?? 0;
  }

  /** Whether the text must be mended by hand. With none at all, tools act on the last good one. */
  protected get isStuck(): boolean {
    return !!this.error && /\S/.test(this.value);
  }

  /** Asks the core what `action` does to the text, and does it. See `Handle.edit`. */
  protected act(
    action: string,
    [a = 0, b = 0, c = 0, d = 0]: number[] = [],
    { step = this.step, continues = false, skip = 0 } = {},
  ): boolean {
    const change = this.isStuck ? null : this.session.handle?.edit(step, action, a, b, c, d);
    if (!change) return false;
    const isRestored = !!this.error;
    if (isRestored) this.retype(this.#lastGood);
    this.rewrite(change.edits, continues || isRestored, () => this.#show(change.step, skip));
    return change.edits.length > 0 || action === "move";
  }

  /** Makes `edits` for the reader, then calls `after`, and then tells the page. */
  protected rewrite(edits: TextEdit[], continues = false, after?: () => void): void {
    const text = this.value;
    const from = edits[0]?.from ?? 0;
    let [to, insert] = [from, ""];
    for (const edit of edits)
      [to, insert] = [edit.to, insert + text.slice(to, edit.from) + edit.insert];
    const value = text.slice(0, from) + insert + text.slice(to);
    if (edits.length > 0) this.edited = value;
    after?.();
    this.requestUpdate();
    if (edits.length === 0) return;
    const detail: BoardChange = { from, to, insert, edits, value, continues };
    this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true, composed: true }));
  }

  /** Changes the text to `text` for the reader, as one edit that spans only the difference. */
  protected retype(text: string): void {
    const old = this.value;
    const shorter = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.rewrite([{ from, to: old.length - kept, insert: text.slice(from, text.length - kept) }]);
  }
}

reflect(PuzzleElement, { mode: "view" });
