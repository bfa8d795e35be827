/** The editor of one puzzle's program, which is saved work. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { ChangeSet, Compartment, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isBlank } from "../../library/loss.js";
import type { OpenRecord, Visit } from "../../library/open-record.js";
import { report, visitChange, visits } from "../../library/visits.js";
import type { Language } from "../../shared/program-language.js";
import { same } from "../../shared/same.js";
import { type Highlight, highlights, setHighlights } from "./highlights.js";
import type { Problem } from "./problems.js";

const GRAMMARS = { c: cppLanguage, cpp: cppLanguage, python: pythonLanguage };

/** A problem underlines its line from its column on. */
function diagnosticOf(doc: Text, { line, column, message, severity }: Problem): Diagnostic {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const before = new TextEncoder().encode(text).subarray(0, (column ?? 1) - 1);
  const start = Math.max(new TextDecoder().decode(before).length, text.search(/\S|$/));
  return { from: Math.max(from, Math.min(from + start, to - 1)), to, message, severity };
}

/** The one change from `old` to `now` that spares what stays at their ends. */
function leastChange(old: string, now: string): ChangeSet {
  const shared = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (tail < shared && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  while (head < shared - tail && old[head] === now[head]) head++;
  const insert = now.slice(head, now.length - tail);
  return ChangeSet.of({ from: head, to: old.length - tail, insert }, old.length);
}

export class CodeEditor {
  readonly view: EditorView;
  readonly #openRecord: OpenRecord;
  readonly #look = new Compartment();
  #lookOf: unknown[] = [];
  /** The text that problems speak of, and what has been changed since. */
  #tested: { doc: Text; changes: ChangeSet } | null = null;

  /** `onChange` is told whether the user has replaced a whole program. */
  constructor(openRecord: OpenRecord, onChange: (isReplaced: boolean) => void) {
    this.#openRecord = openRecord;
    this.view = new EditorView({
      doc: openRecord.visit.state.text,
      // The panel is slotted into a board, but lives in the page's own tree.
      root: document,
      extensions: [
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        visits(openRecord),
        highlights,
        lintGutter(),
        lineNumbers(),
        indentOnInput(),
        indentUnit.of("    "),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        this.#look.of([]),
      ],
      dispatch: (transaction, view) => {
        view.update([transaction]);
        const hasMoved = report(
          openRecord,
          transaction,
          transaction.docChanged ? `${transaction.newDoc}` : openRecord.visit.state.text,
        );
        const { changes, startState, newDoc } = transaction;
        if (this.#tested) {
          const least = hasMoved ? leastChange(`${startState.doc}`, `${newDoc}`) : changes;
          this.#tested.changes = this.#tested.changes.compose(least);
        }
        if (hasMoved) this.mark([]);
        const isTyped = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
        if (hasMoved || transaction.docChanged)
          onChange(hasMoved && isTyped && !isBlank(`${transaction.startState.doc}`));
      },
    });
    openRecord.attach(`${this.view.state.doc}`, (visit) => this.#open(visit));
  }

  #replace(insert: string) {
    return { from: 0, to: this.view.state.doc.length, insert };
  }

  #open(visit: Visit): void {
    const effects = visitChange.of([this.#openRecord.visit, visit]);
    if (visit !== this.#openRecord.visit)
      this.view.dispatch({ changes: this.#replace(visit.state.text), effects });
  }

  /** Sets the highlighting, the text box's name, and what it says while it is empty. */
  configure(language: Language | null, label: string, hint: string): void {
    if (same(this.#lookOf, [language, label, hint])) return;
    this.#lookOf = [language, label, hint];
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    const look = [language ? GRAMMARS[language] : [], attributes, placeholder(hint)];
    this.view.dispatch({ effects: this.#look.reconfigure(look) });
  }

  /** Underlines `problems`, and scrolls the editor alone to the first error. */
  mark(problems: Problem[]): void {
    const { view } = this;
    const diagnostics = problems.map((problem) => diagnosticOf(view.state.doc, problem));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    const first = diagnostics.find(({ severity }) => severity === "error");
    if (first)
      view.scrollDOM.scrollTop = view.lineBlockAt(first.from).top - view.scrollDOM.clientHeight / 2;
  }

  /** Turns the program into `text`, by one edit that Undo takes back. */
  edit(text: string): void {
    const changes = leastChange(`${this.view.state.doc}`, text);
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Colours `lines` in place of those that `owner` coloured before. */
  highlight(owner: string, lines: Highlight[]): void {
    this.view.dispatch({ effects: setHighlights.of({ owner, lines }) });
  }

  /** Scrolls the editor alone, and only if `line` is out of its view. The focus stays where it is. */
  scrollToLine(line: number): void {
    const { state, scrollDOM } = this.view;
    const { top, bottom } = this.view.lineBlockAt(
      state.doc.line(Math.min(line, state.doc.lines)).from,
    );
    const { scrollTop, clientHeight } = scrollDOM;
    if (top < scrollTop || bottom + (bottom - top) > scrollTop + clientHeight)
      scrollDOM.scrollTop = top - clientHeight / 2;
  }

  /** A test starts: from now on, the lines of problems are those of the text as it is. */
  beginTest(): void {
    const { doc } = this.view.state;
    this.#tested = { doc, changes: ChangeSet.empty(doc.length) };
    this.mark([]);
  }

  /** Where `problem` starts now, after any edits since the test. */
  #placeOf(problem: Problem): number {
    const { from } = diagnosticOf(this.#tested?.doc ?? this.view.state.doc, problem);
    return this.#tested?.changes.mapPos(from, 1) ?? from;
  }

  lineOf(problem: Problem): number {
    return this.view.state.doc.lineAt(this.#placeOf(problem)).number;
  }

  goTo(problem: Problem): void {
    this.#select(this.#placeOf(problem));
  }

  /** `line` is one of the text as it is now. */
  goToLine(line: number): void {
    const { from, text } = this.view.state.doc.line(line);
    this.#select(from + text.search(/\S|$/));
  }

  #select(anchor: number): void {
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    // A hidden editor cannot take the focus, and the page shows its pane in an earlier microtask.
    queueMicrotask(() => this.view.focus());
  }
}
