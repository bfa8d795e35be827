/** One puzzle's board and text pane, kept in step with each other. */

import type { Diagnostic } from "@codemirror/lint";
import type { Transaction } from "@codemirror/state";
import { MoveCount } from "../board/move-count.js";
import type { Board, BoardChange, CaptureBoard } from "../elements/types.js";
import type { Desk, Place } from "../library/desk.js";
import { isBlank } from "../library/loss.js";
import { type BoardState, type Options, optionsOf, setOptions } from "../shared/link.js";
import type { Puzzle } from "../shared/puzzle.js";
import { Editor, optionsChange } from "./editor.js";
import { newPlace, placeChange, places, report } from "./places.js";

/** Sizes that are stepped through this fast make one record between them. */
const STEPPING_MS = 700;

/** `options` without those that belong to one game or puzzle. */
export function withoutMatch(options: Options): Options {
  const { challenge, opponent, strength, solution, "hide-verdict": hidden, ...rest } = options;
  return rest;
}

export class Workspace {
  readonly puzzle: Puzzle;
  readonly board: Board;
  readonly editor: Editor;
  readonly #desk: Desk;
  readonly #count = new MoveCount();
  /** The options when the text last changed. */
  #options: Options = {};
  /** When the board began a new puzzle, if nothing has changed the text since. */
  #freshAt = Number.NEGATIVE_INFINITY;

  /** `label` names the text pane, in the language of the moment. */
  constructor(desk: Desk, label: () => string) {
    const { state } = desk.place;
    this.#desk = desk;
    this.puzzle = state.puzzle as Puzzle;
    this.board = document.createElement(`${this.puzzle}-board` as const);
    this.editor = new Editor(state.text, label, places(desk), (it) => this.#onEditorChange(it));
    desk.attach(this.editor.text, (place) => this.#open(place));
    this.board.addEventListener("change", (event) => {
      if (event instanceof CustomEvent) this.#onBoardChange(event.detail);
    });
    this.board.addEventListener("boardupdate", () => {
      this.#annotate();
      desk.look(this.state);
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
  #open(place: Place): void {
    const { state } = place;
    if (place !== this.#desk.place) {
      const whole = { from: 0, to: this.editor.text.length, insert: state.text };
      this.editor.change(whole, false, [placeChange.of([this.#desk.place, place])]);
    }
    this.#show(state);
  }

  /** An embed's theme, language and text pane give way to the playground's own. */
  setOptions({ theme, lang, "text-pane": pane, autoplay, mode, ...options }: Options): void {
    setOptions(this.board, { ...options, mode: mode === "play" ? mode : "edit" });
  }

  #show({ options, step }: Place["state"]): void {
    this.setOptions(options);
    this.board.value = this.editor.text;
    this.board.step = step;
    this.#options = options;
  }

  #onBoardChange({ edits, continues, fresh }: BoardChange): void {
    const [before, now] = [this.#options, this.state.options];
    if (continues && now.opponent !== before.opponent) {
      // The computer's first move in a game that it has joined. Undo sends it away again.
      this.editor.change(edits, false, [optionsChange.of([before, now])]);
      return;
    }
    const isNew = fresh && performance.now() - this.#freshAt > STEPPING_MS;
    const effects = isNew || isBlank(this.editor.text) ? [newPlace(this.#desk)] : [];
    this.editor.change(edits, continues, effects);
    if (fresh) this.#freshAt = performance.now();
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
    const hasMoved = report(this.#desk, transaction, this.editor.text);
    for (const effect of transaction.effects) {
      if (effect.is(optionsChange)) this.setOptions(effect.value[1]);
    }
    // The computer must not answer a test that is pasted over its game.
    if (by("input.paste") && first === 0) this.setOptions(withoutMatch(this.state.options));
    const isTyped = by("input", "delete", "move");
    if (docChanged) {
      this.#options = this.state.options;
      this.#freshAt = Number.NEGATIVE_INFINITY;
      this.#takeText(isTyped ? first : null);
    }
    if (hasMoved && by("undo", "redo")) {
      this.#show(this.#desk.place.state);
    } else if (this.board.error) {
      return;
    } else if (by("undo", "redo")) {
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
  #annotate(): void {
    const { error, result, moment, overview } = this.board;
    const { doc } = this.editor.view.state;
    const marks: Diagnostic[] = [];
    for (const { from, to, message } of error ? [error] : (result?.warnings ?? [])) {
      marks.push({ from, to, message, severity: error ? "error" : "warning" });
    }
    const illegal = this.#game?.result?.illegal;
    if (illegal) {
      const { from, to } = doc.line(illegal.line);
      marks.push({ from, to, message: overview?.verdict ?? "", severity: "error" });
    }
    this.editor.annotate(marks, error ? null : (moment?.offset ?? null));
  }
}
