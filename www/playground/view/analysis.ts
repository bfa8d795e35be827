/** The Analysis panel: what to draw on the board. What the engine finds is the board's own part. */

import { html, noChange, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../../shared/lang.js";
import { OFFERS } from "../computer/index.js";
import { currentLayout } from "../layout.js";
import type { Page } from "../page.js";
import * as words from "../words.js";
import { renderKey } from "./key.js";

function renderSwitch(page: Page, name: Words, isOn: boolean, toggle: () => void) {
  return html`
    <label class="switch">
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${toggle} />
      ${page.say(name)}
    </label>`;
}

function renderOverlays(page: Page) {
  const shown: readonly string[] = page.board.overlayNames;
  const renderOverlay = ([name, label]: [string, Words]) =>
    renderSwitch(page, label, shown.includes(name), () => {
      const others = shown.filter((other) => other !== name);
      page.setOptions({ overlays: (shown.includes(name) ? others : [...shown, name]).join(" ") });
    });
  return html`
    <section>
      <h3>${page.say(page.board.hideVerdict ? words.SHOW_LATER : words.SHOW)}</h3>
      <div class="switches">${Object.entries(words.OVERLAYS[page.puzzle]).map(renderOverlay)}</div>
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

export function renderAnalysis(page: Page) {
  return [
    // A search draws its own marks, and no overlay.
    page.board.hasAttribute("trace") ? nothing : renderOverlays(page),
    OFFERS[page.puzzle].analysis(page),
    currentLayout() === "phone" ? renderKey(page) : nothing,
    page.puzzle === "capture" ? renderRules(page) : nothing,
  ];
}
