/** The Annotate panel. */

import { html, nothing } from "lit";
import { choices } from "../../page/choices.js";
import type { Playground } from "../playground.js";
import { renderCover } from "./cover.js";
import { renderDraw, renderDrawActions } from "./draw.js";
import { renderExercise, renderExerciseActions } from "./exercise.js";
import { renderMoves } from "./moves.js";
import * as words from "./words.js";

const PARTS = {
  draw: [renderDrawActions, renderDraw],
  exercise: [renderExerciseActions, renderExercise],
} as const;

type Part = keyof typeof PARTS;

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
    page.annotator.part = part;
    page.pen.take("move");
  };
  const chosen = page.annotator.part;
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
