/** The engine beside a capture board: advice, an opponent and challenges. */

import { html, nothing } from "lit";
import type { Strength } from "../../../../build/engine/core.js";
import type { CaptureBoardElement } from "../../../elements/capture-board.js";
import type { EngineLayer } from "../../../elements/engine.js";
import type { Panel } from "../engine-element.js";
import type { Work } from "../work.js";
import { Advice } from "./advice.js";
import { Challenge } from "./challenge.js";
import { type Game, gameOn, other } from "./game.js";
import { Opponent, type Player } from "./opponent.js";
import * as words from "./words.js";

export class CapturePanel implements Panel {
  readonly #board: CaptureBoardElement;
  readonly #work: Work;
  readonly #advice: Advice;
  readonly #opponent: Opponent;
  readonly #challenge: Challenge;
  #game: Game | null = null;

  constructor(work: Work, board: CaptureBoardElement) {
    this.#board = board;
    this.#work = work;
    this.#advice = new Advice(work, board);
    this.#opponent = new Opponent(work, board);
    this.#challenge = new Challenge(work, board);
  }

  /** Whom the computer plays, and how well. The engine refuses a strength that it does not know. */
  get #player(): Player | null {
    const { solver } = this.#challenge;
    if (solver) return { side: other(solver), strength: "strong" };
    const side = this.#board.opponent;
    const strength = (this.#board.getAttribute("strength") || "medium") as Strength;
    return side === "red" || side === "blue" ? { side, strength } : null;
  }

  /** Whether a challenge keeps the reader from moving: it is the defence's turn, or all is over. */
  get #isLocked(): boolean {
    const { solver, standing } = this.#challenge;
    if (!solver || this.#board.setUp) return false;
    return this.#game?.mover !== solver || standing?.state === "failed";
  }

  follow(): EngineLayer {
    const game = gameOn(this.#board);
    this.#game = game;
    const challenge = this.#challenge;
    challenge.follow(game);
    const isUnchecked = challenge.solver && !challenge.standing;
    this.#opponent.follow(game, this.#player, !!isUnchecked);
    const marks = this.#advice.follow(game);
    return this.#isLocked ? { marks, locked: true } : { marks };
  }

  stop(): void {
    this.#advice.stop();
    this.#opponent.stop();
    this.#challenge.stop();
  }

  #describePlayer(player: Player | null): string {
    const board = this.#board;
    if (!player) return board.opponent === null ? "" : board.say(words.BAD_OPPONENT);
    const strength = words.STRENGTHS[player.strength];
    if (this.#challenge.solver || !Array.isArray(strength)) return "";
    return board.say(words.PLAYS, board.say(words.SIDES[player.side]), board.say(strength));
  }

  render() {
    const [game, player, advice] = [this.#game, this.#player, this.#advice];
    const idle = html`${this.#describePlayer(player)} ${advice.renderBest()}`;
    const mayAsk = !this.#isLocked && game?.mover !== player?.side;
    return html`${this.#challenge.render(game)}${advice.renderValues(game)}
      <div class=bar>
        ${this.#work.renderLine(idle, this.#opponent.renderWait())}
        ${game ? advice.renderHintButton(game, mayAsk) : nothing}
      </div>`;
  }
}
