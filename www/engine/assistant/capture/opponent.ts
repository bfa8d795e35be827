/** The computer's side of a game. */

import { html } from "lit";
import type { Move, Side, Strength } from "../../../../build/engine/core.js";
import type { CaptureBoardElement } from "../../../elements/capture-board.js";
import { Query } from "../query.js";
import type { Work } from "../work.js";
import type { Game } from "./game.js";
import { prepare } from "./table.js";
import * as words from "./words.js";

const SEARCH_MS = 700;
/** The reader's move is seen to land before the answer comes. */
const LEAST_MS = 400;

export interface Player {
  side: Side;
  strength: Strength;
}

export class Opponent {
  readonly #board: CaptureBoardElement;
  readonly #work: Work;
  readonly #move: Query<Move | null>;
  /** The positions that it has moved from. Undo and redo pass through them. */
  readonly #answered = new Set<string>();
  #seen = { place: "", moves: 0, step: 0 };
  /** The text after the last change that was made on the board itself. */
  #edited: string | null = null;
  #isWaiting = false;

  readonly #onChange = () => {
    this.#edited = this.#board.value;
  };

  constructor(work: Work, board: CaptureBoardElement) {
    this.#board = board;
    this.#work = work;
    this.#move = new Query(work, words.THINKING);
    board.addEventListener("change", this.#onChange);
  }

  /** Moves if it is `player`'s turn, unless it is told to hold on. */
  follow(game: Game | null, player: Player | null, holdsOn: boolean): void {
    const board = this.#board;
    if (game) this.#watchForUndo(game, player);
    const isLast = game?.result.status === "ongoing" && game.step === game.result.movesPlayed;
    const mayPlay = board.mode === "play" || (board.mode === "edit" && !board.setUp);
    if (!isLast || !mayPlay || holdsOn || this.#isWaiting || game.mover !== player?.side) {
      this.#move.forget();
      return;
    }
    const { position } = game;
    const { strength } = player;
    const move = this.#move.ask([...position, strength], async (task) => {
      const least = task.pause(LEAST_MS);
      if (strength === "strong") await prepare(task, game);
      const seed = Math.random() * 2 ** 32;
      const move = await task.run("opponent_move", [
        ...position,
        strength,
        seed,
        SEARCH_MS,
        task.lang,
      ]);
      await least;
      return move;
    });
    if (!move) return;
    this.#answered.add(this.#seen.place);
    board.answer(move);
  }

  /** If it answered a position that undo had brought back, the reader could never get past it. */
  #watchForUndo({ result, step, text }: Game, player: Player | null): void {
    const before = this.#seen;
    const moves = result.movesPlayed;
    const place = `${moves} ${result.board}`;
    const isOwnEdit = text === this.#edited;
    this.#seen = { place, moves, step };
    this.#edited = null;
    if (result.toMove !== player?.side) {
      this.#isWaiting = false;
    } else if (place !== before.place) {
      const wasPlayed = isOwnEdit && step === before.step + 1;
      const isOneAway = Math.abs(moves - before.moves) === 1;
      this.#isWaiting = isOneAway && !wasPlayed && this.#answered.has(place);
    }
  }

  stop(): void {
    this.#move.forget();
    this.#board.removeEventListener("change", this.#onChange);
  }

  /** A way to go on, if its move was undone. */
  renderWait() {
    if (!this.#isWaiting) return null;
    const board = this.#board;
    const resume = () => {
      this.#isWaiting = false;
      board.step = Infinity;
      board.focus({ preventScroll: true });
      this.#work.refresh();
    };
    return html`<div class=status><span role=status>${board.say(words.WAITING)}</span>
      <button @click=${resume}>${board.say(words.RESUME)}</button></div>`;
  }
}
