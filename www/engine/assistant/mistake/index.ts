/** Adds a board's mistake, if it has one, to whatever else the engine does for that board. */

import { html, nothing } from "lit";
import type { Assistant, Control } from "../../../board/control.js";
import type { Mark } from "../../../board/types.js";
import { CounterExample } from "./builder.js";
import { Contrast } from "./contrast.js";
import { renderContrast, renderStanding, renderTask } from "./view.js";

export class MistakeAssistant implements Assistant {
  readonly #board: Control;
  readonly #contrast: Contrast;
  readonly #counterExample: CounterExample;
  readonly #forPuzzle: () => Assistant;
  /** The puzzle's own assistant, while the board has work for it. */
  #inner: Assistant | null = null;
  /** The author's text, once the board has been taken to the step that it opens at. */
  #opened: string | null = null;

  constructor(board: Control, forPuzzle: () => Assistant) {
    this.#board = board;
    this.#forPuzzle = forPuzzle;
    this.#contrast = new Contrast(board);
    this.#counterExample = new CounterExample(board, this.#contrast);
  }

  get lastStep() {
    return this.#contrast.isReady ? (this.#contrast.whole?.lastStep ?? null) : undefined;
  }

  get builder() {
    return this.#board.isBuilding && this.#contrast.whole ? this.#counterExample : null;
  }

  follow(): void {
    const board = this.#board;
    this.#followPuzzle();
    this.#contrast.follow();
    this.#counterExample.follow();
    this.#open();
    const cells = board.stepper.searchStep === null ? this.#contrast.at(board.step)?.cells : null;
    const rings = (cells ?? []).map((cell): Mark => ({ kind: "ring", cell, color: "bad" }));
    const { lastStep } = this;
    const marks = [...board.layer.marks, ...rings];
    board.lay({ ...board.layer, marks, ...(typeof lastStep === "number" && { lastStep }) });
  }

  #followPuzzle(): void {
    const board = this.#board;
    if (board.hasEngineWork) {
      this.#inner ??= this.#forPuzzle();
      this.#inner.follow();
      return;
    }
    this.#inner?.stop();
    this.#inner = null;
    board.stepper.offerSearch(null);
    board.lay({ marks: [] });
  }

  /** A text's `step` may lie beyond the puzzle's own last, where the board could not go by itself. */
  #open(): void {
    const board = this.#board;
    const { authored } = board.source;
    if (authored === this.#opened || !this.#contrast.whole) return;
    this.#opened = authored;
    const wanted = Math.trunc(Number(board.given("step")));
    const isAtEnd = board.step === board.overview?.lastStep;
    if (isAtEnd && wanted > board.step && !board.isBuilding) board.stepper.seek(wanted);
  }

  stop(): void {
    this.#inner?.stop();
  }

  renderMistake(isDark: boolean) {
    const board = this.#board;
    const { problem } = this.#contrast;
    if (problem)
      return html`<p class="problem gold unshown" part=problem role=alert>${problem}</p>`;
    const step = this.#contrast.at(board.step, isDark);
    if (!step) return nothing;
    // A page that hosts the board has its own place for a question, which `renderPanel` fills.
    const question = this.builder &&
      !board.settings.hosted && [renderTask(this.builder, step), renderStanding(this.builder)];
    return [question || nothing, renderContrast(board, step)];
  }

  renderPanel() {
    const { builder } = this;
    const { whole } = this.#contrast;
    const inner = this.#inner?.renderPanel() ?? nothing;
    if (!whole) return inner;
    if (!this.#board.settings.hosted) {
      const explanation = html`<p class=help part=explanation><b>${whole.mistake.name}</b> ${whole.mistake.explanation}</p>`;
      return [builder ? nothing : explanation, inner];
    }
    if (!builder) return inner;
    return html`<div class=hosted-question part=challenge>${renderTask(builder, whole)}${renderStanding(builder)}</div>`;
  }

  renderGraph() {
    return this.#inner?.renderGraph() ?? nothing;
  }
}
