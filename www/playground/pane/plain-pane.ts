/**
 * The text pane until the editor has loaded: a `<textarea>` that saves and undoes as the editor
 * does. The editor then takes over its text and its history.
 */

import { applyEdits, difference } from "../../board/edits.js";
import type { TextEdit } from "../../board/types.js";
import { lossOf } from "../../library/loss.js";
import { draftVisit } from "../../library/open-record.js";
import { beginsRecord } from "../../library/replacing.js";
import type { Effects, Host, Pane, Problem, Update } from "./pane.js";

/** A field lays out all its lines, which would freeze the page. Of a longer text it only shows the start. */
const MOST_CHARACTERS = 100_000;
/** Keys that follow each other this fast are undone together. */
const TYPING_MS = 500;
/** As in `editor.page.css`. */
const LINE_HEIGHT = 20;

interface Change {
  edits: TextEdit[];
  /** The edits that take it back. */
  inverse: TextEdit[];
  effects: Effects;
}

/** What one undo takes back. */
type Step = Change[];

function inverseOf(text: string, edits: TextEdit[]): TextEdit[] {
  let growth = 0;
  return edits.map(({ from, to, insert }) => {
    const start = from + growth;
    growth += insert.length - (to - from);
    return { from: start, to: start + insert.length, insert: text.slice(from, to) };
  });
}

function reversed({ edits, inverse, effects }: Change): Change {
  const swapped = Object.entries(effects).map(([name, [before, after]]) => [name, [after, before]]);
  return { edits: inverse, inverse: edits, effects: Object.fromEntries(swapped) };
}

const withLineFeeds = (text: string) => text.replace(/\r\n?/g, "\n");

export class PlainPane implements Pane {
  readonly field = document.createElement("textarea");
  readonly element = this.field;
  /** The text before any step. */
  readonly firstText: string;
  readonly done: Step[] = [];
  /** The last of these is the next to redo. */
  readonly undone: Step[] = [];
  text: string;
  isComposing = false;
  readonly #host: Host;
  /** What was selected when the user began the input that is under way. */
  #replaced = { from: 0, to: 0 };
  #typedAt = Number.NEGATIVE_INFINITY;

