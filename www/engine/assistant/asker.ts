/** All that one board has asked of the engine, so that it shows one progress bar and one Cancel. */

import { html, nothing } from "lit";
import type { BoardElement } from "../../elements/board-element.js";
import type { CaptureResult, StatuesResult } from "../../elements/types.js";
import type { Words } from "../../shared/lang.js";
import type { Query } from "./query.js";
import * as words from "./words.js";

export type Host = BoardElement<StatuesResult | CaptureResult>;

const works = new WeakMap<Host, Work>();

export class Work {
  readonly board: Host;
  readonly queries = new Set<Query<unknown>>();
  readonly views = new Set<{ requestUpdate(): void }>();

  private constructor(board: Host) {
    this.board = board;
  }

  static of(board: Host): Work {
    const work = works.get(board) ?? new Work(board);
    works.set(board, work);
    return work;
  }

  refresh(): void {
    for (const view of this.views) view.requestUpdate();
  }

  #inState(...states: Query<unknown>["state"][]): Query<unknown>[] {
    return [...this.queries].filter((query) => states.includes(query.state));
  }

  /** A line that shows `idle`, until `notice` or the state of the work takes its place. */
  renderLine(idle: unknown, notice: unknown = null) {
    const status = notice ?? this.#renderStatus();
    // It stays in the page, as a screen reader hears only of changes to what was there before.
    return html`<p class=${status ? "unseen" : "help"}>${idle}</p>${status}`;
  }

  /** Why work has stopped, or how it is getting on. */
  #renderStatus() {
    const { board } = this;
    const halted = this.#inState("failed", "cancelled");
    const running = this.#inState("running");
    const problem = halted.find((query) => query.state === "failed")?.problem;
    const busy = halted.length > 0 ? undefined : running.find((query) => query.isSlow);
    if (!busy && halted.length === 0) return null;

    const [name, click]: [Words, () => void] = busy
      ? [words.CANCEL, () => running.map((query) => query.cancel())]
      : [words.RETRY, () => halted.map((query) => query.forget())];
    const text = problem ?? board.say(busy?.activity ?? words.CANCELLED);
    // One button serves throughout, so that it keeps the keyboard's focus.
    return html`<div class="status ${problem ? "problem bad" : ""}">
      <span role=${busy ? nothing : "alert"}>${text}</span>
      ${busy ? html`<progress aria-label=${text} value=${busy.progress ?? nothing}></progress>` : nothing}
      <button @click=${() => {
        click();
        this.refresh();
      }}>${board.say(name)}</button>
    </div>`;
  }
}
