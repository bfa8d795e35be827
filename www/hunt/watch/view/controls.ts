/** The bar under the panes: the buttons, the slider, and the line that has just run. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import * as words from "../words.js";
import { COMMANDS, renderCommand } from "./commands.js";
import { counted, oddEnding } from "./ending.js";
import { icon } from "./icons.js";
import type { View } from "./view.js";

/** More ticks than this would run together. */
const MAX_TICKS = 60;

/** The ends of the moves, with the first wrong one standing out. */
function renderTicks({ replay: { moves, last }, run }: View) {
  return moves.map((move, at) => {
    const isWrong = at + 1 === run.firstWrongMove;
    if (!isWrong && moves.length > MAX_TICKS) return nothing;
    return html`<i class=${isWrong ? "wrong" : ""} .style=${`left:${(100 * move.last) / (last || 1)}%`}></i>`;
  });
}

/** What there is to say of this step, besides its line. */
function renderRemark(view: View) {
  const { step, last, recording } = view.replay;
  const [index, ending] = [recording.badIndices.get(step), oddEnding(view)];
  const printed = recording.prints.filter((it) => it.step === step).map(({ text }) => text);
  if (step === last && ending) return html`<span class="remark bad">${ending}</span>`;
  if (index !== undefined)
    return html`<span class="remark bad">${view.say(words.BAD_INDEX, index, view.replay.line)}</span>`;
  if (printed.length > 0)
    return html`<samp class="remark">${printed.join("").slice(0, 200).replaceAll("\n", "↵")}</samp>`;
  return step === last ? html`<span class="remark">${view.say(words.ENDED)}</span>` : nothing;
}

export function renderControls(view: View) {
  const { replay, run, say, isPlaying } = view;
  const { step, last, line } = replay;
  const buttons = (...names: (keyof typeof COMMANDS)[]) =>
    names.map((name) => renderCommand(view, COMMANDS[name]));
  const play = say(isPlaying ? words.PAUSE : words.PLAY);
  const slide = ({ target }: Event) => view.go((target as HTMLInputElement).valueAsNumber - 1);
  return html`
    <div class="now" aria-live=${isPlaying ? "off" : "polite"} aria-atomic="true">
      ${line ? html`<b>${say(words.LINE, line)}</b><code>${run.source.split("\n")[line - 1]?.trim()}</code>` : nothing}
      ${renderRemark(view)}
    </div>
    <div class="buttons">
      ${buttons("first", "backOver", "back")}
      <button class="bare step play" aria-label=${play} title=${play} @click=${() => view.togglePlay()}>
        ${icon(isPlaying ? "pause" : "play")}
      </button>
      ${buttons("forward", "over", "out", "last")}
    </div>
    <div class="track">
      <div class="slider">
        <div class="ticks">${renderTicks(view)}</div>
        <input type="range" min="1" max=${last + 1} .value=${live(`${step + 1}`)} @input=${slide}
          aria-label=${say(words.STEP)} aria-valuetext=${say(words.STEP_OF, step + 1, last + 1)}>
      </div>
      <span class="count" .style=${`min-width:${2 * counted(last + 1).length + 2}ch`}>${counted(step + 1)} / ${counted(last + 1)}</span>
    </div>`;
}
