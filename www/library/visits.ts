/** Ties the editor's history to saved work: an undo past a new puzzle returns to the old record. */

import { isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, StateEffect, type Transaction } from "@codemirror/state";
import { ViewPlugin } from "@codemirror/view";
import { undoable } from "../page/editor.js";
import { lossOf } from "./loss.js";
import { draftVisit, type OpenRecord, type Visit } from "./open-record.js";
import { beginsRecord } from "./replacing.js";

/** Part of a change that is not in the text: the visit before it, and after. */
export const visitChange = StateEffect.define<[before: Visit, after: Visit]>();

/** The effect that makes a change the start of a new record. */
export function newVisit({ visit }: OpenRecord) {
  return visitChange.of([visit, draftVisit(visit.state)]);
}

/** Whether an input method is replacing its own spelling, which is no new text and no loss to speak of. */
const isRespelling = (transaction: Transaction) =>
  transaction.isUserEvent("input.type.compose") &&
  !transaction.isUserEvent("input.type.compose.start");

export function visits(openRecord: OpenRecord): Extension {
  const startAnew = EditorState.transactionExtender.of((transaction) => {
    if (!transaction.isUserEvent("input") && !transaction.isUserEvent("delete")) return null;
    if (isRespelling(transaction)) return null;
    let leavesNothing = false;
    transaction.changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
      leavesNothing ||= beginsRecord(openRecord.visit, { from, to }, inserted);
    });
    if (!leavesNothing) return null;
    return { effects: newVisit(openRecord), annotations: isolateHistory.of("before") };
  });
  const watchComposing = ViewPlugin.define((view) => {
    openRecord.isComposing = () => view.compositionStarted;
    return {};
  });
  return [undoable(visitChange), startAnew, watchComposing];
}

/** Tells the open record of a transaction that leaves `text`, and says whether it led to another visit. */
export function report(openRecord: OpenRecord, transaction: Transaction, text: string): boolean {
  const move = transaction.effects.findLast((effect) => effect.is(visitChange));
  const before = openRecord.visit.state.text;
  const isSpelling = transaction.isUserEvent("input.type.compose");
  if (isSpelling && !isRespelling(transaction)) openRecord.settle();
  if (move) {
    openRecord.enter(move.value[1], text, isSpelling);
  } else if (transaction.docChanged && text !== before) {
    const removed: string[] = [];
    transaction.changes.iterChangedRanges((from, to) => removed.push(before.slice(from, to)));
    openRecord.edit(text, isRespelling(transaction) ? "little" : lossOf(removed), isSpelling);
  }
  return !!move;
}
