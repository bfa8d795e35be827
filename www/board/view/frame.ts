/** The whole widget: the board and its timeline, and a panel beside them. */

import { html, nothing } from "lit";
import type { Board } from "../../elements/types.js";
import type { Controller } from "../controller.js";
import type { Assistance } from "./assistance.js";
import { renderCells } from "./cells.js";
import { keepTyping, takeFrameKey } from "./input.js";
import { renderLink } from "./link.js";
import { renderJoined, renderNotes, renderVerdict } from "./panel.js";
import { renderTimeline } from "./timeline.js";
import { renderTextPane, renderTools } from "./tools.js";

/** How much of the text is shown when there is no board to draw. */
const MAX_SOURCE_LENGTH = 20_000;

export function renderFrame(
  board: Controller,
  element: Board,
  assistance: Assistance,
  isDark: boolean,
) {
  const { overview } = board;
  const main = overview
    ? [
        renderCells(board, overview, element),
        renderTimeline(board, overview),
        board.assistant?.renderGraph(),
      ]
    : html`<pre class=source part=source tabindex=0>${board.text.slice(0, MAX_SOURCE_LENGTH)}</pre>`;
  // A page may give the verdict and the notes a fixed height, so the keyboard can scroll them.
  // The probe inherits the page's text colour, and its transition tells when that changes.
  return html`
    <i class=probe @transitionend=${() => board.refresh()}></i>
    <div class=room @keydown=${keepTyping} @keypress=${keepTyping} @keyup=${keepTyping}><div class="frame ${isDark ? "dark" : ""}" part=frame lang=${board.lang}
      @keydown=${(event: KeyboardEvent) => takeFrameKey(board, event)}>
      <div part=main>${main}</div>
      <div class=side part=side>
        <div role=status part=verdict tabindex=0>${renderVerdict(board, element.textPane)}${renderJoined(board)}</div>
        ${renderNotes(board)}
        ${assistance.renderPanel()}
        ${renderTools(board)}
        ${element.textPane ? renderTextPane(board) : nothing}
        <slot name=aside></slot>
        ${element.playground ? renderLink(board, element, element.playground) : nothing}
      </div>
    </div></div>`;
}
