/** The overlays `values` and `best`, and the Hint button. */

import { html, nothing } from "lit";
import type { Move, MoveValue, PositionValue, Side } from "../../../../build/engine/core.js";
import type { CaptureBoardElement } from "../../../elements/capture-board.js";
import type { Mark } from "../../../elements/types.js";
import { same } from "../../../shared/same.js";
import { Query } from "../query.js";
import type { Work } from "../work.js";
import { type Game, nameOf, other, shows } from "./game.js";
import { prepare } from "./table.js";
import * as words from "./words.js";

const SEARCH_MS = 600;
const COLORS = { win: "good", loss: "bad", draw: "label" };

/** An estimate in thousandths of a win. */
function points({ evaluation }: PositionValue): number {
  return Math.round(1000 * evaluation);
}

export class Advice {
  readonly #board: CaptureBoardElement;
  readonly #work: Work;
  readonly #values: Query<MoveValue[]>;
  readonly #best: Query<Move | null>;
  /** The position that the reader asked a hint for. */
  #hinted: unknown[] = [];

  constructor(work: Work, board: CaptureBoardElement) {
    this.#board = board;
    this.#work = work;
    this.#values = new Query(work, words.ANALYSING);
    this.#best = new Query(work, words.ANALYSING);
  }

  follow(game: Game | null): Mark[] {
    if (!game?.mover) {
      this.stop();
      return [];
    }
    const { position } = game;
    if (!same(this.#hinted, position)) this.#hinted = [];
    const wantsValues = shows(this.#board, "values");
    const values = this.#values.ask(wantsValues ? position : null, async (task) => {
      await prepare(task, game);
      return task.run("move_values", [...position, SEARCH_MS, task.lang]);
    });
    this.#best.ask(this.#wantsBest && !wantsValues ? position : null, async (task) => {
      await prepare(task, game);
      return task.run("hint", [...position, SEARCH_MS, task.lang]);
    });

    const best = this.#bestMove;
    const labels = (values ?? []).map(({ move, value }): Mark => {
      const color = COLORS[value.result ?? "draw"];
      return { kind: "label", cell: move.from, to: move.to, color, text: this.#label(value) };
    });
    return best ? [{ kind: "arrow", cell: best.from, to: best.to }, ...labels] : labels;
  }

  stop(): void {
    this.#values.forget();
    this.#best.forget();
  }

  get #wantsBest(): boolean {
    return shows(this.#board, "best") || this.#hinted.length > 0;
  }

  /** Beside the values it is the first of them, so that the two never disagree. */
  get #bestMove(): Move | null | undefined {
    return this.#wantsBest ? (this.#values.value?.[0]?.move ?? this.#best.value) : null;
  }

  #label(value: PositionValue): string {
    const { result, plies } = value;
    if (result) return this.#board.say(words.LABELS[result], plies ?? "");
    const lead = points(value);
    return lead > 0 ? `+${lead}` : `${lead}`.replace("-", "−");
  }

  /** `value`, which is `mover`'s, in words. */
  #describe(value: PositionValue, mover: Side): string {
    const board = this.#board;
    const { result, plies } = value;
    if (result === "draw") return board.say(words.DRAW);
    if (!result) {
      const lead = points(value);
      const leader = board.say(words.SIDES[lead > 0 ? mover : other(mover)]);
      return board.say(lead === 0 ? words.LEVEL : words.LEADS, leader, Math.abs(lead));
    }
    const winner = board.say(words.SIDES[result === "win" ? mover : other(mover)]);
    if (plies === null) return board.say(words.WINS, winner);
    return board.say(plies === 1 ? words.WINS_NOW : words.WINS_IN, winner, plies);
  }

  renderValues(game: Game | null) {
    const board = this.#board;
    const mover = game?.mover;
    if (!mover || !shows(board, "values")) return nothing;
    const values = this.#values.value ?? [];
    const [first] = values;
    const sentence = first && this.#describe(first.value, mover);
    const renderMove = ({ move, value }: MoveValue) =>
      html`<li><b>${nameOf(move)}</b> ${this.#describe(value, mover)}</li>`;
    return html`<details class=values>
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

  renderHintButton(game: Game | null, mayAsk: boolean) {
    const board = this.#board;
    if (board.hideVerdict || shows(board, "best")) return nothing;
    const position = mayAsk && game?.mover ? game.position : null;
    const ask = () => {
      this.#hinted = position ?? [];
      this.#work.refresh();
    };
    return html`<button aria-disabled=${!position} @click=${ask}>${board.say(words.HINT)}</button>`;
  }
}
