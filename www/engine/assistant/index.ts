/** The engine's assistant for each puzzle. */

import type { Assistant, Control } from "../../board/control.js";
import type { Puzzle } from "../../shared/puzzle.js";
import type { Run } from "../../shared/worker-protocol.js";
import { Asker } from "./asker.js";
import { CaptureAssistant } from "./capture/index.js";
import { MistakeAssistant } from "./mistake/index.js";
import { TraceAssistant } from "./statues/index.js";

const ASSISTANTS: Record<Puzzle, new (board: Control, asker: Asker) => Assistant> = {
  statues: TraceAssistant,
  capture: CaptureAssistant,
};

/** An assistant for `board`, which reaches the engine's wasm through `run`. */
export function assist(board: Control, run: Run): Assistant {
  const forPuzzle = () => new ASSISTANTS[board.puzzle](board, new Asker(board, run));
  return new MistakeAssistant(board, forPuzzle);
}
