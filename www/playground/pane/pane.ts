/** What a workspace needs of its text pane, which is a plain field until the editor has loaded. */

import type { Place, TextEdit } from "../../board/types.js";
import type { OpenRecord, Visit } from "../../library/open-record.js";
import type { Options } from "../../shared/link.js";

/** What a change does besides editing the text. Undo swaps the two values of each. */
export interface Effects {
  visit?: [before: Visit, after: Visit];
  options?: [before: Options, after: Options];
  position?: [before: Place, after: Place];
}

/** What has just happened in the pane. Saved work has been told of it already. */
export interface Update {
  /** `history` is an undo or a redo, `cursor` a move of the cursor alone, and `page` a call of `change`. */
  cause: "typing" | "paste" | "history" | "cursor" | "page";
  /** From the start of the first edit to the end of the last, in the new text; `null` if there was none. */
  edited: { from: number; to: number } | null;
  cursor: number;
  effects: Effects;
}

export interface Host {
  openRecord: OpenRecord;
  /** Names the pane, in the language of the moment. */
  label(): string;
  onUpdate(update: Update): void;
  /** An input method has finished its word. */
  onComposed(): void;
}

/** A stretch of the text, or a whole line, to underline. */
export type Problem = { message: string; severity: "error" | "warning" } & (
  | { from: number; to: number }
  | { line: number }
);

export interface Pane {
  readonly element: HTMLElement;
  /** The part of `element` that takes the keys. */
  readonly field: HTMLElement;
  /** The whole text, with line feeds between its lines. */
  readonly text: string;
  readonly selection: { from: number; to: number; head: number };
  readonly isComposing: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
  /** Makes edits that were not typed, given in the text's order: a step to undo, unless it `joins` the last. */
  change(edits: TextEdit[], joins?: boolean, effects?: Effects): void;
  /** Shows `problems`, and the line at `offset`. */
  annotate(problems: Problem[], offset: number | null): void;
  destroy(): void;
}
