/** The states of one step of a trace, as lists. */

import { html, nothing } from "lit";
import type { Method, SearchState, TraceStep } from "../../../../build/engine/core.js";
import type { Control } from "../../../board/control.js";
import { cellName } from "../../../shared/cells.js";
import * as words from "./words.js";

/** Enough for the deepest stack. The board shows the rest of a longer list. */
const MOST_LISTED = 9;

function renderList(title: string, states: SearchState[], total = states.length) {
  const renderState = ({ cell, turn }: SearchState) => html` ${cellName(cell)}<sub>${turn}</sub>`;
  const listed = states.slice(0, MOST_LISTED).map(renderState);
  return html`<p><b>${title}</b>${listed}${total > MOST_LISTED ? " …" : ""}</p>`;
}

/** What is pending, and what was pruned. */
export function renderStates({ say }: Control, method: Method, step: TraceStep) {
  const { pending, pendingTotal } = step;
  const pruned = Object.entries(words.REASONS).map(([reason, title]) => {
    const states = step.pruned.filter((it) => it.reason === reason).map((it) => it.state);
    return states.length > 0 ? renderList(say(title), states) : nothing;
  });
  return [renderList(say(words.PENDING[method], pendingTotal), pending, pendingTotal), pruned];
}
