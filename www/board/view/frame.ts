/** The whole widget: the board and its timeline, and a panel beside them. */

import { html, nothing } from "lit/html.js";
import { withoutAnswer } from "../../shared/answer.js";
import type { Controller } from "../controller.js";
import type { Board } from "../types.js";
import type { Assistance } from "./assistance.js";
import { renderCells } from "./cells.js";
import { renderCompact, widthOf } from "./compact.js";
import { renderPrompt } from "./exercise.js";
import { keepTyping, takeFrameKey } from "./input.js";
import { renderLink } from "./link.js";
import { renderNotes, renderVerdict } from "./panel.js";
import { renderTimeline } from "./timeline.js";
import { renderTextPane, renderTools } from "./tools.js";

/** How much of the text is shown when there is no board to draw. */
const MAX_SOURCE_LENGTH = 20_000;

/** Until the core has read the text, whatever may be an answer is left out. */
function sourceOf({ text, error }: Controller): string {
  const source = text.slice(0, MAX_SOURCE_LENGTH);
  return error ? source : withoutAnswer(source);
}

function renderWidget(board: Controller, element: Board, assistance: Assistance, mistake: unknown) {
  const { overview, outline, exercise, settings } = board;
  // Where a reader can add steps, the timeline is there from the start, and nothing moves.
  const hasSteps = board.stepper.last > 0 || (board.isInteractive && !exercise) || settings.hosted;
  const main = overview
    ? [
        renderCells(board, overview, element),
        hasSteps ? renderTimeline(board, overview) : nothing,
        mistake,
        board.assistant?.renderGraph(),
      ]
    : html`<pre class=source part=source tabindex=0>${sourceOf(board)}</pre>`;
  const isUnsolved = board.holdsAnswer && board.presentation?.isAsked;
  const hasList = outline?.hasSideLines && !isUnsolved && !settings.hosted;
  // A page may give the verdict and the notes a fixed height, so the keyboard can scroll them.
  return html`
    ${outline?.title && !settings.hosted ? html`<p class=title part=title>${outline.title}</p>` : nothing}
    ${settings.hosted ? nothing : renderPrompt(board)}
    <div part=main>${main}</div>
    <div class=side part=side>
      <div role=status part=verdict tabindex=0>${renderVerdict(board, element.textPane)}</div>
      ${renderNotes(board)}
      ${hasList ? html`<gridplay-moves part=moves lang=${board.lang} .board=${element}></gridplay-moves>` : nothing}
      ${assistance.renderPanel()}
      ${renderTools(board)}
      ${element.textPane && !isUnsolved && !board.isBuilding ? renderTextPane(board) : nothing}
      <slot name=aside></slot>
      ${element.playground ? renderLink(board, element, element.playground) : nothing}
    </div>`;
}

export function renderFrame(
  board: Controller,
  element: Board,
  assistance: Assistance,
  isDark: boolean,
) {
  const figure = element.isCompact && board.overview;
  const isAsked = board.presentation?.isAsked && !board.settings.hosted;
  const mistake = board.assistant?.renderMistake?.(isDark);
  // A figure has no panel, so it tells of the engine's download where the mistake will be.
  const inFigure = mistake ?? (board.presentation?.mistake && assistance.renderPanel());
  // The probe inherits the page's text colour, and its transition tells when that changes.
  return html`
    <i class=probe @transitionend=${() => board.refresh()}></i><slot name=picture></slot>
    <div class=room @keydown=${keepTyping} @keypress=${keepTyping} @keyup=${keepTyping}>
      <div class="frame ${isDark ? "dark" : ""} ${figure ? "compact" : ""} ${isAsked ? "asked" : ""}" part=frame lang=${board.lang}
        .style=${figure ? widthOf(board, figure) : ""} @keydown=${(event: KeyboardEvent) => takeFrameKey(board, event)}>
        ${figure ? renderCompact(board, figure, element, inFigure) : renderWidget(board, element, assistance, mistake)}
      </div>
    </div>`;
}
