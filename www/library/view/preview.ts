/** `<saved-preview>`: a picture of one version, and its verdict. A board works out both. */

import { html, LitElement, nothing } from "lit";
import type { Board } from "../../board/types.js";
import { DIAGRAM, FIND } from "../../board/words.js";
import { langOf, say } from "../../shared/lang.js";
import { guessLanguage, isLanguage, languageName } from "../../shared/program-language.js";
import { isPuzzle } from "../../shared/puzzle.js";
import { type Kind, solvedBy } from "../kinds.js";
import type { Library } from "../library.js";
import type { Version } from "../record.js";
import * as words from "../words.js";
import { changesOf, excerptOf, titleOf } from "./excerpt.js";

let queue = Promise.resolve();

/** Boards are made one a task, as each reads its whole text. */
function inTurn(): Promise<void> {
  queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
  return queue;
}

const pageLang = () => langOf(document.documentElement.lang);

const renderChange = (line: string) =>
  html`<span class="change ${line.startsWith("+") ? "added" : ""}">${line}\n</span>`;

class Preview extends LitElement {
  static override properties = { version: { attribute: false }, previous: { attribute: false } };

  declare library: Library;
  declare puzzle: Kind;
  declare version: Version;
  /** The version to show the changes from, for a text that no board draws. */
  declare previous: Version | undefined;
  #end: Board | null = null;
  /** Statues fall off as they are played, so a played board is shown beside its start. */
  #start: Board | null = null;
  #excerpt: { text: string; changes?: string; about: string } | null = null;
  /** All that the last load went by. */
  #loaded = "";

  protected override createRenderRoot() {
    return this;
  }

  protected override willUpdate(): void {
    const wanted = JSON.stringify([this.version.key, this.version.options, this.previous?.key]);
    if (wanted !== this.#loaded) void this.#load(this.version);
    this.#loaded = wanted;
  }

  async #load(version: Version): Promise<void> {
    const { key, options } = version;
    const text = await this.library.text(key);
    await inTurn();
    if (text === undefined || key !== this.version.key || !this.isConnected) return;
    const { puzzle } = this;
    const excerpt = excerptOf(text, puzzle);
    if (this.library.openings.isUnfinished(key)) {
      this.#excerpt = { text: excerpt, about: say(pageLang(), words.UNFINISHED) };
      return this.requestUpdate();
    }
    if (!isPuzzle(puzzle)) {
      const before = this.previous && (await this.library.text(this.previous.key));
      const language = () =>
        isLanguage(options.language) ? options.language : guessLanguage(text);
      const about = puzzle === "lesson" ? titleOf(text) : languageName(language());
      this.#excerpt = { text: excerpt, changes: before && changesOf(before, text), about };
      if (puzzle === "lesson") this.#tellTitle(version, about);
      return this.requestUpdate();
    }
    const boardAt = (step: number) => {
      const board = document.createElement(`${puzzle}-board` as const);
      // In play, Statues ends where the user's own route does, and gives no solution away.
      const look = puzzle === "statues" ? { mode: "play", overlays: "route" } : { overlays: "" };
      Object.assign(board, { value: text, step, inert: true, hosted: true, ...look });
      board.authoring = "authoring" in options;
      // A mistaken program has no room here, and a counter-example's start is no secret.
      board.mistake = "false";
      board.addEventListener("boardupdate", () => {
        if (board.presentation?.question === "counter-example") board.authoring ||= true;
      });
      // With its `challenge`, the board would load the engine.
      board.hideVerdict = "hide-verdict" in options || ("challenge" in options && !board.authoring);
      board.toggleAttribute("allow-jumps", "allow-jumps" in options);
      return board;
    };
    const end = boardAt(Number.MAX_SAFE_INTEGER);
    this.#end = end;
    this.#start = puzzle === "statues" ? boardAt(0) : null;
    end.addEventListener("boardupdate", () => {
      const { presentation, standing } = end;
      if (presentation?.isSecret && !standing) end.step = presentation.step;
      this.requestUpdate();
    });
    void end.ready.then(() => this.#tellTitle(version, end.outline?.title ?? ""));
    this.requestUpdate();
  }

  #tellTitle(version: Version, title: string): void {
    this.dispatchEvent(new CustomEvent("titled", { detail: { version, title } }));
  }

  #verdict(board: Board): [tone: string, sentence: string] {
    const { error, overview, outline, isSecret, standing } = board;
    const lang = pageLang();
    if (error) return ["bad", say(lang, words.MALFORMED, error.line, error.message)];
    if (board.presentation?.question === "counter-example")
      return ["plain", say(lang, words.COUNTER_EXAMPLE)];
    if (standing) return ["plain", outline?.exercise?.prompt || say(lang, FIND)];
    if (outline?.isDiagram) return ["plain", overview?.verdict || say(lang, DIAGRAM)];
    if (isSecret) return ["plain", say(lang, words.VERDICT_HIDDEN)];
    return [overview?.tone ?? "plain", overview?.verdict ?? ""];
  }

  /** A lesson's heading, or a program's language and last result. */
  #summary(): [tone: string, sentence?: string] {
    const about = this.#excerpt?.about;
    if (!about || !solvedBy(this.puzzle)) return ["plain", about];
    const { result = "" } = this.version;
    const told = Object.hasOwn(words.RESULTS, result) ? words.RESULTS[result] : undefined;
    const tone = !told || result === "unsure" ? "plain" : result === "passed" ? "good" : "bad";
    return [tone, `${about} · ${say(pageLang(), told ?? words.UNTESTED)}`];
  }

  protected override render() {
    const board = this.#end;
    const [tone, sentence] = board ? this.#verdict(board) : this.#summary();
    const { text, changes } = this.#excerpt ?? {};
    return html`
      <div class="picture">
        ${board?.overview?.lastStep && !board.isSecret ? this.#start : nothing}${board}
        ${board?.error ? html`<pre>${excerptOf(board.value, this.puzzle)}</pre>` : nothing}
        ${text && !changes ? html`<pre class="excerpt">${text}</pre>` : nothing}
        ${changes ? html`<pre title=${say(pageLang(), words.CHANGES)}>${changes.split("\n").map(renderChange)}</pre>` : nothing}
      </div>
      <p class="verdict ${tone}" title=${sentence ?? nothing}>${sentence}</p>`;
  }
}

customElements.define("saved-preview", Preview);
