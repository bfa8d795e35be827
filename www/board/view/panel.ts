/** What is said beside a board. Lit writes every value as text, never as HTML. */

import { html, nothing } from "lit/html.js";
import { RETRY } from "../../shared/words.js";
import type { Controller } from "../controller.js";
import { core, startCore } from "../core.js";
import type { Diagnostic } from "../types.js";
import * as words from "../words.js";
import { renderExercise } from "./exercise.js";
import { refreshAll } from "./surroundings.js";

/** An output with more lines than a contest's has scrolls. No other may, or it shows scroll arrows. */
const MAX_UNSCROLLED_SIZE = 10;

function renderProblem(board: Controller, problem: Diagnostic, tone: string) {
  const { code, line, column } = problem;
  const inFile = line + board.settings.lineOffset;
  const place = code === "beyond-contest" ? "" : board.say(words.PLACE, inFile, column);
  return html`<p class="problem ${tone}" part=problem><b>${place}</b>${problem.message}</p>`;
}

function renderFailure(board: Controller, text: string, retry: () => void) {
  return html`<p class="problem bad" part=problem>${text} <button @click=${retry}>${board.say(RETRY)}</button></p>`;
}

/** What is wrong with the text or its annotations. In an exercise, the question comes first. */
export function renderProblems(board: Controller) {
  const { error, exercise, outline } = board;
  if (error) return [renderProblem(board, error, "bad"), renderJoined(board)];
  const warnings = outline?.warnings.map((warning) => renderProblem(board, warning, "gold"));
  return [exercise && renderExercise(board, exercise), warnings, renderJoined(board)];
}

/** Says that the line on show is not the main one, and leads back. */
function renderLine(board: Controller) {
  const { line, say, exercise } = board;
  if (!line || exercise) return nothing;
  const back = () => Object.assign(board, { line: "" });
  return html`<p class=line part=side-line><b>${say(words.SIDE_LINE, line)}</b>
    <button @click=${back}>${say(words.TO_MAIN_LINE)}</button></p>`;
}

/** How the game stands beside the judge's output, and any warnings; or what is wrong. */
export function renderVerdict(board: Controller, hasTextPane: boolean) {
  const { settings, say } = board;
  const { error, opened } = board.session;
  if (core.state === "blocked") {
    return renderFailure(board, say(words.NO_WASM), () => startCore().then(refreshAll));
  }
  if (error?.code === "internal") {
    return renderFailure(board, error.message, () => {
      board.close();
      board.refresh();
    });
  }
  if (error || !opened || board.exercise) return renderProblems(board);
  const { lineResult: result, overview, progress } = opened;
  if (!result) {
    const sentence = overview.verdict || say(words.DIAGRAM);
    return html`<div class=sentences>${renderLine(board)}
      <p class="banner ${overview.tone}" part=banner>${sentence}</p>${renderProblems(board)}</div>`;
  }
  if (settings.hideVerdict) {
    const reveal = () => Object.assign(settings, { hideVerdict: false });
    return html`${renderLine(board)}<button @click=${reveal}>${say(words.REVEAL)}</button>${renderProblems(board)}`;
  }
  if (board.hidesMoves) {
    return html`<p class="banner plain" part=banner>${say(words.FIND)}</p>${renderProblems(board)}`;
  }

  // That a puzzle is beyond the contest matters to whoever writes it, once it is begun.
  const isWriting = (board.mode === "edit" || hasTextPane) && overview.lastStep > 0;
  const warnings = opened.result?.warnings.filter(
    ({ code }) => isWriting || code !== "beyond-contest",
  );
  // Beside an attempt at a question, the output would be the answer.
  const isKept = !!progress && board.isSecret;
  const isLine = result.output.length < 6;
  const shape = isLine ? "short" : overview.width > MAX_UNSCROLLED_SIZE ? "long" : "";
  // A screen reader gets the sentence with each change, but not the whole output again.
  return html`
    <div class=verdict part=outcome>
      <div class=sentences>
        ${renderLine(board)}
        <p class="banner ${progress?.tone ?? overview.tone}" part=banner>${progress?.sentence ?? overview.verdict}</p>
        ${warnings?.map((warning) => renderProblem(board, warning, "gold"))}${renderProblems(board)}
      </div>
      <div class="judge ${progress ? "plain" : overview.tone}" part=judge ?hidden=${isKept}
        role=group aria-live=off aria-labelledby=judge>
        <span id=judge>${say(words.OUTPUT)}</span>
        <pre class=${shape} part=output tabindex=${shape === "long" ? 0 : nothing}>${isKept ? "" : result.output}</pre>
      </div>
    </div>`;
}

/** For the author, whose site has changed the text on its way here. */
function renderJoined(board: Controller) {
  if (!board.source.seemsJoined) return nothing;
  return html`<p class="problem gold" part=problem>${board.say(words.JOINED)}</p>`;
}

/**
 * What there is to say about the position on show. A search has its own notes. If they are to be
 * `brief`, only the caption is seen, and why a move is bad.
 */
export function renderNotes(board: Controller, brief = false) {
  const moment = board.error || board.stepper.search ? null : board.moment;
  const isSeen = !brief || board.entry(board.step)?.tone === "bad";
  const renderNote = (note: string) => {
    const isVerdict = note === board.overview?.verdict;
    if (isVerdict && board.isLineSecret) return nothing;
    const isInBanner = isVerdict && !brief && !board.exercise;
    return html`<p class=${isSeen && !isInBanner ? "" : "unseen"}>${note}</p>`;
  };
  return html`
    <div class=notes part=notes tabindex=${brief ? nothing : 0} aria-live=polite aria-atomic=true ?hidden=${!!board.stepper.search}>
      ${moment?.caption ? html`<p class=caption part=caption>${moment.caption}</p>` : nothing}
      ${moment?.notes.map(renderNote)}
      ${moment?.spoken.map((sentence) => html`<p class=unseen>${sentence}</p>`)}
    </div>`;
}
