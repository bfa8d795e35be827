/** Defines an element for each puzzle, and the list of moves. */

import { elementFor } from "../board/element.js";
import { setEngineSource } from "../board/engine.js";
import { MoveList } from "../board/view/move-list.js";
import { DESCRIPTIONS } from "../puzzles/index.js";
import { PUZZLES } from "../shared/puzzle.js";

/** `fetchEngine` runs the engine's script. How it does so depends on how this one came. */
export function define(fetchEngine: () => Promise<unknown>): void {
  setEngineSource(fetchEngine);
  customElements.define("gridplay-moves", MoveList);
  for (const puzzle of PUZZLES) {
    customElements.define(`${puzzle}-board`, elementFor(DESCRIPTIONS[puzzle]));
  }
}
