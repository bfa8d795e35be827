/** What the page and the workers that record say to each other. */

import type { Files, Script } from "../../runner/protocol.js";
import type { Recording } from "../recording.js";
import type { Plan } from "./plan.js";

export interface Conditions {
  input: string;
  memoryMib: number;
  /** How many rows of a grid, and cells of a row, are kept. */
  side: number;
  /** The last step that an earlier try reported before it got stuck. */
  stuckAt?: number;
}

export interface Instrumented {
  wasm: Uint8Array<ArrayBuffer>;
  plan: Plan;
}

export type RecordRequest<Program = Instrumented | (Script & { files: Files })> = Conditions & {
  program: Program;
};

export type RecordReply = { step: number } | { recording: Recording };

/** Whether to report `step` to the page. Reporting every one would take longer than the run. */
export const isWorthTelling = (step: number) => step < 5000 || step % 50 === 0;
