/** A reader's attempt at a counter-example, kept in the browser if the page asks for that. */

import type { Control } from "../../../board/control.js";
import { ATTEMPT_NAME, attemptKey } from "../../../shared/attempts.js";
import { local } from "../../../shared/storage.js";

const VERSION = 1;

/** A line that is no annotation. Only these are stored, as the author's words may change meanwhile. */
const INPUT_LINE = /^(?![ \t]*[/\uff0f]{2}).*\S.*/gm;

const stored = (attempt: string) =>
  JSON.stringify({ version: VERSION, input: `${attempt.match(INPUT_LINE)?.join("\n")}\n` });

/** The input in a stored value, unless that is damaged or of another version. */
function inputIn(value: string | null): string | null {
  try {
    const { version, input } = JSON.parse(value ?? "");
    return version === VERSION && typeof input === "string" ? input : null;
  } catch {
    return null;
  }
}

/** The author's Statues board, with its captions and marks, but with the rows of `input`. */
export function withRows(authored: string, input: string): string {
  const rows = input.split("\n");
  return authored.replace(INPUT_LINE, () => rows.shift() ?? "");
}

export class KeptAttempt {
  readonly #board: Control;
  /** The author's text and the reader's, when the board was last followed. */
  #last: { authored: string; attempt: string | null } | null = null;
  /** The input that `follow` has given since either changed. One that the board did not take up is not given again. */
  #given: string | null = null;

  constructor(board: Control) {
    this.#board = board;
  }

  /**
   * Stores what the reader has changed, if it `isOwn` work. While the board is as its author set it,
   * this gives the input of any stored attempt, for the board to take up.
   */
  follow(isOwn: boolean): string | null {
    const { source, presentation } = this.#board;
    const { authored, attempt } = source;
    const name = this.#board.given(ATTEMPT_NAME);
    if (!name || !presentation) return null;
    const key = attemptKey(name, presentation.mistake);
    // A new text from the author drops the attempt too, but is not the reader's Reset.
    const isNewText = this.#last?.authored !== authored;
    const isChanged = !isNewText && this.#last?.attempt !== attempt;
    this.#last = { authored, attempt };
    if (isNewText || isChanged) this.#given = null;
    if (isChanged && isOwn) local.set(key, attempt && stored(attempt));
    const input = attempt === null ? inputIn(local.get(key)) : null;
    if (input === this.#given) return null;
    this.#given = input;
    return input;
  }
}
