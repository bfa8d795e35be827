/** Whole lines of the editor that a tool colours. They move with the text as it is edited. */

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface Highlight {
  /** From 1. */
  line: number;
  /** Goes on the line's element, for the tool's own styles. */
  className: string;
  /** Whether any edit removes it, since it would then mislead. */
  endsAtEdit?: boolean;
}

/** Replaces the highlights of one tool, and leaves those of the others. */
export const setHighlights = StateEffect.define<{ owner: string; lines: Highlight[] }>();

function decorate(doc: Text, owner: string, lines: Highlight[]) {
  return lines
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .map(({ line, className, endsAtEdit }) =>
      Decoration.line({ class: className, owner, endsAtEdit }).range(doc.line(line).from),
    );
}

export const highlights = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { changes, effects, newDoc }) {
    let set = old.map(changes);
    if (!changes.empty) set = set.update({ filter: (_from, _to, { spec }) => !spec.endsAtEdit });
    for (const effect of effects) {
      if (!effect.is(setHighlights)) continue;
      const { owner, lines } = effect.value;
      const add = decorate(newDoc, owner, lines);
      set = set.update({ filter: (_from, _to, { spec }) => spec.owner !== owner, add, sort: true });
    }
    return set;
  },
  provide: (field) => EditorView.decorations.from(field),
});
