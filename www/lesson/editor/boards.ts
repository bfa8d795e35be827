/** Changes to a lesson's boards. The engine finds them in the Markdown and writes them back. */

import type { Editor } from "../../playground/editor.js";
import type { BoardState } from "../../shared/link.js";
import type { Host } from "./host.js";
import * as words from "./words.js";

export class Boards {
  readonly #host: Host;
  readonly #source: Editor;
  /** Changes take turns, since each reads the Markdown that the last has left. */
  #queue = Promise.resolve();
  #waiting = 0;

  constructor(host: Host, source: Editor) {
    this.#host = host;
    this.#source = source;
    addEventListener("beforeunload", (event) => this.#waiting > 0 && event.preventDefault());
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#waiting++;
    const done = this.#queue.then(work).finally(() => this.#waiting--);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Asks about the Markdown, and again if it has changed by the time of the answer. */
  async #ask<T>(question: (markdown: string) => Promise<T>): Promise<T> {
    for (;;) {
      const { text } = this.#source;
      const answer = await question(text);
      if (text === this.#source.text) return answer;
    }
  }

  #find(markdown: string) {
    return this.#host.run("lesson_boards", [markdown]);
  }

  /** Adds a block at the offset that `place` gives, and leaves the cursor in it. */
  add(state: BoardState, place: () => number): Promise<void> {
    return this.#inTurn(async () => {
      const block = await this.#host.run("lesson_block", [state.puzzle, state.text]);
      const { text, view } = this.#source;
      const from = place();
      const before = /(^|\n\n)$/.test(text.slice(0, from))
        ? ""
        : text[from - 1] === "\n"
          ? "\n"
          : "\n\n";
      this.#source.change({ from, insert: `${before}${block}${from < text.length ? "\n" : ""}` });
      const anchor = from + before.length + block.length - 1;
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
    });
  }

  /** Puts the board whose block opens on `line` on the workbench. The Markdown follows it. */
  async edit(line: number, step: number, title: () => string): Promise<void> {
    await this.#queue;
    const { page, desk } = this.#host;
    const boards = await this.#ask((markdown) => this.#find(markdown));
    let index = boards.findIndex((board) => board.line === line);
    const { puzzle, text = "" } = boards[index] ?? {};
    if (!puzzle) throw new Error(page.say(words.NOT_A_BLOCK));
    const { record } = desk.place;
    let [written, latest] = [text, text];
    /** The Markdown after the last change from the workbench: they are all one step to undo. */
    let left: string | null = null;

    const write = async () => {
      const wanted = latest.replace(/(?<=[^\n])$/, "\n");
      if (wanted === written) return;
      const edit = await this.#ask(async (markdown) => {
        // Another tab may have changed the lesson meanwhile.
        const now = await this.#find(markdown);
        if (now[index]?.text !== written) index = now.findIndex((it) => it.text === written);
        return index < 0 ? null : this.#host.run("lesson_rewrite", [markdown, index, wanted]);
      });
      if (!edit || desk.place.record !== record) throw new Error(page.say(words.BOARD_GONE));
      this.#source.change(edit, left === this.#source.text);
      [written, left] = [wanted, this.#source.text];
    };
    const label = () => page.say(words.ON_THE_BENCH, index + 1, title());
    this.#host.lend({ puzzle, text, step, options: {} }, label, (state) => {
      if (state.text === latest) return;
      latest = state.text;
      this.#inTurn(write).catch(({ message }) => {
        // The board becomes a record of its own, so that the work on it is not lost.
        this.#host.takeBack();
        page.open({ ...state, text: latest });
        page.notices.show({
          words: words.KEPT_APART,
          values: [message],
          kind: "problem",
          stays: true,
        });
      });
    });
  }
}
