/** The Annotate panel, and what stands in for a panel that the reader of a question may not see. */

import { html, nothing } from "lit";
import { choices } from "../../page/choices.js";
import { icon } from "../../page/icons.js";
import type { Words } from "../../shared/lang.js";
import type { Playground } from "../playground.js";
import { renderDraw, renderDrawActions } from "./draw.js";
import { renderExercise, renderExerciseActions } from "./exercise.js";
import { renderMoves } from "./moves.js";
import * as words from "./words.js";

const PARTS = {
  draw: [renderDrawActions, renderDraw],
  exercise: [renderExerciseActions, renderExercise],
} as const;

type Part = keyof typeof PARTS;

let chosen: Part = "draw";

export function renderAuthorsButton(page: Playground) {
  const show = () => {
    page.workspace.showAuthorsView();
    if (page.workspace.exercise || page.workspace.question.isCounterExample) chosen = "exercise";
    page.showPanel("annotate");
    page.board.focus({ preventScroll: true });
  };
  return html`<button class="authors-view" @click=${show}>${icon("pencil")}${page.say(words.AUTHORS_VIEW)}</button>`;
}

export function renderCover(page: Playground, text: Words = words.HOLDS_ANSWER) {
  return html`<p class="cover quiet">${page.say(text)}</p>`;
}

function renderTry(page: Playground) {
  const { workspace, board } = page;
  if (board.attempt === null) return nothing;
  return html`
    <div class="row try">
      <span role="status">${page.say(words.ONLY_A_TRY)}</span>
      <button title=${page.say(words.KEEP_TRY)} @click=${() => workspace.keepTry()}>${page.say(words.KEEP)}</button>
      <button @click=${() => workspace.dropTry()}>${page.say(words.DROP)}</button>
    </div>`;
}

export function renderAnnotate(page: Playground) {
  if (page.workspace.question.isReading) return renderCover(page, words.READERS_VIEW);
  if (page.workspace.question.isUnsolved) return renderCover(page);
  if (page.board.error) return renderCover(page, words.MEND_FIRST);
  const parts = Object.entries(words.PARTS).map(([part, name]): [Part, string] => [
    part as Part,
    page.say(name),
  ]);
  const choose = (part: Part) => {
    chosen = part;
    page.pen.take("move");
  };
  const [renderActions, renderPart] = PARTS[chosen];
  return html`
    <div class="annotate">
      <div class="annotate-tools">
        <div class="annotate-head">
          ${choices(page.say(words.PART), parts, chosen, choose)}
          <span class="spacer"></span>
          ${renderActions(page)}
        </div>
        ${renderTry(page)} ${renderPart(page)}
      </div>
      ${renderMoves(page)}
    </div>`;
}
