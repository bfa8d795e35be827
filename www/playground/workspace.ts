/** One puzzle's board and text pane, kept in step with each other. */

import { difference } from "../board/edits.js";
import { MoveCount } from "../board/move-count.js";
import type { Board, BoardChange, CaptureBoard, Place } from "../board/types.js";
import { isBlank } from "../library/loss.js";
import { draftVisit, type OpenRecord, type Visit } from "../library/open-record.js";
import { afterFrame } from "../shared/frame.js";
import { type BoardState, type Options, optionsOf, setOptions } from "../shared/link.js";
import type { Puzzle } from "../shared/puzzle.js";
import type { Later } from "./later.js";
import type { Parts } from "./later-script.js";
import { changedOptions, forReader, movedTo, withoutMatch } from "./options.js";
import type { Effects, Host, Pane, Problem, Update } from "./pane/pane.js";
import { PlainPane } from "./pane/plain-pane.js";
import { Question } from "./question.js";

/** Sizes that are stepped through this fast make one record between them. */
const STEPPING_MS = 700;

export class Workspace {
  readonly puzzle: Puzzle;
  readonly board: Board;
  editor: Pane;
  /** Holds the pane's element, and stays in the page when the editor replaces the plain field. */
  readonly paneHolder = Object.assign(document.createElement("div"), { className: "pane-holder" });
  readonly question: Question;
  readonly #openRecord: OpenRecord;
  readonly #count = new MoveCount();
  /** The options when the text last changed. */
  #options: Options = {};
  /** The text's `//: options` then. */
  #textOptions: Record<string, string> = {};
  /** When the board began a new puzzle, if nothing has changed the text since. */
  #freshAt = Number.NEGATIVE_INFINITY;
  #isReady = false;
  #isAnnotationDue = false;
  /** What the author had on show before the preview. */
  #beforePreview: BoardState | null = null;

