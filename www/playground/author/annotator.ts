/** Does to the text what the author points at. The core's `author.js` does the writing. */

import type { Command, Spot } from "../../../build/author/core.js";
import type { Place } from "../../board/types.js";
import { startAuthor } from "../../page/author.js";
import type { Author } from "../../page/author-script.js";
import { NO_AUTHOR, NO_INPUT, UNDO } from "../../page/words.js";
import type { Words } from "../../shared/lang.js";
import type { Options } from "../../shared/link.js";
import { RETRY } from "../../shared/words.js";
import type { Playground } from "../playground.js";
import { TRY_KEPT } from "../words.js";
import type { PARTS } from "./words.js";

interface CommandOptions {
  /** The position that the command is about, if it is not the one on show. */
  at?: Place;
  /** Whether the position on show stays so. */
  stays?: boolean;
  /** Whether it is undone together with the change before it. */
  joins?: boolean;
  options?: Options;
}

export class Annotator {
  /** The part of the Annotate panel that is chosen. */
  part: keyof typeof PARTS = "draw";
  readonly #page: Playground;
  #author: Author | null = null;

  constructor(page: Playground) {
    this.#page = page;
  }

  async #load(): Promise<Author> {
    this.#author ??= await startAuthor();
    return this.#author;
  }

  /** Loads the script before it is needed. Only a failure at its use is worth a notice. */
  prepare(): void {
    this.#load().catch(() => {});
  }

  #offerRetry(run: () => unknown): void {
    const action = { name: RETRY, run };
    this.#page.notices.show({ words: NO_AUTHOR, kind: "problem", action });
  }

  /** Calls `act` as soon as the script is there, and tells the user of any refusal. */
  use(act: (author: Author) => void): void {
    const page = this.#page;
    if (!this.#author) {
      const { workspace } = page;
      const run = () => page.workspace === workspace && this.use(act);
      this.#load().then(run, () => this.#offerRetry(run));
      return;
    }
    try {
      act(this.#author);
    } catch (error) {
      page.notify((error as Error).message, "problem");
    }
  }

  /** The position on show, or else the one `at` a place that is written in the text. */
  #spot(at?: Place): Spot {
    const { puzzle, board, lang, state } = this.#page;
    const { line, step } = at ?? board;
    const allowJumps = "allow-jumps" in state.options;
    // Only the turns of a Statues solution are written nowhere in the text.
    const isSolution = !at && step > 0 && board.moment?.offset === null;
    return { puzzle, allowJumps, isSolution, line, step, lang };
  }

  /** Gives `command` for the position on show. */
  command(command: Command, { at, stays, joins, options }: CommandOptions = {}): void {
    const { workspace } = this.#page;
    if (workspace.board.attempt !== null) {
      workspace.keepTry();
      this.#tell(TRY_KEPT);
    }
    const spot = this.#spot(at);
    // A solution that is written down as a route is from then on the attempt.
    const changed = spot.isSolution ? { ...options, solution: undefined } : options;
    this.use(({ author, sideEffect }) => {
      const before = workspace.editor.text;
      const { text, ...place } = author(before, spot, command);
      const effect =
        command === "delete" || command === "promote"
          ? sideEffect(before, spot, command)
          : undefined;
      workspace.revise(text, stays ? workspace.position : place, joins, changed);
      if (effect) this.#tell(effect);
    });
  }

  /** Says what a command did besides what its name says. */
  #tell(effect: Words | string): void {
    const { workspace, notices } = this.#page;
    notices.show({ words: effect, action: { name: UNDO, run: () => workspace.undo() } });
  }

  setTitle(title: string, joins: boolean): void {
    const { workspace } = this.#page;
    this.use(({ withHeading }) =>
      workspace.revise(
        withHeading(workspace.editor.text, "title", title),
        workspace.position,
        joins,
      ),
    );
  }

  /** Opens the cells between two corners as a diagram. The game stays in saved work. */
  crop(corners: Extract<Command, { crop: unknown }>["crop"]): void {
    const [page, spot] = [this.#page, this.#spot()];
    this.use(({ author }) => {
      const { text } = author(page.board.attempt ?? page.board.value, spot, { crop: corners });
      page.open({ puzzle: page.puzzle, text, step: 0, options: {} });
    });
  }

  /** Copies the line on show as one judge has it. The input of a malformed text is that text. */
  copyForJudge(part: "input" | "output"): void {
    const [page, spot] = [this.#page, this.#spot(this.#page.workspace.position)];
    const { value, attempt, error, outline } = page.board;
    const textOf = ({ judgeTexts }: Author) =>
      judgeTexts(attempt ?? value, spot)?.[part === "input" ? 0 : 1] ?? value;
    if (error) void page.copy(value);
    else if (outline?.isDiagram) page.notify(NO_INPUT, "problem");
    else if (this.#author) void page.copy(textOf(this.#author));
    // Safari lets only the click itself copy, so the clipboard is promised the text.
    else
      page
        .copy(this.#load().then(textOf))
        .catch(() => this.#offerRetry(() => this.copyForJudge(part)));
  }
}
