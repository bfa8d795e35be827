/** The panel of the engine. The board does the playing and tracing; this sets its options. */

import { html } from "lit";
import type { Page } from "../page.js";
import { renderGames } from "./capture.js";
import { renderAlgorithms } from "./statues.js";
import "./computer.page.css";

export function renderComputer(page: Page): unknown {
  const cards = page.puzzle === "capture" ? renderGames(page) : renderAlgorithms(page);
  return html`<div class="computer">${cards}</div>`;
}
