/** Step, play and scrub for a trace, which may have thousands of steps. */

import { html } from "lit";
import type { Words } from "../../../shared/lang.js";
import type { Work } from "../work.js";
import * as words from "./words.js";

const PAUSE_MS = 600;
/** Faster than this, playing skips steps. */
const LEAST_PAUSE_MS = 60;
const SPEEDS = [1, 4, 10, 100, 1000];

export class Player {
  step = 0;
  isPlaying = false;
  /** Whether the trace has the board. It yields when the reader turns to the board's timeline. */
  isShown = true;
  readonly #work: Work;
  #speed = 1;
  #timer = 0;

  constructor(work: Work) {
    this.#work = work;
  }

  /** Keeps a timer running exactly while it is playing and `mayAdvance`. */
  tick(last: number, mayAdvance: boolean): void {
    if (!this.isPlaying || !mayAdvance) {
      this.stop();
      return;
    }
    const pause = Math.max(PAUSE_MS / this.#speed, LEAST_PAUSE_MS);
    const step = Math.min(this.step + Math.round((pause * this.#speed) / PAUSE_MS), last);
    this.#timer ||= window.setTimeout(() => this.#go(step, step < last), pause);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  seek(step: number): void {
    this.#go(step, false);
  }

  #go(step: number, isPlaying: boolean): void {
    this.stop();
    this.step = step;
    this.isPlaying = isPlaying;
    this.isShown = true;
    this.#work.refresh();
  }

  render(last: number) {
    const { board } = this.#work;
    const { step, isPlaying } = this;
    const button = (name: Words, icon: string, idle: boolean, click: () => void) =>
      html`<button class=icon aria-label=${board.say(name)} title=${board.say(name)} aria-disabled=${idle}
        @click=${() => idle || click()}><svg viewBox="0 0 20 20"><path d=${icon} /></svg></button>`;
    const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);
    const [name, icon] = isPlaying
      ? [words.PAUSE, "M6 4v12h1V4zM13 4v12h1V4z"]
      : [words.PLAY, "M6 4v12l10-6z"];
    const toggle = () => this.#go(step === last ? 0 : step, !isPlaying);

    return html`<div class=player>
      ${button(words.BACK, "M13 5l-6 5 6 5-6-5z", step === 0, () => this.seek(step - 1))}
      ${button(name, icon, last === 0, toggle)}
      ${button(words.FORWARD, "M7 5l6 5-6 5 6-5z", step === last, () => this.seek(step + 1))}
      <input type=range max=${last} .value=${`${step}`} aria-label=${board.say(words.STEP)}
        @input=${(event: Event) => this.seek(numberIn(event))}>
      <select aria-label=${board.say(words.SPEED)} @change=${(event: Event) => {
        this.#speed = numberIn(event);
      }}>${SPEEDS.map(
        (speed) =>
          html`<option value=${speed} .selected=${speed === this.#speed}>${speed}×</option>`,
      )}</select>
    </div>`;
  }
}
