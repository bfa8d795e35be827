/** The mistaken program beside the board. Each part has a fixed room, so the board never moves. */

import { html, nothing } from "lit";
import type { ContrastStep, ListedLine } from "../../../../build/engine/core.js";
import type { Control } from "../../../board/control.js";
import type { CounterExample } from "./builder.js";
import * as words from "./words.js";

/** A larger game's output scrolls. */
const MAX_UNSCROLLED_SIZE = 10;

export function renderTask({ prompt }: CounterExample, { mistake }: ContrastStep) {
  return html`<div class="banner prompt task" part=prompt>
    <p>${prompt}</p><p class=help part=explanation><b>${mistake.name}</b> ${mistake.explanation}</p>
  </div>`;
}

export function renderStanding({ standing: { tone, sentence, smallest } }: CounterExample) {
  return html`<p class="problem feedback standing ${tone}" part=standing role=status tabindex=0><b>${sentence}</b> ${smallest}</p>`;
}

/** `lines`, with its differences from the `other` output marked. */
function renderOutput(label: string, lines: ListedLine[], other: ListedLine[], look: string) {
  const renderLine = ({ text, marked }: ListedLine, index: number) => {
    const isBoardRow = /^[hl.]+$/.test(text);
    if (!isBoardRow && text !== other[index]?.text) return html`<mark>${text}</mark>${"\n"}`;
    const renderLetter = (letter: string, at: number) =>
      marked.includes(at + 1) ? html`<mark>${letter}</mark>` : letter;
    return [[...text].map(renderLetter), "\n"];
  };
  return html`<div class=${look} role=group aria-label=${label}>
    <span aria-hidden=true>${label}</span><pre part="printed ${look}-output" tabindex=0>${lines.map(renderLine)}</pre>
  </div>`;
}

function renderOutputs({ say, puzzle, overview }: Control, { outputs }: ContrastStep) {
  if (!outputs) return nothing;
  const [right, wrong] = outputs;
  const lines = puzzle === "statues" ? 1 : Math.min(overview?.width ?? 0, MAX_UNSCROLLED_SIZE) + 2;
  return html`<div class="outputs ${puzzle}" part=outputs .style=${`--lines:${lines}`}>
    ${renderOutput(say(words.RIGHT_OUTPUT), right, wrong, "right")}
    ${renderOutput(say(words.WRONG_OUTPUT), wrong, right, "wrong")}
  </div>`;
}

/** The width of a picture over its height. */
function ratioOf(svg: string): number {
  const [, width, height] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  return Number(width) / Number(height);
}

export function renderContrast(board: Control, step: ContrastStep) {
  const { say, stepper } = board;
  const { mistake, firstDifference: first, lastStep, svg } = step;
  const isFirst = board.step === first;
  const notes = step.notes.join(board.lang === "zh" ? "" : " ");
  const show = () => {
    stepper.showSearch(false);
    stepper.seek(first ?? 0);
  };
  const button = html`<button aria-pressed=${isFirst} @click=${show}>${say(words.FIRST_DIFFERENCE)}</button>`;
  // While it plays, a screen reader is not told of every step.
  return html`
    <p class="name right" part="name right-name">\u2713 ${say(words.BY_THE_RULES)}</p>
    <p class="name wrong" part="name wrong-name" title=${mistake.explanation}>\u2717 ${mistake.name}</p>
    <div class="mistaken ${board.isInteractive ? "worked" : ""} ${board.isBuilding ? "built" : ""} ${board.error ? "stale" : ""} ${isFirst ? "first" : ""}"
      part=mistake role=img aria-label=${`${mistake.name}: ${notes}`} .style=${`--ratio:${ratioOf(svg)}`}>
      <div aria-hidden=true .innerHTML=${svg}></div>
    </div>
    ${renderOutputs(board, step)}
    <div class=difference part=difference tabindex=0>
      <p aria-live=${stepper.isPlaying ? "off" : "polite"}><b aria-hidden=true>\u2717</b> ${notes}</p>
      <p class=summary part=summary>${first !== null && first <= lastStep ? button : nothing}${step.summary}</p>
    </div>`;
}
