/** A short message for the user. There is one at a time: the newest. */

import "./notices.page.css";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../shared/lang.js";
import type { Page } from "./page.js";
import * as words from "./words.js";

const SHOWN_MS = 2500;
const OFFERED_MS = 10_000;

export interface Notice {
  /** A string has been worded elsewhere, and cannot follow the language. */
  words: Words | string;
  values?: (string | number)[];
  /** A problem stays until the text changes. Any notice that `stays` does so until it is dismissed. */
  kind?: "done" | "problem";
  stays?: boolean;
  action?: { name: Words; run(): unknown };
  /** Something for the user to copy by hand. */
  toCopy?: string;
  /** A menu beside it: what it says until something is chosen, and each value's label. */
  menu?: { name: Words; items: Record<string, Words>; choose(value: string): unknown };
  /** What to show when it is dismissed. */
  next?: Notice;
  onDismiss?(): void;
}

export class Notices {
  #shown: Notice | null = null;
  /** The text on screen, as far as is known. */
  #text: string | undefined;
  #timer = 0;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  get isEmpty(): boolean {
    return !this.#shown;
  }

  /** Whether the notice may need more than two or three lines. */
  get isLong(): boolean {
    const { stays, menu, toCopy } = this.#shown ?? {};
    return !!(stays || menu) || toCopy !== undefined;
  }

  show(notice: Notice | null): void {
    this.#shown = notice;
    this.#hold(false);
    this.#page.refresh();
  }

  /** Takes a problem down once the user has gone on to another `text`. */
  follow(text: string): void {
    const hasMovedOn = this.#text !== undefined && this.#text !== text;
    this.#text = text;
    if (hasMovedOn && this.#shown?.kind === "problem" && !this.#shown.stays) this.show(null);
  }

  /** Takes the notice down if it says one of these. */
  withdraw(...outdated: Words[]): void {
    if (outdated.some((it) => it === this.#shown?.words)) this.show(null);
  }

  /** A notice waits for a reader who is about to press its button. */
  #hold(isHeld: boolean): void {
    clearTimeout(this.#timer);
    const notice = this.#shown;
    if (isHeld || !notice || notice.stays || notice.kind === "problem") return;
    this.#timer = window.setTimeout(() => this.show(null), notice.action ? OFFERED_MS : SHOWN_MS);
  }

  #renderMenu({ menu, next }: Notice) {
    if (!menu) return nothing;
    const [page, items] = [this.#page, Object.entries(menu.items)];
    const choose = ({ target }: Event) => {
      this.show(next ?? null);
      menu.choose((target as HTMLSelectElement).value);
    };
    return html`
      <select aria-label=${page.say(menu.name)} .value=${live("")} @change=${choose}>
        <option value="" hidden>${page.say(menu.name)}</option>
        ${items.map(([value, label]) => html`<option value=${value}>${page.say(label)}</option>`)}
      </select>`;
  }

  #renderNotice(notice: Notice) {
    const { words: wording, values = [], kind = "done", action, toCopy, next } = notice;
    const page = this.#page;
    const text = typeof wording === "string" ? wording : page.say(wording, ...values);
    const act = () => {
      this.show(null);
      action?.run();
    };
    const dismiss = () => {
      this.show(next ?? null);
      notice.onDismiss?.();
    };
    const [hold, release] = [() => this.#hold(true), () => this.#hold(false)];
    return html`
      <div class="notice ${kind}" @focusin=${hold} @focusout=${release}>
        <p>${text}</p>
        ${
          toCopy === undefined
            ? nothing
            : html`<textarea readonly aria-label=${text} .value=${toCopy}></textarea>`
        }
        ${this.#renderMenu(notice)}
        ${action ? html`<button @click=${act}>${page.say(action.name)}</button>` : nothing}
        <button class="bare dismiss" aria-label=${page.say(words.DISMISS)}
          @click=${dismiss}>×</button>
      </div>`;
  }

  render() {
    const notice = this.#shown && this.#renderNotice(this.#shown);
    return html`<div class="notices" role="alert">${notice}</div>`;
  }
}
