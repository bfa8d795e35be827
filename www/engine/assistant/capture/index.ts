/** The engine beside a capture board: advice, a graph, an opponent and challenges. */

import { html } from "lit";
import type { Strength } from "../../../../build/engine/core.js";
import type { Assistant, Control } from "../../../board/control.js";
import type { Asker } from "../asker.js";
import { Advice } from "./advice.js";
import { Challenge } from "./challenge.js";
import { gameOn } from "./game.js";
import { Graph } from "./graph.js";
import { Opponent } from "./opponent.js";
import * as words from "./words.js";

export class CaptureAssistant implements Assistant {
  readonly #board: Control;
  readonly #asker: Asker;
  readonly #advice: Advice;
  readonly #graph: Graph;
  readonly #opponent: Opponent;
  readonly #challenge: Challenge;

  constructor(board: Control, asker: Asker) {
    this.#board = board;
    this.#asker = asker;
    this.#advice = new Advice(board, asker);
    this.#graph = new Graph(board, asker);
    this.#opponent = new Opponent(board, asker);
    this.#challenge = new Challenge(board, asker);
  }

  /** The engine refuses a strength that it does not know. */
  get #strength(): Strength {
    return this.#challenge.isOn
      ? "strong"
      : ((this.#board.settings.strength || "medium") as Strength);
  }

  follow(): void {
    const game = gameOn(this.#board);
    this.#challenge.follow(game);
    this.#opponent.follow(game, this.#strength);
    this.#board.lay({ marks: this.#advice.follow(game) });
    this.#graph.follow(game);
  }

  stop(): void {
    this.#asker.stop();
  }

  #describeOpponent(): string {
    const { computer, settings, say } = this.#board;
    if (!computer) return settings.opponent === null ? "" : say(words.BAD_OPPONENT);
    const strength = words.STRENGTHS[this.#strength];
    if (this.#challenge.isOn || !Array.isArray(strength)) return "";
    return say(words.PLAYS, say(words.SIDES[computer]), say(strength));
  }

  /** A way to go on, if the computer's move was undone. */
  #renderWait() {
    const board = this.#board;
    if (board.phase !== "waiting") return null;
    return html`<div class=status><span role=status>${board.say(words.WAITING)}</span>
      <button @click=${() => board.resume()}>${board.say(words.RESUME)}</button></div>`;
  }

  renderPanel() {
    const advice = this.#advice;
    const { line, say } = this.#board;
    const idle = html`${line && say(words.ON_SIDE_LINE, line)} ${this.#describeOpponent()} ${advice.renderBest()}`;
    return html`${this.#challenge.render()}${advice.renderValues()}
      <div class=bar part=match>
        ${this.#asker.renderLine(idle, this.#renderWait())}${advice.renderHintButton()}
      </div>`;
  }

  renderGraph() {
    return this.#graph.render();
  }
}
