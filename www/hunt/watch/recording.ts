/**
 * One run of a program, in the same form for every language.
 *
 * A step is a stretch of the run on one line, in one call. What is recorded for a step is the state
 * at its end, so a write or a print shows together with the line that made it. When a call returns,
 * the rest of the caller's line is a step of its own.
 */

/** A run is cut when it reaches any of these. */
export const LIMITS = {
  steps: 200_000,
  /** A worker's own stack holds only a few thousand calls. */
  depth: 1500,
  seconds: 15,
  /** The elements of all the different values together. */
  elements: 5_000_000,
};

/** A run that reports no step for this long is stuck inside one. */
export const STEP_SECONDS = 5;

/** How many elements of one array or container are kept. */
export const MAX_ITEMS = 1000;

/** `text` is a string, and `other` is whatever cannot be looked into. */
export interface Atom {
  kind: "number" | "char" | "bool" | "text" | "other";
  text: string;
}

/** A map's items are tuples of a key and a value. A pointer's one item is what it points to. */
export interface Group {
  kind: "array" | "queue" | "set" | "map" | "tuple" | "record" | "pointer";
  items: Value[];
  /** How many items there are, with those that were not kept. */
  length: number;
  /** The names of a record's fields. */
  names: string[];
}

/** Equal values are the same object. */
export type Value = Atom | Group;

export const isGroup = (value: Value): value is Group => "items" in value;

/** How something changes: it becomes `values[i]` at the step `steps[i]`. */
export interface History<Item> {
  steps: number[];
  values: Item[];
}

/** A variable, from its declaration to the end of its scope. */
export interface Variable extends History<Value> {
  name: string;
  /** The last step at which it exists. */
  last: number;
}

export interface Call {
  name: string;
  /** The call that made it, and the line that this was on. */
  parent: number;
  line: number;
  depth: number;
  /** Its first step, at which its only variables are its parameters. */
  first: number;
  variables: Variable[];
}

/** The call that has the globals. Python's top level runs in it. */
export const GLOBAL = 0;

export interface Print {
  step: number;
  stream: "out" | "error";
  text: string;
}

/** The lines of a loop statement. */
export interface Loop {
  line: number;
  lastLine: number;
}

export type Ending =
  | { kind: "exit"; status: number }
  | { kind: "crash"; cause: string }
  | { kind: keyof typeof LIMITS | "out-of-memory" | "too-much-output" };

export interface Recording {
  /** For each step, its line and its place in `calls`. */
  lines: number[];
  callAt: number[];
  calls: Call[];
  prints: Print[];
  /** The first index out of range in each step that has one. */
  badIndices: Map<number, number>;
  loops: Loop[];
  ending: Ending;
}
