/** Builds a recording from a running program's reports, whatever its language. */

import type { Run } from "../../runner/protocol.js";
import {
  type Atom,
  type Call,
  type Ending,
  GLOBAL,
  type Group,
  LIMITS,
  type Print,
  type Recording,
  type Value,
  type Variable,
} from "../recording.js";

export interface RecorderOptions {
  /** The run is taken to be out of time after this step. */
  stuckAt?: number;
  onStep?(step: number): void;
}

/** Its callers refer to values, calls and variables by number, which is cheap to pass out of wasm. */
export class Recorder {
  readonly #recording: Omit<Recording, "ending"> = {
    lines: [],
    callAt: [],
    calls: [{ name: "", parent: -1, line: 0, depth: 0, first: 0, variables: [] }],
    prints: [],
    badIndices: new Map(),
    loops: [],
  };
  readonly #options: RecorderOptions;
  readonly #variables: Variable[] = [];
  readonly #values: Value[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #decoders = { out: new TextDecoder(), error: new TextDecoder() };
  #deadline = Infinity;
  #elements = 0;
  /** The limit that the run has reached. Nothing is recorded after that. */
  #limit: keyof typeof LIMITS | null = null;
  call = GLOBAL;

  constructor(options: RecorderOptions = {}) {
    this.#options = options;
  }

  get #step(): number {
    return Math.max(this.#recording.lines.length - 1, 0);
  }

  get #current(): Call {
    return this.#recording.calls[this.call] as Call;
  }

  /** Begins a step, and says whether the run may go on. */
  step(line: number): boolean {
    const { lines, callAt } = this.#recording;
    const { stuckAt = Infinity, onStep } = this.#options;
    if (lines.length === 0) this.#deadline = performance.now() + LIMITS.seconds * 1000;
    if (lines.length >= LIMITS.steps) this.#limit ??= "steps";
    if (this.#current.depth > LIMITS.depth) this.#limit ??= "depth";
    if (this.#elements > LIMITS.elements) this.#limit ??= "elements";
    if (performance.now() > this.#deadline) this.#limit ??= "seconds";
    if (this.#limit) return false;
    lines.push(line);
    callAt.push(this.call);
    onStep?.(this.#step);
    if (this.#step >= stuckAt) this.#limit = "seconds";
    return !this.#limit;
  }

  /** Begins a call with a step on its first line. */
  enter(name: string, line: number): boolean {
    const { calls, lines, callAt } = this.#recording;
    const from = callAt.at(-1) === this.call ? (lines.at(-1) as number) : 0;
    const [parent, depth, first] = [this.call, this.#current.depth + 1, lines.length];
    this.call = calls.push({ name, parent, line: from, depth, first, variables: [] }) - 1;
    return this.step(line);
  }

  /** Ends a call. An exception that passes through the caller makes no step there. */
  leave(isThrown = false): boolean {
    const { parent, line } = this.#current;
    this.call = parent;
    return line && !isThrown ? this.step(line) : !this.#limit;
  }

  /** Gives the number of a new variable of `call`. It shows once it has been `set`. */
  declare(name: string, call: number): number {
    const variable = { name, steps: [], values: [], last: Infinity };
    this.#recording.calls[call]?.variables.push(variable);
    return this.#variables.push(variable) - 1;
  }

  set(variable: number, valueNumber: number): void {
    if (this.#limit) return;
    const { steps, values } = this.#variables[variable] as Variable;
    const value = this.#values[valueNumber] as Value;
    if (steps.at(-1) === this.#step) {
      steps.pop();
      values.pop();
    }
    if (values.at(-1) === value) return;
    steps.push(this.#step);
    values.push(value);
  }

  /** The variable does not outlive the current step. */
  drop(variable: number): void {
    (this.#variables[variable] as Variable).last = this.#step;
  }

  print(stream: Print["stream"], bytes: Uint8Array): void {
    if (this.#limit) return;
    const { prints } = this.#recording;
    const [text, last] = [this.#decoders[stream].decode(bytes, { stream: true }), prints.at(-1)];
    if (last?.step === this.#step && last.stream === stream) last.text += text;
    else if (text) prints.push({ step: this.#step, stream, text });
  }

  badIndex(index: number): void {
    const { badIndices } = this.#recording;
    if (!badIndices.has(this.#step)) badIndices.set(this.#step, index);
  }

  loop(line: number, lastLine: number): void {
    this.#recording.loops.push({ line, lastLine });
  }

  #add(key: string, value: Value, size: number): number {
    this.#elements += size;
    this.#numbers.set(key, this.#values.length);
    return this.#values.push(value) - 1;
  }

  /** Gives the number of a value. */
  atom(kind: Atom["kind"], text: string): number {
    const key = `${kind} ${text}`;
    return this.#numbers.get(key) ?? this.#add(key, { kind, text }, text.length);
  }

  /** Gives the number of a group. `items` has the numbers of values and `names` those of fields, with commas between. */
  group(kind: Group["kind"], items: string, length: number, names = ""): number {
    const key = `${kind} ${items} ${length} ${names}`;
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    const listed = (text: string) => (text ? text.split(",") : []);
    const values = listed(items).map((item) => this.#values[Number(item)] as Value);
    return this.#add(key, { kind, items: values, length, names: listed(names) }, values.length);
  }

  #endingOf({ end, status = 0, cause = "" }: Run): Ending {
    if (this.#limit) return { kind: this.#limit };
    if (end === "exit") return { kind: end, status };
    if (end === "crash") return { kind: end, cause };
    return { kind: end === "timeout" ? "seconds" : end };
  }

  finish(run: Run): Recording {
    for (const call of this.#recording.calls)
      call.variables = call.variables.filter(({ steps }) => steps.length > 0);
    return { ...this.#recording, ending: this.#endingOf(run) };
  }
}
