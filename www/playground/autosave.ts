/** Saves a workspace a moment after it changes, and before the page goes. */

import type { BoardState } from "../shared/link.js";
import { isExample } from "./examples.js";
import type { Draft } from "./storage.js";
import type { Workspace } from "./workspace.js";

const DELAY_MS = 300;

function isSame(a: BoardState, b: BoardState): boolean {
  const options = (state: BoardState) => JSON.stringify(state.options);
  return a.text === b.text && a.step === b.step && options(a) === options(b);
}

export class Autosave {
  readonly draft: Draft;
  readonly #workspace: Workspace;
  readonly #onFailure: () => void;
  /** What needs no saving: it is stored already, or it is in the address bar. */
  #kept: BoardState;
  /** Whether the address bar holds the text on screen. */
  #isLinked = false;
  #timer = 0;

  constructor(workspace: Workspace, draft: Draft, onFailure: () => void) {
    this.draft = draft;
    this.#workspace = workspace;
    this.#onFailure = onFailure;
    this.#kept = workspace.state;
    addEventListener("pagehide", () => {
      this.flush();
      draft.handOver(true);
    });
    addEventListener("pageshow", () => draft.handOver(false));
    document.addEventListener("visibilitychange", () => this.flush());
  }

  schedule(): void {
    this.#timer ||= window.setTimeout(() => this.flush(), DELAY_MS);
    if (this.#isLinked && this.#workspace.board.value !== this.#kept.text) {
      this.#isLinked = false;
      forgetLink();
    }
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const { state } = this.#workspace;
    if (this.#isLinked || isSame(state, this.#kept)) return;
    // Looking through another tab's work, or an old piece, is no reason to copy it.
    const isLooking = !this.draft.id && isSame({ ...state, step: this.#kept.step }, this.#kept);
    if (isLooking && !isExample(state.puzzle, state.text)) return;
    if (this.draft.save(state)) this.#kept = state;
    else this.#onFailure();
  }

  /** Shows another puzzle. The user's own work keeps its record, and the new one gets another. */
  open(state: BoardState, isLinked: boolean): void {
    this.flush();
    if (!isExample(state.puzzle, this.#kept.text)) this.draft.id = null;
    this.#workspace.open(state);
    this.#isLinked = isLinked;
    if (isLinked) this.#kept = this.#workspace.state;
    else forgetLink();
  }
}

/** Takes a link out of the address bar, so that a reload brings back the saved work. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}
