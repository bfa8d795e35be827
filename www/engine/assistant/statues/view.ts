/** One step of a trace: on the board, and in words. */

import { html, nothing } from "lit";
import type { Cell, Method, SearchState, TraceStep } from "../../../../build/engine/core.js";
import type { Mark } from "../../../elements/types.js";
import type { Host } from "../work.js";
import * as words from "./words.js";

/** Enough for the deepest stack. The board shows the rest of a longer list. */
const MOST_LISTED = 9;

function nameOf({ col, row }: Cell): string {
  return `(${col},${row})`;
}

function pendingMarks(method: Method, { pending }: TraceStep): Mark[] {
  if (method === "bitboard") return pending.map(({ cell }) => ({ kind: "maria", cell }));
  if (method === "bfs") return pending.map(({ cell }) => ({ kind: "dot", cell, color: "maria" }));
  return pending.slice(1).map(({ cell: to }, index) => {
    return { kind: "arrow", cell: pending[index]?.cell ?? to, to, color: "maria" };
  });
}

export function marksOf(method: Method, step: TraceStep): Mark[] {
  const marks = step.visited.map((cell): Mark => ({ kind: "tint", cell, color: "maria" }));
  marks.push(...pendingMarks(method, step));
  for (const { state, reason } of step.pruned) {
    const color = reason === "statue" || reason === "crushed" ? "bad" : "label";
    marks.push({ kind: "cross", cell: state.cell, color });
  }
  if (step.cell) marks.push({ kind: "maria", cell: step.cell });
  return marks;
}

function renderStates(title: string, states: SearchState[], total = states.length) {
  const renderState = ({ cell, turn }: SearchState) => html` ${nameOf(cell)}<sub>${turn}</sub>`;
  const listed = states.slice(0, MOST_LISTED).map(renderState);
  return html`<p><b>${title}</b>${listed}${total > MOST_LISTED ? " …" : ""}</p>`;
}

/** While it plays, a screen reader is not told of every step. */
export function renderStep(board: Host, method: Method, step: TraceStep, isPlaying: boolean) {
  const { cell, turn, verdict, pending, pendingTotal } = step;
  const sentences = [
    cell ? board.say(words.AT_CELL, turn, nameOf(cell)) : board.say(words.AT_TURN, turn),
    board.say(words.SO_FAR, step.states.toLocaleString("en")),
    verdict && !board.hideVerdict ? board.say(words.ENDS, verdict) : "",
    step.capped ? board.say(words.CAPPED) : "",
  ];
  const pruned = Object.entries(words.REASONS).map(([reason, title]) => {
    const states = step.pruned.filter((it) => it.reason === reason).map((it) => it.state);
    return states.length > 0 ? renderStates(board.say(title), states) : nothing;
  });
  return html`<p aria-live=${isPlaying ? "off" : "polite"}>${sentences.join(board.language === "zh" ? "" : " ")}</p>
    <div class=states role=group tabindex=0 aria-label=${board.say(words.METHODS[method])}>
      ${renderStates(board.say(words.PENDING[method], pendingTotal), pending, pendingTotal)}${pruned}
    </div>`;
}
