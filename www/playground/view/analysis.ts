/** The Analysis panel: what to draw on the board. What the engine finds is the board's own part. */

import { html, noChange, nothing } from "lit";
import { renderSwitch } from "../../page/choices.js";
import { renderMistakeSelect } from "../../page/mistake-select.js";
import type { Page } from "../../page/page.js";
import { MISTAKE } from "../../page/words.js";
import type { Words } from "../../shared/lang.js";
import { isEngineOverlay } from "../../shared/overlays.js";
import { NO_ANALYSIS } from "../author/words.js";
import { OFFERS } from "../computer/index.js";
import { currentLayout } from "../layout.js";
import * as words from "../words.js";
import { renderKey } from "./key.js";

function renderOverlays(page: Page) {
  const { board } = page;
  const isAsking = board.isSecret && !board.hideVerdict;
  const shown: readonly string[] = isAsking ? board.drawnOverlays : board.overlayNames;
  const renderOverlay = ([name, label]: [string, Words]) =>
    renderSwitch(page, label, shown.includes(name), () => {
      const others = shown.filter((other) => other !== name);
      const wanted = shown.includes(name) ? others : [...shown, name];
      page.setOptions({ overlays: wanted.join(" ") });
      // To switch on what a question keeps back is to ask for its answer.
      if (isAsking && board.drawnOverlays.length < wanted.length)
        page.setOptions({ authoring: "" });
    });
  const isOffered = ([name]: [string, Words]) =>
    !(page.board.outline?.isDiagram && isEngineOverlay(name));
  const offered = Object.entries(words.OVERLAYS[page.puzzle]).filter(isOffered);
  return html`
    <section>
      <h3>${page.say(board.hideVerdict ? words.SHOW_LATER : isAsking ? words.SHOW_AND_TELL : words.SHOW)}</h3>
      <div class="switches">${offered.map(renderOverlay)}</div>
    </section>`;
}

function renderRules(page: Page) {
  const allowsJumps = page.board.hasAttribute("allow-jumps");
  const toggle = () => page.setOptions({ "allow-jumps": allowsJumps ? undefined : "" });
  // It opens by itself when jumps are allowed, and is closed only by hand.
  return html`
    <details .open=${allowsJumps || noChange}>
      <summary>${page.say(words.OTHER_RULES)}</summary>
      ${renderSwitch(page, words.ALLOW_JUMPS, allowsJumps, toggle)}
    </details>`;
}

/** A counter-example names its own mistake. */
function renderMistake(page: Page) {
  const { puzzle, board } = page;
  if (board.presentation?.question === "counter-example") return nothing;
  const choose = (mistake?: string) => page.setOptions({ mistake });
  return renderMistakeSelect(page, { name: MISTAKE, puzzle, chosen: board.mistake, choose });
}

export function renderAnalysis(page: Page) {
  const rules = page.puzzle === "capture" ? renderRules(page) : nothing;
  if (page.board.outline?.isDiagram) {
    const note = html`<p class="quiet">${page.say(NO_ANALYSIS)}</p>`;
    return [renderOverlays(page), note, renderMistake(page), rules];
  }
  return [
    // A search draws its own marks, and no overlay.
    page.board.hasAttribute("trace") ? nothing : renderOverlays(page),
    OFFERS[page.puzzle].analysis(page),
    renderMistake(page),
    currentLayout() === "phone" ? renderKey(page) : nothing,
    rules,
  ];
}
