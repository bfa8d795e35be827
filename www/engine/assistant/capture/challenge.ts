/** "Win in n moves": the side that moves first must win in time, against the best defence. */

import { html, nothing } from "lit";
import type { Analysis, Side } from "../../../../build/engine/core.js";
import type { CaptureBoardElement } from "../../../elements/capture-board.js";
import type { Words } from "../../../shared/lang.js";
import { Query } from "../query.js";
import { RETRY } from "../words.js";
import type { Work } from "../work.js";
import { type Game, sideAt } from "./game.js";
import { prepare, TABLE_SIZE } from "./table.js";
import * as words from "./words.js";

/** How an attempt stands. An `unfit` board is no challenge at all. */
interface Standing {
  state: "open" | "solved" | "failed" | "unfit";
  words: Words;
  count?: number;
}

const TONES = { open: "plain", solved: "good", failed: "bad", unfit: "gold" };

/** The winner's own moves among `plies` that start with one of theirs. */
function ownMoves(plies: number): number {
  return Math.ceil(plies / 2);
}

export class Challenge {
  /** The side that the reader plays, while there is a challenge. */
  solver: Side | null = null;
  standing: Standing | null = null;
  #goal = 0;
  readonly #board: CaptureBoardElement;
  readonly #start: Query<Analysis>;
  readonly #now: Query<Analysis>;

  constructor(work: Work, board: CaptureBoardElement) {
    this.#board = board;
    this.#start = new Query(work, words.CHECKING);
    this.#now = new Query(work, words.CHECKING);
  }

  follow(game: Game | null): void {
    const asked = this.#board.getAttribute("challenge")?.trim();
    this.solver = this.standing = null;
    if (!game || asked === undefined || game.size !== TABLE_SIZE) {
      if (game && asked !== undefined) this.standing = { state: "unfit", words: words.NOT_4X4 };
      this.#goal = 0;
      this.stop();
      return;
    }
    const analyse = (query: Query<Analysis>, step: number) =>
      query.ask([game.text, step, game.allowJumps], async (task) => {
        await prepare(task, game);
        return task.run("analyze_position", [game.text, step, game.allowJumps, 0, task.lang]);
      });
    const step = Math.min(game.step, game.result.movesPlayed);
    const [start, now] = [analyse(this.#start, 0), analyse(this.#now, step)];
    this.solver = sideAt(game.result, 0);
    if (!start || !now) return;

    const shortest = start.result === "win" && start.plies ? ownMoves(start.plies) : null;
    this.#goal = asked === "" ? (shortest ?? 0) : Number(asked);
    if (!Number.isInteger(this.#goal)) {
      this.standing = { state: "unfit", words: words.BAD_CHALLENGE };
    } else if (shortest === null) {
      this.standing = { state: "unfit", words: words.NO_WIN };
    } else if (shortest > this.#goal) {
      this.standing = { state: "unfit", words: words.NO_WIN_SO_SOON, count: shortest };
    } else {
      this.standing = this.#judge(game, step, now);
    }
    if (this.standing.state === "unfit") this.solver = null;
  }

  #judge(game: Game, step: number, { result, plies, best }: Analysis): Standing {
    const isWinning = result === (sideAt(game.result, step) === this.solver ? "win" : "loss");
    const needed = ownMoves(step + (plies ?? 0));
    const isOnTrack = isWinning && needed <= this.#goal;
    const count = this.#goal - ownMoves(step);
    if (isOnTrack && !best) return { state: "solved", words: words.SOLVED };
    if (step === 0) return { state: "open", words: words.FIND_IT };
    if (this.#board.hideVerdict) {
      const isOpen = count > 0 && best;
      return {
        state: isOpen ? "open" : "failed",
        words: isOpen ? words.LEFT : words.MISSED,
        count,
      };
    }
    if (isOnTrack) return { state: "open", words: words.RIGHT, count };
    if (isWinning) return { state: "failed", words: words.TOO_SLOW, count: needed };
    return { state: "failed", words: result === "draw" ? words.NOW_DRAWN : words.NOW_LOST };
  }

  stop(): void {
    this.#start.forget();
    this.#now.forget();
  }

  #renderButton(game: Game) {
    const board = this.#board;
    const isViewed = board.mode !== "play" && board.mode !== "edit";
    if (!this.solver || (!isViewed && game.result.movesPlayed === 0)) return nothing;
    const restart = () => {
      if (isViewed) board.mode = "play";
      board.step = 1;
      board.takeBack();
      void board.updateComplete.then(() => board.focus({ preventScroll: true }));
    };
    return html`<button @click=${restart}>${board.say(isViewed ? words.SOLVE : RETRY)}</button>`;
  }

  render(game: Game | null) {
    const board = this.#board;
    const { solver, standing } = this;
    if (!game || (!solver && !standing)) return nothing;
    const goal = this.#goal === 1 ? words.GOAL_OF_ONE : words.GOAL;
    const title =
      solver && this.#goal ? board.say(goal, board.say(words.SIDES[solver]), this.#goal) : "";
    return html`<div class="challenge problem ${TONES[standing?.state ?? "open"]}">
      <p><b>${title}</b><span role=status>${standing && board.say(standing.words, standing.count ?? 0)}</span></p>
      ${this.#renderButton(game)}
    </div>`;
  }
}