  /** `label` names the text pane, in the language of the moment. */
  constructor(openRecord: OpenRecord, label: () => string, later: Later) {
    const { state } = openRecord.visit;
    this.#openRecord = openRecord;
    this.puzzle = state.puzzle as Puzzle;
    this.board = document.createElement(`${this.puzzle}-board` as const);
    this.board.hosted = true;
    this.question = new Question(this.board);
    const host: Host = {
      openRecord,
      label,
      onUpdate: (update) => this.#onEditorChange(update),
      onComposed: () => this.#takeText(this.editor.selection.head),
    };
    if (later.parts) {
      this.editor = new later.parts.EditorPane(state.text, host);
    } else {
      const plain = new PlainPane(state.text, host);
      this.editor = plain;
      void later.arrival.then((parts) => this.#replacePane(plain, parts, host));
    }
    this.paneHolder.append(this.editor.element);
    openRecord.attach(this.editor.text, (visit) => this.#open(visit));
    this.board.addEventListener("change", (event) => {
      if (event instanceof CustomEvent) this.#onBoardChange(event.detail);
    });
    this.board.addEventListener("boardupdate", () => {
      this.question.follow();
      // Once the question is left, what was tried is simply the game.
      if (!this.board.trial) this.keepTry();
      void this.#annotateSoon();
      openRecord.look(this.state);
    });
    this.#show(state);
    void this.board.ready.then(() => {
      this.#isReady = true;
      this.#textOptions = this.board.textOptions;
      this.#takeText(null);
    });
  }

  async #replacePane(plain: PlainPane, { EditorPane }: Parts, host: Host): Promise<void> {
    // An input method's word would be lost with its field.
    while (plain.isComposing) await afterFrame();
    this.editor = EditorPane.replacing(plain, host);
    if (this.#isReady) void this.#annotateSoon();
  }

  /** Tries at a question are no part of it. */
  get state(): BoardState {
    const { puzzle, board, exercise } = this;
    const { "side-lines": always, ...options } = optionsOf(board);
    const state = { puzzle, step: board.step, options, text: board.value };
    if (exercise && this.question.isReading) return movedTo(state, exercise);
    return board.attempt === null ? state : movedTo(state, this.question.untriedPlace);
  }

  /** The state for a link, an embed or a lesson. */
  get handout(): BoardState {
    return forReader(this.state, this.board);
  }

  /** The options that go on to the next text: not those that this one has brought. */
  get lastingOptions(): Options {
    const isOwn = ([name]: [string, string]) => name === "mode" || !(name in this.#textOptions);
    return Object.fromEntries(Object.entries(withoutMatch(this.state.options)).filter(isOwn));
  }

  get position(): Place {
    return { line: this.board.line, step: this.board.step };
  }

  get exercise() {
    return this.board.error ? null : (this.board.outline?.exercise ?? null);
  }

  /** Writes the moves that are being tried into the text. In an exercise, those that follow go there too. */
  keepTry(): void {
    const { attempt } = this.board;
    if (attempt === null) return;
    this.question.isRecording = !!this.exercise;
    this.revise(attempt, this.position);
  }

  dropTry(): void {
    if (this.board.attempt === null) return;
    const place = this.question.untriedPlace;
    this.board.value = this.editor.text;
    this.#goTo(place);
  }

  /** A try is not in the editor's history, so it is taken back first. */
  undo(): void {
    const { board } = this;
    const { attempt } = board;
    if (attempt === null) this.editor.undo();
    else if (board.step > this.question.untriedPlace.step) board.takeBack();
    if (board.attempt === attempt) this.dropTry();
  }

  redo(): void {
    this.editor.redo();
  }

  preview(): void {
    this.#beforePreview = this.state;
    this.#show(this.handout);
  }

  showAuthorsView(): void {
    const { state } = this;
    const shown = this.#beforePreview?.text === state.text ? this.#beforePreview : state;
    this.#show({ ...shown, options: { ...shown.options, authoring: "" } });
  }

  /** Replaces the text and the options, as one step to undo. */
  #open(visit: Visit): void {
    const { state } = visit;
    const isHere = visit === this.#openRecord.visit;
    const isFromElsewhere = isHere || (visit.isDraft && visit.base === null);
    if (!isHere) {
      const whole = { from: 0, to: this.editor.text.length, insert: state.text };
      this.editor.change([whole], false, { visit: [this.#openRecord.visit, visit] });
    }
    this.question.isRecording = false;
    this.#show(state);
    if (isFromElsewhere) this.#takeDefaults(state.options);
  }

  /**
   * An embed's theme, language, text pane and size give way to the playground's own. The line on
   * show stays.
   */
  setOptions(all: Options): void {
    const { theme, lang, "text-pane": pane, autoplay, compact, line, mode, ...options } = all;
    setOptions(this.board, { ...options, "side-lines": "", mode: mode === "play" ? mode : "edit" });
  }

  #whenReady(act: () => void): void {
    if (this.#isReady) act();
    else void this.board.ready.then(act);
  }

  /** Sets the text's options, but for those that came `given` with it, as a link's and its step do. */
  #takeDefaults(given: Options): void {
    this.#whenReady(() => {
      const defaults = Object.entries(this.board.textOptions).filter(([name]) => !(name in given));
      this.setOptions({ ...this.state.options, ...Object.fromEntries(defaults) });
      this.question.follow();
    });
  }

  /** Sets the text's options, line and step, where they differ from what it said `before`. */
  takeTextOptions(before: Record<string, string> = {}): void {
    this.#whenReady(() => {
      const { board } = this;
      const { line, step, ...options } = changedOptions(before, board.textOptions);
      if (Object.keys(options).length > 0) this.setOptions({ ...this.state.options, ...options });
      this.question.follow();
      if (this.question.exists && !board.authoring) return this.#goToQuestion();
      if (line !== undefined) board.line = line;
      if (step !== undefined) board.step = Number(step);
    });
  }

