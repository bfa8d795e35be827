/** Makes puzzles from a seed that is shown and can be typed. */

import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { RunOptions } from "../../engine/worker/protocol.js";
import type { Job } from "../../shared/job.js";
import type { BoardState } from "../../shared/link.js";
import { newJob, renderJob } from "../jobs.js";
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
  #job: Job<void> | undefined;

  #generate(page: Page, make: Make): void {
    const typed = this.#seed.normalize("NFKC").trim();
    if (!/^\d+$/.test(typed) || Number(typed) > MAX_SEED) {
      page.notify(page.say(words.BAD_SEED, MAX_SEED), "problem");
      return;
    }
    this.#job ??= newJob(page, words.GENERATING);
    void this.#job.start(async ({ signal, report }) => {
      page.open(await make(Number(typed), { signal, onProgress: report }));
      revealBoard(page);
    });
  }

  /** `choice` is the control for the kind of puzzle. */
  render(page: Page, choice: unknown, make: Make) {
    const submit = (event: Event) => {
      event.preventDefault();
      this.#generate(page, make);
    };
    const shuffle = () => {
      this.#seed = randomSeed();
      this.#generate(page, make);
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
        </div>
        ${this.#job && renderJob(page, this.#job)}
      </form>`;
  }
}
