/** `<gridplay-graph>`: red's value at each step, under the timeline. */

import { html, nothing, svg } from "lit";
import type { ReviewedStep } from "../../../../build/engine/core.js";
import type { CaptureBoardElement } from "../../../elements/capture-board.js";
import { PROGRESS } from "../../worker/protocol.js";
import { PluginElement } from "../plugin-element.js";
import { Query } from "../query.js";
import type { Work } from "../work.js";
import { type Game, gameOn, shows, sideAt } from "./game.js";
import { prepare, TABLE_SIZE } from "./table.js";
import * as words from "./words.js";

/** The table can afford every step of a contest game; a search, fewer. */
const SAMPLES = { table: 1001, search: 121 };

/** From 0 at the top, where red has won, to 100. The root makes small estimates visible. */
function depthOf({ value: { evaluation } }: ReviewedStep): number {
  return 50 - 44 * Math.sign(evaluation) * Math.sqrt(Math.abs(evaluation));
}

export class GraphElement extends PluginElement {
  declare board: CaptureBoardElement | undefined;
  #review: Query<ReviewedStep[]> | undefined;
  #game: Game | null = null;

  protected follow(work: Work): void {
    const { board } = this;
    const game = board?.puzzle === "capture" && shows(board, "graph") ? gameOn(board) : null;
    this.#game = game;
    this.#review ??= new Query(work, words.REVIEWING);
    if (!game) {
      this.stop();
      return;
    }
    const { text, allowJumps } = game;
    this.#review.ask([text, allowJumps], async (task) => {
      await prepare(task, game);
      const samples = game.size === TABLE_SIZE ? SAMPLES.table : SAMPLES.search;
      return task.run("review_game", [text, 0, Infinity, samples, allowJumps, PROGRESS, task.lang]);
    });
  }

  protected stop(): void {
    this.#review?.forget();
  }

  /** What the move that led to `point` did to the result. */
  #name(board: CaptureBoardElement, game: Game, { step, value }: ReviewedStep): string {
    const mover = board.say(words.SIDES[sideAt(game.result, step - 1)]);
    const winner = board.say(words.SIDES[value.result === "win" ? "red" : "blue"]);
    return board.say(value.result === "draw" ? words.TO_DRAW : words.TO_WIN, step, mover, winner);
  }

  protected override render() {
    const [board, game] = [this.board, this.#game];
    if (!board || !game) return nothing;
    const review = this.#review?.value ?? [];
    const last = board.overview?.lastStep ?? 0;
    const across = (step: number) => (100 * step) / (last || 1);
    const line = review.map((point) => `${across(point.step)},${depthOf(point)}`).join(" ");
    const area = `0,50 ${line} ${across(review.at(-1)?.step ?? 0)},50`;
    const changes = review.filter((point) => point.changed);
    const isSampled = review.length > 0 && review.length <= game.result.movesPlayed;

    const seek = (event: MouseEvent) => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      board.step = Math.round((last * (event.clientX - left)) / width);
    };
    const half = (side: string, top: number) =>
      svg`<svg class=${side} y=${top} width=100 height=50 viewBox="0 ${top} 100 50"
        preserveAspectRatio=none><polygon points=${area} /></svg>`;
    const renderDot = (point: ReviewedStep) =>
      html`<i title=${this.#name(board, game, point)}
        .style=${`left:${across(point.step)}%;top:${depthOf(point)}%`}></i>`;
    const renderChange = (point: ReviewedStep) =>
      html`<li><button aria-current=${point.step === game.step ? "step" : nothing} @click=${() => {
        board.step = point.step;
      }}>${this.#name(board, game, point)}</button></li>`;

    return html`<div class=graph role=img aria-label=${board.say(words.GRAPH)} @click=${seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio=none>
          ${half("red", 0)}${half("blue", 50)}
          <path class=axis d="M0 50H100" /><polyline points=${line} />
          <path class=now d="M${across(game.step)} 0V100" />
        </svg>
        ${changes.map(renderDot)}
      </div>
      ${isSampled ? html`<p class=help>${board.say(words.SAMPLED, review.length)}</p>` : nothing}
      ${
        changes.length > 0
          ? html`<ul class=changes aria-label=${board.say(words.CHANGES)}>${changes.map(renderChange)}</ul>`
          : nothing
      }`;
  }
}