  #show({ options, step }: Visit["state"]): void {
    this.setOptions(options);
    this.board.value = this.editor.text;
    this.#options = options;
    this.question.follow();
    if (this.board.standing === null) this.#goTo({ line: options.line ?? "", step });
    else this.board.reset();
  }

  /** A board that is given its text again forgets how far it has been shown. */
  #goToQuestion(): void {
    const { board } = this;
    board.value = this.editor.text;
    if (board.standing === null && board.presentation) this.#goTo(board.presentation);
  }

  #goTo({ line, step }: Place): void {
    Object.assign(this.board, { line, step });
  }

  /** Takes an author's new `text`, with the position and any `options` that it is to be seen with. */
  revise(text: string, position: Place, joins = false, options?: Options): void {
    const before = this.state.options;
    const effects: Effects = { position: [this.position, position] };
    if (options) effects.options = [before, { ...before, ...options }];
    if (text === this.editor.text) this.#goTo(position);
    else this.editor.change([difference(this.editor.text, text)], joins, effects);
  }

  #onBoardChange({ edits, continues, fresh }: BoardChange): void {
    const [before, now] = [this.#options, this.state.options];
    if (continues && now.opponent !== before.opponent) {
      // The computer's first move in a game that it has joined. Undo sends it away again.
      this.editor.change(edits, false, { options: [before, now] });
      return;
    }
    const isNew = fresh && performance.now() - this.#freshAt > STEPPING_MS;
    const effects: Effects = {};
    const { visit } = this.#openRecord;
    const { step, options } = visit.state;
    const left = { line: options.line ?? "", step };
    if (isNew || isBlank(this.editor.text)) effects.visit = [visit, draftVisit(visit.state)];
    else if (left.line || now.line) effects.position = [left, this.position];
    this.editor.change(edits, continues, effects);
    if (fresh) this.#freshAt = performance.now();
  }

  get #game(): CaptureBoard | null {
    return this.puzzle === "capture" ? (this.board as CaptureBoard) : null;
  }

  #onEditorChange(update: Update): void {
    const { board } = this;
    const { cause, edited, effects } = update;
    const hasMoved = !!effects.visit;
    if (effects.options) this.setOptions(effects.options[1]);
    const isTyped = cause === "typing" || cause === "paste";
    const isReplaced = hasMoved && isTyped;
    const isPastedOver = cause === "paste" && edited?.from === 0;
    const textOptions = this.#textOptions;
    // The computer must not answer a test that is pasted over its game.
    if (isPastedOver) this.setOptions(this.lastingOptions);
    else if (isReplaced) board.authoring = false;
    if (edited) {
      this.#options = this.state.options;
      this.#freshAt = Number.NEGATIVE_INFINITY;
      this.#takeText(isTyped ? edited.from : null);
      this.#textOptions = board.textOptions;
      if (!hasMoved && (this.exercise || this.question.exists)) board.authoring = true;
      this.question.follow();
    }

    if (hasMoved && cause === "history") this.#show(this.#openRecord.visit.state);
    else if (!board.error && !this.question.isReading) this.#followEdit(update, isReplaced);
    if (isPastedOver) this.takeTextOptions();
    else if (edited && (isTyped || !hasMoved)) this.takeTextOptions(textOptions);
  }

  /** Shows the position that an update of the pane is about. */
  #followEdit({ cause, edited, cursor, effects }: Update, isReplaced: boolean): void {
    const { board } = this;
    const isUndo = cause === "history";
    const offset = isUndo ? (edited?.to ?? 0) : cursor;
    if (effects.position) {
      this.#goTo(effects.position[1]);
    } else if (isReplaced || (isUndo && !board.line)) {
      board.line = "";
      board.step = board.stepAt(offset);
    } else if (cause !== "page") {
      this.#goTo(board.placeAt(offset));
    }
  }

  /** Gives the editor's text to the board, once `K` is right. */
  #takeText(typedAt: number | null): void {
    const { editor } = this;
    const { text } = editor;
    const edit = this.#count.follow(
      () => this.#game?.tally(text) ?? null,
      typedAt,
      editor.isComposing,
    );
    if (edit) editor.change([edit], true);
    else this.board.value = text;
  }

  /** A key's own character and the board are shown first. */
  async #annotateSoon(): Promise<void> {
    if (this.#isAnnotationDue) return;
    this.#isAnnotationDue = true;
    await afterFrame();
    this.#isAnnotationDue = false;
    this.#annotate();
  }

  /** Shows in the text what the board has found. */
  #annotate(): void {
    const { error, result, outline, moment, overview, line, attempt } = this.board;
    // The places that the board gives are then those of its own copy.
    if (attempt !== null) return;
    const marks: Problem[] = [];
    const problems = error ? [error] : [...(result?.warnings ?? []), ...(outline?.warnings ?? [])];
    for (const { from, to, message } of problems) {
      marks.push({ from, to, message, severity: error ? "error" : "warning" });
    }
    const illegal = this.#game?.result?.illegal;
    if (illegal) {
      const message = line ? illegal.message : (overview?.verdict ?? "");
      marks.push({ line: illegal.line, message, severity: "error" });
    }
    const isElsewhere = error || this.question.isReading;
    this.editor.annotate(marks, isElsewhere ? null : (moment?.offset ?? null));
  }
}
