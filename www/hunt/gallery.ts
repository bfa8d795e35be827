/** The known mistakes, one at a time, each with the right and the wrong outcome side by side. */

import { html, nothing } from "lit";
import type { CounterExample, MistakeReport, MistakeSummary } from "../../build/hunt/core.js";
import { runEngine } from "../page/engine.js";
import { newJob, renderJob } from "../page/jobs.js";
import type { Page } from "../page/page.js";
import { EMBED } from "../page/words.js";
import type { Job } from "../shared/job.js";
import { renderBoard, renderOutput } from "./figures.js";
import * as words from "./words.js";

const HEADING = "bugs-mistake";

function goToHeading(): void {
  const heading = document.getElementById(HEADING);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export class Gallery {
  readonly #page: Page;
  readonly #job: Job<MistakeReport>;
  #chosen: string | null = null;
  /** Whether the next render is to take the user to the chosen mistake. */
  #isSought = false;

  constructor(page: Page) {
    this.#page = page;
    this.#job = newJob(page, words.SEARCHING);
  }

  #choose(id: string): void {
    this.#chosen = id;
    this.#page.refresh();
  }

  /** Chooses a mistake, and takes the user to it. */
  reveal(id: string): void {
    this.#choose(id);
    this.#isSought = true;
  }

  render(mistakes: MistakeSummary[]) {
    const page = this.#page;
    const { puzzle, lang } = page;
    const chosen = mistakes.find(({ id }) => id === this.#chosen) ?? mistakes[0];
    if (!chosen) return nothing;
    this.#job.ask([chosen.id, lang], ({ signal }) =>
      runEngine("find_counter_example", [puzzle, chosen.id, lang], { signal }),
    );
    if (this.#isSought) queueMicrotask(goToHeading);
    this.#isSought = false;
    const renderChoice = ({ id, name }: MistakeSummary) =>
      html`<button aria-pressed=${id === chosen.id} @click=${() => this.#choose(id)}>${name}</button>`;
    return html`
      <section class="gallery" aria-labelledby="bugs-gallery">
        <h3 id="bugs-gallery">${page.say(words.GALLERY)}</h3>
        <div class="mistakes" role="group" aria-labelledby="bugs-gallery">
          ${mistakes.map(renderChoice)}
        </div>
        <article>
          <h4 id=${HEADING} tabindex="-1">${chosen.name}</h4>
          <p>${chosen.explanation}</p>
          ${renderJob(page, this.#job, ({ note, example }) =>
            example
              ? this.#renderExample(chosen.id, example, note)
              : html`<p class="outcome">${note}</p>`,
          )}
        </article>
      </section>`;
  }

  #renderExample(mistake: string, example: CounterExample, note: string) {
    const page = this.#page;
    const { puzzle } = page;
    const { input, comparison, listings } = example;
    const { right, wrong, belief, partsAt, cells } = comparison;
    const state = { puzzle, text: input, step: partsAt, options: { mistake } };
    const open = () => {
      page.open(state);
      page.turnToBoard();
    };
    return html`
      <div class="comparison">
        <div class="right" role="group" aria-labelledby="bugs-right">
          <h5 id="bugs-right">${page.say(words.BY_THE_RULES)}</h5>
          ${renderOutput(page.say(words.RIGHT_OUTPUT), listings.expected)}
          <div class="beside">${renderBoard(puzzle, right, cells, false)}</div>
        </div>
        <div class="wrong" role="group" aria-labelledby="bugs-wrong">
          <h5 id="bugs-wrong">${page.say(words.WITH_THE_MISTAKE)}</h5>
          ${renderOutput(page.say(words.WRONG_OUTPUT), listings.actual)}
          <div class="beside">
            ${wrong ? renderBoard(puzzle, wrong, cells, true) : nothing}
            <p>${page.say(words.BELIEFS[belief], partsAt)}</p>
          </div>
        </div>
      </div>
      <div class="input">
        ${renderOutput(page.say(words.INPUT), listings.input)}
        <div class="beside">
          <p>${note}</p>
          <div class="row">
            <button @click=${() => page.copy(input)}>${page.say(words.COPY_EXAMPLE)}</button>
            <button @click=${open}>${page.say(words.OPEN_EXAMPLE)}</button>
            <button @click=${() => page.addToLesson(state)}>${page.say(page.addToLessonName)}</button>
            <button @click=${() => page.embed(state)}>${page.say(EMBED)}</button>
          </div>
        </div>
      </div>`;
  }
}
