/** Defines an element for each puzzle. */

import { elementFor } from "../board/element.js";
import { setEngineSource } from "../board/engine.js";
import { DESCRIPTIONS } from "../puzzles/index.js";
import { PUZZLES } from "../shared/puzzle.js";

/** `fetchEngine` runs the engine's script. How it does so depends on how this one came. */
export function define(fetchEngine: () => Promise<unknown>): void {
  setEngineSource(fetchEngine);
  for (const puzzle of PUZZLES) {
    customElements.define(`${puzzle}-board`, elementFor(DESCRIPTIONS[puzzle]));
  }
}
