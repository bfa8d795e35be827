/** What the playground offers its panels and dialogs. */

import type { Board } from "../board/types.js";
import type { Lang, Words } from "../shared/lang.js";
import type { BoardState, Options, Puzzle } from "../shared/link.js";

export interface Page {
  /** The puzzle on screen. */
  readonly puzzle: Puzzle;
  readonly board: Board;
  readonly lang: Lang;
  /** Whether the board is a lesson's, so that `open` would change the lesson. */
  readonly isLent: boolean;
  /** The text, step and options on screen. */
  readonly state: BoardState;
  /** The same for a reader, who gets an exercise as a question. */
  readonly handout: BoardState;
  /** Shows a puzzle as a new record of saved work. Undo goes back to the old one. */
  open(state: BoardState): void;
  /** Adds a board to the user's lesson, and leaves the one on screen as it is. */
  addToLesson(state: BoardState): void;
  /** Opens the Embed dialog for a board that asks nothing, in place of the one on screen. */
  embed(state: BoardState): void;
  /** What a button that adds a board to the lesson is called. There may be no lesson yet. */
  readonly addToLessonName: Words;
  /** Sets some of the board's options; `undefined` removes one. */
  setOptions(options: Options): void;
  /** Brings the board forward, and gives it the keys. */
  turnToBoard(): void;
  say(words: Words, ...values: (string | number)[]): string;
  /**
   * Shows a notice: for a moment, or until it is dismissed if it tells of a problem. Given as
   * `Words`, it follows the language.
   */
  notify(text: Words | string, kind?: "done" | "problem", ...values: (string | number)[]): void;
  /** Puts `text` on the clipboard and says so, or else shows it to be copied by hand. */
  copy(text: string | Promise<string>): Promise<boolean>;
  /** The name of the record on screen, fit for a file that is made of it; `""` if it has none. */
  readonly fileName: string;
  /** A field with the name of the saved program, in which it can be changed. */
  renderProgramName(): unknown;
  download(name: string, content: Blob): void;
  /** Renders the page again. It does so by itself whenever the board changes. */
  refresh(): void;
}
