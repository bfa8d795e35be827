/** Play, pause, step, scrub and speed: of the puzzle's steps, or of a search's. */

import { html } from "lit/html.js";
import type { Words } from "../../shared/lang.js";
import type { Controller } from "../controller.js";
import type { Overview } from "../types.js";
import * as words from "../words.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

/** One that `isSmall` only steps back and forward. */
export function renderTimeline(board: Controller, overview: Overview, isSmall = false) {
  const { stepper, say } = board;
  const { at, last, speed, search } = stepper;
  // The length and the milestones would tell a secret.
  const isHidden = board.isLineSecret && !search;
  const milestones = isHidden || search ? [] : overview.milestones;
  const nameOf = (name: Words) =>
    search ? say(words.OF_SEARCH, say(search.name), say(name)) : say(name);

  // A button that is disabled outright would drop the keyboard's focus.
  const button = (name: Words, icon: string, isIdle: boolean, click: () => void) =>
    html`<button class=icon part=stepper aria-label=${nameOf(name)} title=${nameOf(name)}
      aria-disabled=${isIdle} @click=${click}><svg viewBox="0 0 20 20"><path d=${icon}/></svg></button>`;
  const seek = (name: Words, icon: string, to: number, isIdle: boolean) =>
    button(name, icon, isIdle, () => stepper.seek(to));
  const [name, icon] = stepper.isPlaying
    ? [words.PAUSE, "M6 4v12h1V4zM13 4v12h1V4z"]
    : [words.PLAY, "M6 4v12l10-6z"];
  const renderMilestone = (milestone: Overview["milestones"][number]) => html`
    <i class="${milestone.tone} ${milestone.last ? "last" : ""}"
      .style=${`left:${(100 * milestone.step) / (last || 1)}%`}></i>`;
  const renderSpeed = (option: number) =>
    html`<option value=${option} .selected=${option === speed}>${option}\u00d7</option>`;
  const count = html`<span class=count part=count>${at} / ${isHidden ? "?" : last}</span>`;
  const back = seek(words.BACK, "M13 5l-6 5 6 5-6-5z", at - 1, at === 0);
  const forward = seek(words.FORWARD, "M7 5l6 5-6 5 6-5z", at + 1, at === last);

  if (isSmall) return html`<div class=timeline part=timeline>${back}${count}${forward}</div>`;
  // A diagram seldom has steps. The room is kept, so that nothing moves if it gets one.
  const isIdle = board.isDiagram && last === 0;
  return html`
    <div class="timeline ${isIdle ? "idle" : ""}" part=timeline>
      <div class=track part=track>
        <input type=range max=${last} .value=${`${at}`} aria-label=${say(search?.sliderName ?? words.STEP)}
          @input=${(event: Event) => stepper.seek(numberIn(event))}>
        <div class=milestones>${milestones.map(renderMilestone)}</div>
      </div>
      ${count}
      ${seek(words.FIRST, "M5 5v10M15 5l-6 5 6 5-6-5z", 0, at === 0)}
      ${back}
      ${button(name, icon, last === 0, () => stepper.toggle())}
      ${forward}
      ${seek(words.LAST, "M15 5v10M5 5l6 5-6 5 6-5z", last, at === last)}
      <select part=speed aria-label=${nameOf(words.SPEED)} @change=${(event: Event) => Object.assign(stepper, { speed: numberIn(event) })}>
        ${(search?.speeds ?? SPEEDS).map(renderSpeed)}
      </select>
    </div>`;
}
