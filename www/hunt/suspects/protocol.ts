/** What the search and its sandboxed workers say to each other. */

import type { Grade, HuntOptions } from "../../../build/hunt/core.js";
import type { Files, Limits, Script } from "../runner/protocol.js";

/** An array of `int` in a build with switches. It has an entry for each probe, and then one for each switch. */
export const PANEL = "__contest_panel";

/** A build of C or C++ with many changes behind switches. */
export interface SwitchedProgram {
  wasm: Uint8Array<ArrayBuffer>;
  probeCount: number;
  /** Whether its locals are small, so that little of its stack need be cleared between runs. */
  hasSmallLocals: boolean;
}

/** The switches that make a change: for each, its entry in the panel and the position to set it to. */
export type SwitchedVariant = [entry: number, position: number][];

export type PythonProgram = Script & { files: Files };

/** A new text for one of the program's outermost statements. */
export interface PythonVariant {
  statement: number;
  text: string;
}

export interface Attempt {
  input: string;
  /** A limit in some thousands of steps. Unlike a clock, it is the same on a busy machine. */
  maxEffort: number;
}

/** Some runs of one version of the program. */
export interface Series<Variant = unknown> {
  /** `null` for the program as it is. Only then are the probes read. */
  variant: Variant | null;
  attempts: Attempt[];
  stopsAtWrong: boolean;
}

export interface Observation {
  grade: Grade;
  effort: number;
  /** Whether it was stopped at a limit: of effort, memory or output. */
  isSpent: boolean;
  /** The probes that it met. */
  probes?: number[];
}

export type LabRequest<Program = unknown, Variant = unknown> = { options: HuntOptions } & (
  | { step: "list" }
  | { step: "load"; program: Program; limits: Limits }
  | { step: "run"; series: Series<Variant>[] }
);

export type LabReply =
  | { kind: "listed"; inputs: string[] }
  /** Python's worker gives its syntax tree, in JSON. */
  | { kind: "loaded"; tree: string }
  /** A long series is still going. */
  | { kind: "busy" }
  /** `isLast` if the series has broken the worker. */
  | { kind: "ran"; observations: Observation[]; isLast: boolean };