  constructor(text: string, host: Host) {
    const { field } = this;
    this.#host = host;
    this.text = this.firstText = withLineFeeds(text);
    Object.assign(field, { wrap: "off", spellcheck: false, autocapitalize: "off" });
    field.setAttribute("autocorrect", "off");
    field.setAttribute("aria-label", host.label());
    this.#fill();
    field.setSelectionRange(0, 0);
    field.addEventListener("keydown", (event) => this.#takeKey(event));
    field.addEventListener("beforeinput", (event) => {
      if (!this.isComposing) this.#replaced = this.selection;
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this[event.inputType === "historyUndo" ? "undo" : "redo"]();
    });
    field.addEventListener("input", (event) => {
      const isPaste = (event as InputEvent).inputType === "insertFromPaste";
      if (!this.isComposing) this.#takeInput(isPaste ? "paste" : "typing");
    });
    field.addEventListener("compositionstart", () => {
      [this.isComposing, this.#replaced] = [true, this.selection];
    });
    field.addEventListener("compositionend", () => {
      this.isComposing = false;
      this.#takeInput("typing");
    });
  }

  get selection() {
    const { selectionStart: from, selectionEnd: to, selectionDirection } = this.field;
    return { from, to, head: selectionDirection === "backward" ? from : to };
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  undo(): void {
    const step = this.done.pop();
    if (!step) return;
    this.undone.push(step);
    this.#typedAt = Number.NEGATIVE_INFINITY;
    this.#apply(step.map(reversed).reverse(), "history");
  }

  redo(): void {
    const step = this.undone.pop();
    if (!step) return;
    this.done.push(step);
    this.#apply(step, "history");
  }

  change(edits: TextEdit[], joins = false, effects: Effects = {}): void {
    if (!joins) this.#typedAt = Number.NEGATIVE_INFINITY;
    const real = edits
      .filter(({ from, to, insert }) => from < to || insert)
      .map((edit) => ({ ...edit, insert: withLineFeeds(edit.insert) }));
    if (real.length > 0 || Object.keys(effects).length > 0) this.#add(real, joins, effects, "page");
  }

  /** It cannot underline, but it scrolls to where the editor will. */
  annotate(_problems: Problem[], offset: number | null): void {
    const { field } = this;
    field.setAttribute("aria-label", this.#host.label());
    if (offset === null || field === document.activeElement) return;
    const top = (field.value.slice(0, offset).split("\n").length - 1) * LINE_HEIGHT;
    const { scrollTop, clientHeight } = field;
    if (top < scrollTop || top + LINE_HEIGHT + 8 > scrollTop + clientHeight)
      field.scrollTop = top - clientHeight / 2;
  }

  destroy(): void {
    this.field.remove();
  }

  #fill(): void {
    this.field.value = this.text.slice(0, MOST_CHARACTERS);
    this.field.readOnly = this.text.length > MOST_CHARACTERS;
  }

  /** The field's own history knows nothing of the board's edits. */
  #takeKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "y" && key !== "z")) return;
    event.preventDefault();
    this[key === "y" || event.shiftKey ? "redo" : "undo"]();
  }

  #takeInput(cause: "typing" | "paste"): void {
    const [{ text }, { value, readOnly }, { from, to }] = [this, this.field, this.#replaced];
    if (readOnly || value === text) return;
    // All that was selected counts as replaced, even where the new text agrees with it.
    const overSelection = { from, to, insert: value.slice(from, value.length - text.length + to) };
    const fits = applyEdits(text, [overSelection]).value === value;
    const edit = fits ? overSelection : difference(text, value);
    const { visit } = this.#host.openRecord;
    const isNew = beginsRecord(visit, edit, edit.insert);
    const joins = !isNew && cause === "typing" && performance.now() - this.#typedAt < TYPING_MS;
    this.#typedAt = cause === "typing" ? performance.now() : Number.NEGATIVE_INFINITY;
    this.#add([edit], joins, isNew ? { visit: [visit, draftVisit(visit.state)] } : {}, cause);
  }

  #add(edits: TextEdit[], joins: boolean, effects: Effects, cause: Update["cause"]): void {
    const change = { edits, inverse: inverseOf(this.text, edits), effects };
    const last = this.done.at(-1);
    // The editor joins nothing to a step that has left the text as it was.
    if (joins && last?.[0]?.edits.length) last.push(change);
    else this.done.push([change]);
    this.undone.length = 0;
    this.#apply([change], cause);
  }

  #apply(changes: Change[], cause: Update["cause"]): void {
    const [{ field }, { openRecord }] = [this, this.#host];
    const isInField = cause === "typing" || cause === "paste";
    for (const { edits } of changes) {
      this.text = applyEdits(this.text, edits).value;
      if (isInField) continue;
      if (field.readOnly || this.text.length > MOST_CHARACTERS) this.#fill();
      else for (const it of edits.toReversed()) field.setRangeText(it.insert, it.from, it.to);
    }
    const effects: Effects = Object.assign({}, ...changes.map((it) => it.effects));
    const inverse = changes.flatMap((it) => it.inverse);
    if (effects.visit) openRecord.enter(effects.visit[1], this.text);
    else if (this.text !== openRecord.visit.state.text)
      openRecord.edit(this.text, lossOf(inverse.map((it) => it.insert)));
    const from = Math.min(...inverse.map((it) => it.from));
    const to = Math.min(Math.max(...inverse.map((it) => it.to)), this.text.length);
    const edited = inverse.length > 0 ? { from, to } : null;
    this.#host.onUpdate({ cause, edited, cursor: this.selection.head, effects });
  }
}
