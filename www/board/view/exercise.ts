/** An exercise's prompt, and what has come of the reader's tries. It stands in for the verdict. */

import { html, nothing } from "lit/html.js";
import { cellName } from "../../shared/cells.js";
import type { Controller } from "../controller.js";
import type { Exercise } from "../exercise.js";
import * as words from "../words.js";

export function renderPrompt({ exercise, say }: Controller) {
  if (!exercise) return nothing;
  return html`<p class="banner prompt" part=prompt>${exercise.question.prompt || say(words.FIND)}</p>`;
}

/** The prompt goes above the board, where a phone shows it, unless the page lays the parts out. */
export function renderExercise(board: Controller, exercise: Exercise) {
  const { say, moment } = board;
  const { feedback, phase, standing } = exercise;
  const hints = phase === "acting" ? (moment?.hints.slice(0, exercise.hints) ?? []) : [];
  const [cell] = board.pointedAt;
  if (cell) hints.push(say(words.LOOK_AT, cellName(cell)));
  // While a wrong line is played out, the notes have the caption of the move on show.
  const captions = standing === "wrong" ? [] : feedback?.captions;
  return html`
    <div class=sentences part=exercise>
      ${board.settings.hosted ? renderPrompt(board) : nothing}
      ${
        feedback
          ? html`<p class="problem feedback ${feedback.tone}" part=feedback><b>${say(feedback.words)}</b> ${captions?.join("\n")}</p>`
          : nothing
      }
      ${hints.map((hint) => html`<p class="problem feedback gold" part=hint>${hint}</p>`)}
    </div>`;
}
