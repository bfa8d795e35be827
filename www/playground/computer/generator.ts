/** Makes puzzles from a seed that is shown and can be typed. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { CANCEL } from "../../engine/plugin/words.js";
import type { RunOptions } from "../../engine/worker/protocol.js";
import type { BoardState } from "../../shared/link.js";
import type { Page } from "../page.js";
import { revealBoard } from "./controls.js";
import * as words from "./words.js";

const MAX_SEED = 2 ** 32 - 1;

type Make = (seed: number, options: RunOptions) => Promise<BoardState>;

/** Short enough to read out to a class. */
function randomSeed(): string {
  return `${Math.floor(Math.random() * 100_000)}`;
}

export class Generator {
  #seed = randomSeed();
  #job: { control: AbortController; done: number } | null = null;

  async #generate(page: Page, make: Make): Promise<void> {
    const typed = this.#seed.normalize("NFKC").trim();
    if (!/^\d+$/.test(typed) || Number(typed) > MAX_SEED) {
      page.notify(page.say(words.BAD_SEED, MAX_SEED), "problem");
      return;
    }
    this.#job?.control.abort();
    const control = new AbortController();
    const job = { control, done: 0 };
    const onProgress = (done: number) => {
      job.done = done;
      page.refresh();
    };
    this.#job = job;
    page.refresh();
    try {
      page.open(await make(Number(typed), { signal: control.signal, onProgress }));
      revealBoard(page);
    } catch (error) {
      if (!control.signal.aborted) page.notify((error as Error).message, "problem");
    }
    if (this.#job === job) this.#job = null;
    page.refresh();
  }

  /** `choice` is the control for the kind of puzzle. */
  render(page: Page, choice: unknown, make: Make) {
    const job = this.#job;
    const submit = (event: Event) => {
      event.preventDefault();
      void this.#generate(page, make);
    };
    const shuffle = () => {
      this.#seed = randomSeed();
      void this.#generate(page, make);
    };
    const type = (event: Event) => {
      this.#seed = (event.target as HTMLInputElement).value;
    };
    return html`
      <form @submit=${submit}>
        <div class="row">
          ${choice}
          <label>${page.say(words.SEED)}
            <input class="seed" inputmode="numeric" autocomplete="off" .value=${live(this.#seed)} @input=${type} />
          </label>
        </div>
        <div class="row">
          <button type="button" class="primary" @click=${shuffle}>${page.say(words.NEW_PUZZLE)}</button>
          <button>${page.say(words.USE_SEED)}</button>
          ${
            job
              ? html`<progress aria-label=${page.say(words.GENERATING)} value=${job.done || nothing}></progress>
                <button type="button" @click=${() => job.control.abort()}>${page.say(CANCEL)}</button>`
              : nothing
          }
        </div>
      </form>`;
  }
}
