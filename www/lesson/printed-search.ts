/** A board's search on paper: its code, and its key steps. */

import { html, nothing } from "lit/html.js";
import { loadedEngine } from "../board/engine.js";
import { LISTINGS, languageOf, methodOf } from "../engine/assistant/statues/listings.js";
import { CODE_KEYS, METHODS } from "../engine/assistant/statues/words.js";
import type { Figure } from "./figures.js";
import { inlineSheet } from "./printed-sheet.js";
import { sayHere } from "./reader.js";

/** The key steps take the place of the board, unless the engine has yet to start on this thread. */
export function printSearch({ puzzle, text, board }: Figure) {
  // A printed board is `hosted`, so its properties leave out the text's options.
  const { trace, "trace-code": traceCode } = board.textOptions;
  const method = methodOf(trace);
  if (!method) return nothing;
  const query = { puzzle, options: { theme: "light" }, lang: document.documentElement.lang };
  const steps = loadedEngine()?.local.core?.search_sheet(text, query);
  board.hidden = !!steps;
  return html`
    <p class="title">${sayHere(METHODS[method])}</p>
    <pre class="search">${LISTINGS[method][languageOf(traceCode)].trimEnd()}</pre>
    <p>${sayHere(CODE_KEYS[method])}</p>
    ${steps ? inlineSheet(steps, 0.75) : nothing}`;
}
