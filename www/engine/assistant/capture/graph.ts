/** The overlay `graph`: red's value at each step, under the timeline. */

import { html, nothing, svg } from "lit";
import type { ReviewedStep } from "../../../../build/engine/core.js";
import type { Control } from "../../../board/control.js";
import { PROGRESS } from "../../worker/protocol.js";
import type { Asker, Question } from "../asker.js";
import { type Game, prepare } from "./game.js";
import * as words from "./words.js";

/** The table can afford every step of a contest game; a search, fewer. */
const SAMPLES = { table: 1001, search: 121 };

/** From 0 at the top, where red has won, to 100. The root makes small estimates visible. */
function depthOf({ value: { evaluation } }: ReviewedStep): number {
  return 50 - 44 * Math.sign(evaluation) * Math.sqrt(Math.abs(evaluation));
}

export class Graph {
  readonly #board: Control;
  readonly #review: Question<ReviewedStep[]>;
  #game: Game | null = null;

  constructor(board: Control, asker: Asker) {
    this.#board = board;
    this.#review = asker.question(words.REVIEWING);
  }

  follow(game: Game | null): void {
    const board = this.#board;
    this.#game = board.overlays.includes("graph") ? game : null;
    if (!game || !this.#game) {
      this.#review.job.forget();
      return;
    }
    const { text, allowJumps } = game;
    this.#review.ask([text, allowJumps], async (inquiry) => {
      await prepare(inquiry, game);
      const samples = game.isSolved ? SAMPLES.table : SAMPLES.search;
      return inquiry.call("review_game", [
        text,
        0,
        Infinity,
        samples,
        allowJumps,
        PROGRESS,
        board.lang,
      ]);
    });
  }

  /** What the move that led to `step` did to the result. */
  #name({ step, value }: ReviewedStep): string {
    const board = this.#board;
    const mover = board.say(words.SIDES[board.turnAt(step - 1) ?? "red"]);
    const winner = board.say(words.SIDES[value.result === "win" ? "red" : "blue"]);
    return board.say(value.result === "draw" ? words.TO_DRAW : words.TO_WIN, step, mover, winner);
  }

  render() {
    const [board, game] = [this.#board, this.#game];
    if (!game) return nothing;
    const review = this.#review.job.value ?? [];
    const last = board.overview?.lastStep ?? 0;
    const across = (step: number) => (100 * step) / (last || 1);
    const line = review.map((point) => `${across(point.step)},${depthOf(point)}`).join(" ");
    const area = `0,50 ${line} ${across(review.at(-1)?.step ?? 0)},50`;
    const changes = review.filter((point) => point.changed);
    const isSampled = review.length > 0 && review.length <= game.moves;

    const seek = (event: MouseEvent) => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      board.stepper.seek(Math.round((last * (event.clientX - left)) / width));
    };
    const half = (side: string, top: number) =>
      svg`<svg class=${side} y=${top} width=100 height=50 viewBox="0 ${top} 100 50"
        preserveAspectRatio=none><polygon points=${area} /></svg>`;
    const renderDot = (point: ReviewedStep) =>
      html`<i title=${this.#name(point)}
        .style=${`left:${across(point.step)}%;top:${depthOf(point)}%`}></i>`;
    const renderChange = (point: ReviewedStep) =>
      html`<li><button aria-current=${point.step === board.step ? "step" : nothing} 
        @click=${() => board.stepper.seek(point.step)}>${this.#name(point)}</button></li>`;

    return html`<div part=graph><div class=graph role=img aria-label=${board.say(words.GRAPH)} @click=${seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio=none>
          ${half("red", 0)}${half("blue", 50)}
          <path class=axis d="M0 50H100" /><polyline points=${line} />
          <path class=now d="M${across(board.step)} 0V100" />
        </svg>
        ${changes.map(renderDot)}
      </div>
      ${isSampled ? html`<p class=help>${board.say(words.SAMPLED, review.length)}</p>` : nothing}
      ${
        changes.length > 0
          ? html`<ul class=changes aria-label=${board.say(words.CHANGES)}>${changes.map(renderChange)}</ul>`
          : nothing
      }</div>`;
  }
}
