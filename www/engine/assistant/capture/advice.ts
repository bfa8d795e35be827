/** The overlays `values` and `best`, and the Hint button. */

import { html, nothing } from "lit";
import type { Move, MoveValue, PositionValue } from "../../../../build/engine/core.js";
import type { Control } from "../../../board/control.js";
import type { Mark } from "../../../elements/types.js";
import { same } from "../../../shared/same.js";
import type { Asker, Question } from "../asker.js";
import { type Game, nameOf, prepare } from "./game.js";
import * as words from "./words.js";

const SEARCH_MS = 600;
const COLORS = { win: "good", loss: "bad", draw: "label" };

/** An estimate in thousandths of a win. */
function points({ evaluation }: PositionValue): number {
  return Math.round(1000 * evaluation);
}

export class Advice {
  readonly #board: Control;
  readonly #values: Question<MoveValue[]>;
  readonly #best: Question<Move | undefined>;
  /** The position on show, if a move can be made in it. */
  #position: unknown[] | null = null;
  /** The position that the reader asked a hint for. */
  #hinted: unknown[] | null = null;

  constructor(board: Control, asker: Asker) {
    this.#board = board;
    this.#values = asker.question(words.ANALYSING);
    this.#best = asker.question(words.ANALYSING);
  }

  follow(game: Game | null): Mark[] {
    const board = this.#board;
    if (!game || !board.isOpen || board.step > game.moves) {
      this.#position = this.#hinted = null;
      this.#values.job.forget();
      this.#best.job.forget();
      return [];
    }
    const { position } = game;
    this.#position = position;
    if (!same(this.#hinted ?? [], position)) this.#hinted = null;
    const wantsValues = board.overlays.includes("values");
    const values = this.#values.ask(wantsValues ? position : null, async (inquiry) => {
      await prepare(inquiry, game);
      return inquiry.call("move_values", [...position, SEARCH_MS, board.lang]);
    });
    this.#best.ask(this.#wantsBest && !wantsValues ? position : null, async (inquiry) => {
      await prepare(inquiry, game);
      return inquiry.call("hint", [...position, SEARCH_MS, board.lang]);
    });

    const best = this.#bestMove;
    const labels = (values ?? []).map(({ move, value }): Mark => {
      const color = COLORS[value.result ?? "draw"];
      return { kind: "label", cell: move.from, to: move.to, color, text: this.#label(value) };
    });
    return best ? [{ kind: "arrow", cell: best.from, to: best.to }, ...labels] : labels;
  }

  get #wantsBest(): boolean {
    return this.#board.overlays.includes("best") || this.#hinted !== null;
  }

  /** Beside the values it is the first of them, so that the two never disagree. */
  get #bestMove(): Move | undefined {
    return this.#wantsBest
      ? (this.#values.job.value?.[0]?.move ?? this.#best.job.value)
      : undefined;
  }

  #label(value: PositionValue): string {
    const { result, plies } = value;
    if (result) return this.#board.say(words.LABELS[result], plies ?? "");
    const lead = points(value);
    return lead > 0 ? `+${lead}` : `${lead}`.replace("-", "−");
  }

  /** `value`, which is the mover's, in words. */
  #describe(value: PositionValue): string {
    const board = this.#board;
    const nameOfSide = (isMover: boolean) =>
      board.say(
        isMover === (board.turnAt(board.step) === "red") ? words.SIDES.red : words.SIDES.blue,
      );
    const { result, plies } = value;
    if (result === "draw") return board.say(words.DRAW);
    if (!result) {
      const lead = points(value);
      const leader = nameOfSide(lead > 0);
      return board.say(lead === 0 ? words.LEVEL : words.LEADS, leader, Math.abs(lead));
    }
    const winner = nameOfSide(result === "win");
    if (plies === null) return board.say(words.WINS, winner);
    return board.say(plies === 1 ? words.WINS_NOW : words.WINS_IN, winner, plies);
  }

  renderValues() {
    const board = this.#board;
    if (!this.#position || !board.overlays.includes("values")) return nothing;
    const values = this.#values.job.value ?? [];
    const [first] = values;
    const sentence = first && this.#describe(first.value);
    const renderMove = ({ move, value }: MoveValue) =>
      html`<li><b>${nameOf(move)}</b> ${this.#describe(value)}</li>`;
    return html`<details class=values part=analysis>
      <summary><span aria-live=polite>${
        sentence ? board.say(first.value.result ? words.PROVED : words.UNPROVED, sentence) : "…"
      }</span><span class=unseen>${board.say(words.MOVES)}</span></summary>
      <p class=help>${board.say(words.KEY)}</p>
      <ol tabindex=0 aria-label=${board.say(words.MOVES)}>${values.map(renderMove)}</ol>
    </details>`;
  }

  renderBest() {
    const best = this.#bestMove;
    return html`<span aria-live=polite>${best ? this.#board.say(words.BEST, nameOf(best)) : ""}</span>`;
  }

  renderHintButton() {
    const board = this.#board;
    if (board.settings.hideVerdict || board.overlays.includes("best")) return nothing;
    const mayAsk = board.phase === "acting" || board.phase === "viewing";
    const position = mayAsk ? this.#position : null;
    const ask = () => {
      this.#hinted = position;
      board.refresh();
    };
    return html`<button aria-disabled=${!position} @click=${ask}>${board.say(words.HINT)}</button>`;
  }
}
