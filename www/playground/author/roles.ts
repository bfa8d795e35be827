/** What a position is to the reader of an exercise, so that its author can be told. */

import type { Question } from "../../../build/author/core.js";
import { forksOf, lineAt } from "../../board/lines.js";
import type { Board, Place } from "../../elements/types.js";
import type { ROLES } from "./words.js";

export type Role = keyof typeof ROLES;

/** Whether the text calls the side line at `fork` right. Its first move is listed above those on show. */
function isRight(board: Board, fork: Place): boolean {
  for (
    let page = board.moves();
    page;
    page = page.number ? board.moves([], page.number - 1) : null
  ) {
    const first = page.rows.find((row) => row.isFirst && row.place.line === fork.line);
    if (first) return first.isRight;
  }
  return false;
}

/** Whether the move at `step` is by the side that the reader does not play. */
export function isReply(board: Board, question: Place, step: number): boolean {
  const tones = [question.step + 1, step].map((it) => board.entry(it)?.tone);
  return tones.includes("red") && tones.includes("blue");
}

export function roleOf(board: Board, question: Question): Role {
  const { line, step } = board;
  const shared = Math.min(step, question.step);
  if (lineAt(line, shared) !== lineAt(question.line, shared)) return "aside";
  if (step < question.step) return "before";
  if (step === question.step) {
    return board.entry(step + 1) ? "question" : question.isFit ? "ruled" : "unanswered";
  }
  const forks = forksOf(line).filter((fork) => fork.step > question.step && fork.step <= step);
  const wrong = forks.find((fork) => !isReply(board, question, fork.step) && !isRight(board, fork));
  if (wrong) return wrong.step === step ? "mistake" : "refutation";
  if (board.entry(step)?.tone === "bad") return "broken";
  const isFork = forks.at(-1)?.step === step;
  if (isReply(board, question, step)) return isFork ? "defence" : "reply";
  return isFork ? "alsoRight" : "answer";
}
