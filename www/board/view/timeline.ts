/** Play, pause, step, scrub and speed. */

import { html } from "lit/html.js";
import type { Words } from "../shared/lang.js";
import type { Overview } from "./types.js";
import * as words from "./words.js";

const PAUSE_MS = 800;
const SPEEDS = [0.5, 1, 2, 4, 16];

interface Timed {
  step: number;
  speed: number;
  readonly visible: boolean;
  readonly overview: Overview | null;
  say(words: Words): string;
  requestUpdate(): void;
}

export class Timeline {
  playing = false;
  readonly #board: Timed;
  #timer = 0;

  constructor(board: Timed) {
    this.#board = board;
  }

  /** Keeps a timer running exactly while the board is playing in view. */
  tick(): void {
    const board = this.#board;
    if (!this.playing || !board.visible) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      return;
    }
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      board.step++;
      this.playing = board.step < (board.overview?.lastStep ?? 0);
      board.requestUpdate();
    }, PAUSE_MS / board.speed);
  }

  /** Stops, and shows `step`. */
  seek(step: number): void {
    this.playing = false;
    this.#board.step = step;
    this.#board.requestUpdate();
  }

  toggle(): void {
    const board = this.#board;
    this.playing = !this.playing;
    if (this.playing) board.step = board.step === board.overview?.lastStep ? 0 : board.step + 1;
    board.requestUpdate();
  }

  /** While the verdict `isHidden`, so are the length and the milestones, which would tell it. */
  render({ lastStep, milestones }: Overview, isHidden: boolean) {
    const board = this.#board;
    const { step } = board;
    // A button that is disabled outright would drop the keyboard's focus.
    const button = (name: Words, icon: string, idle: boolean, click: () => void) =>
      html`<button class=icon aria-label=${board.say(name)} title=${board.say(name)}
        aria-disabled=${idle} @click=${click}><svg viewBox="0 0 20 20"><path d=${icon}/></svg></button>`;
    const seek = (name: Words, icon: string, to: number, idle: boolean) =>
      button(name, icon, idle, () => this.seek(to));
    const [name, icon] = this.playing
      ? [words.PAUSE, "M6 4v12h1V4zM13 4v12h1V4z"]
      : [words.PLAY, "M6 4v12l10-6z"];
    const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);
    const renderMilestone = ({ step, tone, last }: Overview["milestones"][number]) => html`
      <i class="${tone} ${last ? "last" : ""}" .style=${`left:${(100 * step) / (lastStep || 1)}%`}></i>`;
    const renderSpeed = (speed: number) =>
      html`<option value=${speed} .selected=${speed === board.speed}>${speed}×</option>`;

    return html`
      <div class=timeline part=timeline>
        <div class=track>
          <input type=range max=${lastStep} .value=${`${step}`} aria-label=${board.say(words.STEP)}
            @input=${(event: Event) => this.seek(numberIn(event))}>
          <div class=milestones>${isHidden ? "" : milestones.map(renderMilestone)}</div>
        </div>
        <span class=count>${step} / ${isHidden ? "?" : lastStep}</span>
        ${seek(words.FIRST, "M5 5v10M15 5l-6 5 6 5-6-5z", 0, step === 0)}
        ${seek(words.BACK, "M13 5l-6 5 6 5-6-5z", step - 1, step === 0)}
        ${button(name, icon, lastStep === 0, () => this.toggle())}
        ${seek(words.FORWARD, "M7 5l6 5-6 5 6-5z", step + 1, step === lastStep)}
        ${seek(words.LAST, "M15 5v10M5 5l6 5-6 5 6-5z", lastStep, step === lastStep)}
        <select aria-label=${board.say(words.SPEED)}
          @change=${(event: Event) => Object.assign(board, { speed: numberIn(event) })}>
          ${SPEEDS.map(renderSpeed)}
        </select>
      </div>`;
  }
}
