/** The parts of the panel beside a board. Lit writes every value as text, never as HTML. */

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Words } from "../shared/lang.js";
import { optionsOf, type Puzzle, toFragment } from "../shared/link.js";
import type { Board, Diagnostic } from "./types.js";
import * as words from "./words.js";

interface Speaker extends Board {
  readonly puzzle: Puzzle;
  say(words: Words, ...values: (string | number)[]): string;
  requestUpdate(): void;
}

export function button(board: Speaker, name: Words, click: () => unknown, pressed?: boolean) {
  return html`<button aria-pressed=${pressed ?? nothing} @click=${click}>${board.say(name)}</button>`;
}

function renderProblem(board: Speaker, problem: Diagnostic, tone: string) {
  const { code, line, column } = problem;
  const place = code === "beyond-contest" ? "" : board.say(words.PLACE, line, column);
  return html`<p class="problem ${tone}"><b>${place}</b>${problem.message}</p>`;
}

/** The judge's output with its reason and any warnings, or else what is wrong with the text. */
export function renderVerdict(board: Speaker) {
  const { error, result, overview } = board;
  if (error) return renderProblem(board, error, "bad");
  if (!result || !overview) return nothing;
  if (board.hideVerdict) {
    return button(board, words.REVEAL, () => {
      board.hideVerdict = false;
      board.focus({ preventScroll: true });
    });
  }
  // That a puzzle is beyond the contest matters to whoever writes it, once it is begun.
  const isWriting = (board.mode === "edit" || board.textPane) && overview.lastStep > 0;
  const warnings = result.warnings.filter(({ code }) => isWriting || code !== "beyond-contest");
  // A screen reader gets the sentence with each change, but not the whole output again.
  return html`
    <div class="verdict ${overview.tone}">
      <pre class=${result.output.length < 6 ? "short" : ""} part=output role=group aria-live=off
        tabindex=0 aria-label=${board.say(words.OUTPUT)}>${result.output}</pre>
      <p>${overview.verdict}</p>
    </div>
    ${warnings.map((warning) => renderProblem(board, warning, "gold"))}`;
}

export function renderNotes(board: Speaker) {
  const moment = board.error ? null : board.moment;
  const renderNote = (note: string) => {
    if (note !== board.overview?.verdict) return html`<p>${note}</p>`;
    return board.hideVerdict ? nothing : html`<p class=unseen>${note}</p>`;
  };
  return html`
    <div class=notes part=notes aria-live=polite aria-atomic=true>
      ${moment?.caption ? html`<p class=caption part=caption>${moment.caption}</p>` : nothing}
      ${moment?.notes.map(renderNote)}
    </div>`;
}

export function renderTextPane(board: Speaker, retype: (text: string) => void) {
  const input = (event: Event) => retype((event.target as HTMLTextAreaElement).value);
  return html`<textarea part=text rows=9 spellcheck=false autocapitalize=off
    aria-label=${board.say(words.TEXT)} .value=${live(board.value)} @input=${input}></textarea>`;
}

const links = new WeakMap<Speaker, { key: string; fragment: string }>();

/** A link to `playground` that opens the board as it is now. */
export function renderLink(board: Speaker, playground: string) {
  const state = {
    puzzle: board.puzzle,
    step: board.step,
    options: optionsOf(board),
    text: board.value,
  };
  const key = JSON.stringify(state);
  if (links.get(board)?.key !== key) {
    const link = { key, fragment: "" };
    links.set(board, link);
    void toFragment(state).then((fragment) => {
      link.fragment = fragment;
      board.requestUpdate();
    });
  }
  const anchor = Object.assign(document.createElement("a"), { href: playground });
  anchor.hash = links.get(board)?.fragment ?? "";
  if (!/^(https?|file):/.test(anchor.href)) return nothing;
  return html`<a part=link target=_blank rel=noopener href=${anchor.href}>${board.say(words.OPEN)}</a>`;
}
