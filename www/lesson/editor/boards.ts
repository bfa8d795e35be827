/** Changes to a lesson's boards. The core finds them in the Markdown and writes them back. */

import { lesson_blocks, lesson_insertion, lesson_rewrite } from "../../../build/markdown/core.js";
import { startAuthor } from "../../page/author.js";
import type { Editor } from "../../page/editor.js";
import { fencedBlock, type TextOptions } from "../../publish/block.js";
import { type BoardState, isSet, type Options, spellOptions } from "../../shared/link.js";
import { type Figure, questionOf } from "../figures.js";
import type { Addition, Host } from "./host.js";
import * as words from "./words.js";

/** The workbench's switches that are about the board. The rest are about editing it. */
const FOLLOWED: (keyof Options)[] = [
  "overlays",
  "allow-jumps",
  "opponent",
  "strength",
  "challenge",
  "trace",
  "trace-code",
  "mistake",
];

async function withOptions(text: string, options: TextOptions): Promise<string> {
  return (await startAuthor()).withHeading(text, "options", spellOptions(options));
}

/** A generated Statues board as an exercise, which the rules judge. `prompt` replaces its caption. */
export async function asExercise(state: BoardState, prompt: string): Promise<BoardState> {
  const { puzzle, text } = state;
  const spot = { puzzle, allowJumps: false, isSolution: false, line: "", step: 0, lang: "en" };
  const { author } = await startAuthor();
  const uncaptioned = author(text, spot, { caption: "" }).text;
  return { ...state, text: author(uncaptioned, spot, { exercise: prompt }).text };
}

/** Each board's text, and the line of its opening fence, from 1. */
const boardsIn = (markdown: string) =>
  lesson_blocks(markdown).flatMap(({ first, content }) =>
    content.is === "board" ? { text: content.text, line: first + 1 } : [],
  );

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

  add({ state, written }: Addition, place: () => number): Promise<void> {
    const { mode, ...rest } = state.options;
    const options = mode === "play" ? state.options : rest;
    return this.insert(() => fencedBlock({ ...state, options }, written), place);
  }

  /** Adds a block after the one at the offset that `place` gives, and leaves the cursor in it. */
  insert(write: () => Promise<string>, place: () => number): Promise<void> {
    return this.#inTurn(async () => {
      const block = await write();
      const { text, view } = this.#source;
      const { from, insert } = lesson_insertion(text, place(), block);
      this.#source.change({ from, insert });
      const anchor = from + insert.trimEnd().length;
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
    });
  }

  /** Finds the figure's block, and gives a way to write it. All such writes are one step to undo. */
  #open({ line }: Figure) {
    const { page, openRecord } = this.#host;
    const source = this.#source;
    const { record } = openRecord.visit;
    const boards = boardsIn(source.text);
    let index = boards.findIndex((board) => board.line === line);
    let written = boards[index]?.text;
    if (written === undefined) throw new Error(page.say(words.BOARD_GONE));
    let left: string | null = null;

    const write = (text: string): void => {
      const [markdown, wanted] = [source.text, text.replace(/(?<=[^\n])$/, "\n")];
      if (wanted === written) return;
      // Another tab may have changed the lesson.
      const now = boardsIn(markdown);
      if (now[index]?.text !== written) index = now.findIndex((board) => board.text === written);
      if (index < 0 || openRecord.visit.record !== record)
        throw new Error(page.say(words.BOARD_GONE));
      source.change(lesson_rewrite(markdown, index, wanted), left === markdown);
      [written, left] = [wanted, source.text];
    };
    return { number: index + 1, text: written, write };
  }

  setOptions(figure: Figure, changes: TextOptions): Promise<void> {
    return this.#inTurn(async () => {
      const { text, write } = this.#open(figure);
      write(await withOptions(text, { ...figure.board.textOptions, ...changes }));
    });
  }

  /** Puts a board on the workbench. Its block follows what is done there. */
  edit(figure: Figure, title: () => string): Promise<void> {
    return this.#inTurn(async () => {
      const { page } = this.#host;
      const { puzzle, board } = figure;
      const { number, text, write } = this.#open(figure);
      const named = FOLLOWED.filter((name) => isSet(name, board.textOptions[name] ?? null));
      const given = Object.fromEntries(named.map((name) => [name, board.textOptions[name]]));
      // Where a question was left in the preview, it may be in a try that the block does not have.
      const { line, step } = (questionOf(figure) && board.presentation) || board;
      const state = { puzzle, text, step, options: { ...given, line } };
      const label = () => page.say(words.ON_THE_BENCH, number, title());
      let [latest, gist] = [state as BoardState, JSON.stringify([text, {}])];
      let isLost = false;

      const follow = (now: BoardState, textOptions: TextOptions) => {
        const changed = FOLLOWED.filter((name) => now.options[name] !== given[name]);
        const changes = Object.fromEntries(changed.map((name) => [name, now.options[name]]));
        const before = gist;
        [latest, gist] = [now, JSON.stringify([now.text, changes, ...changed])];
        if (gist === before) return;
        this.#inTurn(async () => {
          if (isLost || latest.text !== now.text) return;
          const options = { ...textOptions, ...changes };
          write(changed.length > 0 ? await withOptions(now.text, options) : now.text);
        }).catch(({ message }) => {
          // The board becomes a record of its own, so that the work on it is not lost.
          isLost = true;
          this.#host.takeBack();
          page.open(latest);
          page.notices.show({
            words: words.KEPT_APART,
            values: [message],
            kind: "problem",
            stays: true,
          });
        });
      };
      this.#host.lend(state, label, follow);
    });
  }
}
