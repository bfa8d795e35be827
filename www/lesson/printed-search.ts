/** The code of a board's search, for paper. */

import { html, nothing } from "lit/html.js";
import type { StatuesBoard } from "../board/types.js";
import { LISTINGS, languageOf, methodOf } from "../engine/assistant/statues/listings.js";
import { CODE_KEYS, METHODS } from "../engine/assistant/statues/words.js";
import { sayHere } from "./reader.js";

export function printSearch({ trace, traceCode }: StatuesBoard) {
  const method = methodOf(trace);
  if (!method) return nothing;
  return html`
    <p class="title">${sayHere(METHODS[method])}</p>
    <pre class="search">${LISTINGS[method][languageOf(traceCode)].trimEnd()}</pre>
    <p>${sayHere(CODE_KEYS[method])}</p>`;
}
