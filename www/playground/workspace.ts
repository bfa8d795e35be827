/** One puzzle's board and text pane, kept in step with each other. */

import type { Diagnostic } from "@codemirror/lint";
import type { Transaction } from "@codemirror/state";
import { MoveCount } from "../board/move-count.js";
import type { Board, BoardChange, CaptureBoard } from "../elements/types.js";
import {
  type BoardState,
  type Options,
  optionsOf,
  type Puzzle,
  setOptions,
} from "../shared/link.js";
import { Editor, optionsChange } from "./editor.js";

/** `options` without those that belong to one game or puzzle. */
export function withoutMatch(options: Options): Options {
  const { challenge, opponent, strength, "hide-verdict": hidden, ...rest } = options;
  return rest;
}

export class Workspace {
  readonly puzzle: Puzzle;
  readonly board: Board;
  readonly editor: Editor;
  readonly #count = new MoveCount();

  /** `label` names the text pane, in the language of the moment. */
  constructor(state: BoardState, label: () => string) {
    this.puzzle = state.puzzle;
    this.board = document.createElement(`${state.puzzle}-board` as const);
    this.editor = new Editor(state.text, label, (change) => this.#onEditorChange(change));
    this.board.addEventListener("change", (event) => {
      if (!(event instanceof CustomEvent)) return;
      const { edits, continues }: BoardChange = event.detail;
      this.editor.change(edits, continues);
    });
    this.editor.view.contentDOM.addEventListener("compositionend", () => {
      setTimeout(() => this.#takeText(this.editor.view.state.selection.main.head));
    });
    this.#show(state);
    void this.board.ready.then(() => this.#takeText(null));
  }

  get state(): BoardState {
    const { puzzle, board } = this;
    return { puzzle, step: board.step, options: optionsOf(board), text: board.value };
  }

  /** Replaces the text and the options, as one step to undo. */
  open(state: BoardState): void {
    const to = this.editor.view.state.doc.length;
    const options = optionsChange.of([this.state.options, state.options]);
    if (state.text !== this.board.value) {
      this.editor.change({ from: 0, to, insert: state.text }, false, [options]);
    }
    this.#show(state);
  }

  /** An embed's theme, language and text pane give way to the playground's own. */
  setOptions({ theme, lang, "text-pane": pane, autoplay, mode, ...options }: Options): void {
    setOptions(this.board, { ...options, mode: mode === "play" ? mode : "edit" });
  }

  #show({ options, step }: BoardState): void {
    this.setOptions(options);
    this.board.value = this.editor.text;
    this.board.step = step;
  }

  get #game(): CaptureBoard | null {
    return this.puzzle === "capture" ? (this.board as CaptureBoard) : null;
  }

  #onEditorChange(transaction: Transaction): void {
    const { docChanged, changes, state } = transaction;
    const by = (...events: string[]) => events.some((event) => transaction.isUserEvent(event));
    let [first, last] = [Number.POSITIVE_INFINITY, 0];
    changes.iterChangedRanges((_from, _to, from, to) => {
      [first, last] = [Math.min(first, from), to];
    });
    for (const effect of transaction.effects) {
      if (effect.is(optionsChange)) this.setOptions(effect.value[1]);
    }
    // The computer must not answer a test that is pasted over its game.
    if (by("input.paste") && first === 0) this.setOptions(withoutMatch(this.state.options));
    const isTyped = by("input", "delete", "move");
    if (docChanged) this.#takeText(isTyped ? first : null);
    if (this.board.error) return;
    if (by("undo", "redo")) {
      this.board.step = this.board.stepAt(last);
    } else if (isTyped || by("select")) {
      this.board.step = this.board.stepAt(state.selection.main.head);
    }
  }

  /** Gives the editor's text to the board, once `K` is right. */
  #takeText(typedAt: number | null): void {
    const { editor } = this;
    const { text } = editor;
    const edit = this.#count.follow(
      () => this.#game?.tally(text) ?? null,
      typedAt,
      editor.view.compositionStarted,
    );
    if (edit) editor.change(edit, true);
    else this.board.value = text;
  }

  /** Shows in the text what the board has found. */
  annotate(): void {
    const { error, result, moment } = this.board;
    const { doc } = this.editor.view.state;
    const marks: Diagnostic[] = [];
    for (const { from, to, message } of error ? [error] : (result?.warnings ?? [])) {
      marks.push({ from, to, message, severity: error ? "error" : "warning" });
    }
    const illegal = this.#game?.result?.illegal;
    if (illegal) {
      const { from, to } = doc.line(illegal.line);
      marks.push({ from, to, message: illegal.message, severity: "error" });
    }
    this.editor.annotate(marks, error ? null : (moment?.offset ?? null));
  }
}
