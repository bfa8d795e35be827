/** What the search and its sandboxed workers say to each other. */

import type { Grade, HuntOptions } from "../../../build/hunt/core.js";
import type { Files, Limits, Script } from "../runner/protocol.js";

/** An array of `int` in a build with switches. It has an entry for each probe, those of a flip, and one for each switch. */
export const PANEL = "__contest_panel";
export const FLIP_ENTRIES = ["turns", "flipAt"] as const;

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
  /** For a variant that flips a condition: at which of its turns, from 1. With 0, they are only counted. */
  flipAt?: number;
}

/** Some runs of one version of the program. */
export interface Series<Variant = unknown> {
  /** `null` for the program as it is. Only then are the probes read. */
  variant: Variant | null;
  attempts: Attempt[];
  /** The rest are left out after a run with this grade. */
  stopsAt?: Grade;
}

export interface Observation {
  grade: Grade;
  effort: number;
  /** Whether it was stopped at a limit: of effort, memory or output. */
  isSpent: boolean;
  /** The probes that it met. */
  probes?: number[];
  /** With `flipAt`: how often the condition had the value that the flip turns round. */
  turns?: number;
}

/** A failing game, cut after the move that goes wrong. */
export interface CutGame {
  input: string;
  /** The game without that move, unless it has no other. */
  before?: string;
}

export type LabRequest<Program = unknown, Variant = unknown> = { options: HuntOptions } & (
  | { step: "list" }
  | { step: "load"; program: Program; limits: Limits }
  | { step: "cut"; games: Attempt[] }
  | { step: "run"; series: Series<Variant>[] }
);

export type LabReply =
  | { kind: "listed"; inputs: string[] }
  | { kind: "cut"; games: CutGame[] }
  /** Python's worker gives its syntax tree, in JSON. */
  | { kind: "loaded"; tree: string }
  /** A long series is still going. */
  | { kind: "busy" }
  /** `isLast` if the series has broken the worker. */
  | { kind: "ran"; observations: Observation[]; isLast: boolean };
