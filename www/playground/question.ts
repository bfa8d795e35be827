/** The question on a workspace's board: who is looking at it, and whether their moves are only tries. */

import type { Board, Place } from "../board/types.js";
import { mayAsk } from "../shared/answer.js";
import { isSet } from "../shared/link.js";

/** Whether `board`'s text has an answer that its user has neither found nor asked to see. */
export const keepsAnswer = (board: Board) => board.holdsAnswer && !board.authoring;

export class Question {
  /** Whether the author has chosen to have their moves written into the text, as its answer. */
  isRecording = false;
  /** Where the board was before the try that is on it, if there is one. */
  untriedPlace: Place = { line: "", step: 0 };
  readonly #board: Board;
  /** Whether the text has moves that the reader of a challenge or a route is to find. */
  #hasAnswer = false;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Whether the board asks anything, or did before its verdict was shown. */
  get exists(): boolean {
    const { presentation, textOptions } = this.#board;
    return !!presentation?.question || isSet("hide-verdict", textOptions["hide-verdict"]);
  }

  get isCounterExample(): boolean {
    return this.#board.presentation?.question === "counter-example";
  }

  /** Whether a counter-example, or a question whose answer is in the text is on show as its reader sees it. */
  get isReading(): boolean {
    const { standing, overview, error, authoring, value } = this.#board;
    // Until the core has started, whatever may be a question is taken for one, so that no answer flashes by.
    if (!overview && !error) return !authoring && mayAsk(value);
    return standing !== null || (!authoring && !error && this.#hasAnswer);
  }

  /** Whether the text would give the reader an answer that they have neither found nor asked for. */
  get isUnsolved(): boolean {
    return this.#board.overview ? keepsAnswer(this.#board) : this.isReading;
  }

  /** Catches up with the board. Without `authoring`, a question is there to be played. */
  follow(): void {
    const board = this.#board;
    if (board.attempt === null) {
      const { question, writtenMoves = 0, step = 0 } = board.presentation ?? {};
      this.#hasAnswer = (question === "challenge" || question === "route") && writtenMoves > step;
      this.untriedPlace = { line: board.line, step: board.step };
    }
    // A game against the computer is the user's own work, even with its verdict hidden.
    const isGame = board.hasAttribute("opponent") && !board.hasAttribute("challenge");
    // The author's moves on a counter-example are its start, and no answer.
    const isStart = this.isCounterExample && board.authoring && board.attempt === null;
    const trial =
      this.exists && !isStart && (this.isCounterExample || !(isGame || this.isRecording));
    if (board.trial !== trial) board.trial = trial;

    const hasExercise = !board.error && !!board.outline?.exercise;
    if (board.authoring || !board.overview || this.isCounterExample) return;
    if (!hasExercise && !this.isReading) return;
    if (board.mode !== "play") board.mode = "play";
    if (hasExercise) board.removeAttribute("solution");
  }
}
