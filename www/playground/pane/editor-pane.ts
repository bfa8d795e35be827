/** The text pane once `later.js` has brought CodeMirror. */

import type { StateEffect, Transaction } from "@codemirror/state";
import type { TextEdit } from "../../board/types.js";
import { report, visitChange, visits } from "../../library/visits.js";
import { Editor, optionsChange, positionChange } from "../../page/editor.js";
import { comments } from "./comments.js";
import type { Effects, Host, Pane, Problem, Update } from "./pane.js";
import type { PlainPane } from "./plain-pane.js";

function causeOf(transaction: Transaction): Update["cause"] {
  const isBy = (...events: string[]) => events.some((event) => transaction.isUserEvent(event));
  if (isBy("input.paste")) return "paste";
  if (isBy("input", "delete", "move")) return "typing";
  if (isBy("undo", "redo")) return "history";
  return isBy("select") ? "cursor" : "page";
}

function updateOf(transaction: Transaction): Update {
  let edited: Update["edited"] = null;
  transaction.changes.iterChangedRanges((_from, _to, from, to) => {
    edited = { from: edited?.from ?? from, to };
  });
  const effects: Effects = {};
  for (const effect of transaction.effects) {
    if (effect.is(visitChange)) effects.visit = effect.value;
    if (effect.is(optionsChange)) effects.options = effect.value;
    if (effect.is(positionChange)) effects.position = effect.value;
  }
  return {
    cause: causeOf(transaction),
    edited,
    cursor: transaction.newSelection.main.head,
    effects,
  };
}

export class EditorPane implements Pane {
  readonly #editor: Editor;
  /** Whether it is going through changes of which the host and saved work know already. */
  #isCatchingUp = false;

  constructor(text: string, host: Host) {
    const { openRecord, label } = host;
    this.#editor = new Editor(text, label, [visits(openRecord), comments], (transaction) => {
      if (this.#isCatchingUp) return;
      report(openRecord, transaction, this.text);
      host.onUpdate(updateOf(transaction));
    });
    this.field.addEventListener("compositionend", () => setTimeout(host.onComposed));
  }

  /** Takes the place of `plain`, with its history, scrolling, cursor and focus. */
  static replacing(plain: PlainPane, host: Host): EditorPane {
    const pane = new EditorPane(plain.firstText, host);
    const { view } = pane.#editor;
    pane.#isCatchingUp = true;
    for (const step of [...plain.done, ...plain.undone.toReversed()]) {
      for (const [index, it] of step.entries()) pane.change(it.edits, index > 0, it.effects);
    }
    for (const _ of plain.undone) pane.undo();
    const { scrollTop, scrollLeft } = plain.field;
    const { from, to, head } = plain.selection;
    const hasFocus = plain.field === document.activeElement;
    plain.element.replaceWith(pane.element);
    if (hasFocus) {
      view.dispatch({ selection: { anchor: head === to ? from : to, head } });
      view.focus();
    }
    view.scrollDOM.scrollTo(scrollLeft, scrollTop);
    pane.#isCatchingUp = false;
    return pane;
  }

  get element() {
    return this.#editor.view.dom;
  }

  get field() {
    return this.#editor.view.contentDOM;
  }

  get text() {
    return this.#editor.text;
  }

  get selection() {
    return this.#editor.view.state.selection.main;
  }

  get isComposing() {
    return this.#editor.view.compositionStarted;
  }

  get canUndo() {
    return this.#editor.canUndo;
  }

  get canRedo() {
    return this.#editor.canRedo;
  }

  undo(): void {
    this.#editor.undo();
  }

  redo(): void {
    this.#editor.redo();
  }

  change(edits: TextEdit[], joins = false, { visit, options, position }: Effects = {}): void {
    const effects: StateEffect<unknown>[] = [];
    if (visit) effects.push(visitChange.of(visit));
    if (options) effects.push(optionsChange.of(options));
    if (position) effects.push(positionChange.of(position));
    this.#editor.change(edits, joins, effects);
  }

  annotate(problems: Problem[], offset: number | null): void {
    const { doc } = this.#editor.view.state;
    const diagnostics = problems.map((problem) => {
      const { from, to } = "line" in problem ? doc.line(problem.line) : problem;
      return { from, to, message: problem.message, severity: problem.severity };
    });
    this.#editor.annotate(diagnostics, offset);
  }

  destroy(): void {
    this.#editor.view.destroy();
  }
}
