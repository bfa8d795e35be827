/** Asks the engine what a program with the board's mistake does, and remembers its answers. */

import type { BoardQuery, ContrastStep } from "../../../../build/engine/core.js";
import type { Control } from "../../../board/control.js";
import { NO_ENGINE } from "../../../board/words.js";
import { memo } from "../../../shared/same.js";
import { local } from "../../local.js";

const flag = (isOn: boolean | undefined) => (isOn ? "" : "false");

export class Contrast {
  readonly #board: Control;
  readonly #whole = memo<ContrastStep | Error>();
  readonly #step = memo<ContrastStep | Error>();
  #start: "idle" | "begun" | "failed" = "idle";
  /** The last line that could be read. It stays on show while the text is malformed, as the board does. */
  #text = "";
  #isDark = false;

  constructor(board: Control) {
    this.#board = board;
  }

  /** Starts the engine on this thread for a mistake, or for the words of a challenge on paper. */
  follow(): void {
    const { mistake, question } = this.#board.presentation ?? {};
    if (this.#start !== "idle" || local.core || (!mistake && question !== "challenge")) return;
    this.#start = "begun";
    void local
      .start()
      .catch(() => {
        this.#start = "failed";
      })
      .then(() => this.#board.refresh());
  }

  get isReady(): boolean {
    return !!local.core || this.#start === "failed";
  }

  /** The options that the board has now, which are not always its text's. */
  get query(): BoardQuery {
    const { puzzle, settings, presentation, lang } = this.#board;
    const options = {
      mistake: presentation?.mistake ?? "",
      mode: settings.mode,
      solution: flag(presentation?.showsSolution),
      "allow-jumps": flag(settings.allowJumps),
      "hide-verdict": "false",
    };
    return { puzzle, options, lang };
  }

  #ask(remember: ReturnType<typeof memo<ContrastStep | Error>>, step: number, isDark: boolean) {
    const [{ core }, board] = [local, this.#board];
    if (!board.error) this.#text = board.lineText;
    if (!core || !board.presentation?.mistake || !this.#text) return null;
    const { query } = this;
    query.options.theme = isDark ? "dark" : "light";
    return remember([this.#text, JSON.stringify(query), step], () => {
      try {
        return core.contrast_step(this.#text, query, step);
      } catch (error) {
        return error as Error;
      }
    });
  }

  /** Both programs would give away a question's answer, unless that is to make them differ. */
  #unlessSecret(answer: ContrastStep | Error | null): ContrastStep | null {
    const { isSecret, isBuilding } = this.#board;
    return answer instanceof Error || (isSecret && !isBuilding) ? null : answer;
  }

  /** Why the mistake cannot be shown. */
  get problem(): string | null {
    const board = this.#board;
    if (this.#start === "failed" && board.presentation?.mistake) return board.say(NO_ENGINE);
    const answer = this.#ask(this.#whole, 0, false);
    return answer instanceof Error ? answer.message : null;
  }

  /** What holds for every step, or `null` if no mistake is on show. */
  get whole(): ContrastStep | null {
    return this.#unlessSecret(this.#ask(this.#whole, 0, false));
  }

  at(step: number, isDark = this.#isDark): ContrastStep | null {
    this.#isDark = isDark;
    return this.whole && this.#unlessSecret(this.#ask(this.#step, step, isDark));
  }
}
