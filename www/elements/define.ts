/** Defines the two elements. */

import { CaptureBoardElement } from "./capture-board.js";
import { engine } from "./engine.js";
import { StatuesBoardElement } from "./statues-board.js";

export function define(fetchEngine: () => Promise<unknown>): void {
  engine.fetch = fetchEngine;
  customElements.define("statues-board", StatuesBoardElement);
  customElements.define("capture-board", CaptureBoardElement);
}
