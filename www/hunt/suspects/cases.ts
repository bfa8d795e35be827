/** The cases that changes are tried on, with what the unchanged program does on each. */

import type { HuntReport } from "../../../build/hunt/core.js";
import type { Change } from "./changes/change.js";
import type { Lab } from "./lab.js";
import type { Attempt, CutGame, Observation } from "./protocol.js";

/** Any changed program may make this much effort. */
const LEAST_EFFORT = 60;
/** A case on which the program itself makes more is too slow to use, or is one on which it hangs. */
const MOST_EFFORT = 400;
/** The case of the report is worth more. */
const MOST_REPORTED_EFFORT = 4000;
/** A run that is cut short may only be slow, so few of them are taken for hangs. */
const MAX_HANGS = 3;
/** With fewer passing cases, the program's runs tell little of how long a right one is. */
const FEW = 10;
/** Then a run may make this much effort for each character of its input. */
const UNKNOWN_RATE = 0.5;
const BATCH = 10;
/** A prime, for a walk that visits all the inputs and mixes small ones with large. */
const STRIDE = 7919;

export interface Case {
  input: string;
  fails: boolean;
  effort: number;
  probes: Set<number>;
  /** How many changes it has shown to be wrong. */
  kills: number;
}

/** Whether `change` can make any difference to the run on a case. */
export const reaches = ({ probes }: Case, change: Change) =>
  change.probes.length === 0 || change.probes.some((it) => probes.has(it));

export class Cases {
  readonly failing: Case[] = [];
  readonly passing: Case[] = [];
  readonly #lab: Lab;
  /** The hunt's inputs that have yet to be run. */
  #waiting: string[] | undefined;
  /** Whether the program has debugging prints. If not, a change must add none. */
  hasPrints: boolean;
  /** Whether the test has seen a run that did not end well. */
  readonly #mayHang: boolean;
  #hangCount = 0;
  /** The effort for each character of input that nine in ten runs stay within. */
  #usualRate = 0;

  constructor(lab: Lab, reports: HuntReport[]) {
    this.#lab = lab;
    this.#mayHang = reports.some(({ outcome }) => outcome !== "wrong-answer");
    this.hasPrints = reports.some(({ answer }) => answer != null);
  }

  isRight = ({ grade }: Observation) =>
    grade === "right" || (grade === "only-prints" && this.hasPrints);

  get count(): number {
    return this.failing.length + this.passing.length;
  }

  /** A change may make more effort than the program does, which may give up early in a long game. */
  attemptAt({ input, effort }: Case): Attempt {
    const rate = Math.max(3 * this.#usualRate, this.passing.length < FEW ? UNKNOWN_RATE : 0);
    return { input, maxEffort: Math.ceil(Math.max(LEAST_EFFORT, 4 * effort, rate * input.length)) };
  }

  /** Takes in inputs that a test has reported. Gives their cases. */
  addReported(inputs: string[]): Promise<Case[]> {
    return this.#add(inputs, this.#mayHang ? MOST_EFFORT : MOST_REPORTED_EFFORT, this.#mayHang);
  }

  /** Each of `failing` up to its first wrong move. That runs sooner, and shows just one fault. */
  async cut(failing: Case[]): Promise<(Case & CutGame)[]> {
    const games = await this.#lab.cut(failing.map((it) => this.attemptAt(it)));
    return games.map((game, at) => {
      const whole = failing[at] as Case;
      return { ...whole, ...game, effort: (whole.effort * game.input.length) / whole.input.length };
    });
  }

  /** Takes in more of the hunt's inputs for `ms`, and for up to five times as long until there are `least`. */
  async gather(ms: number, least: number): Promise<void> {
    const inputs = await this.#lab.inputs;
    this.#waiting ??= inputs.map((_, at) => inputs[(at * STRIDE) % inputs.length] as string);
    const start = performance.now();
    const hasTime = () => performance.now() - start < (this.count < least ? 5 * ms : ms);
    while (this.#waiting.length > 0 && hasTime())
      await this.#add(this.#waiting.splice(0, BATCH), MOST_EFFORT, this.#hangCount > 0);
  }

  /** Without `mayHang`, a run that is cut short is taken to be slow, and its case is left out. */
  async #add(inputs: string[], maxEffort: number, mayHang: boolean): Promise<Case[]> {
    const series = inputs.map((input) => ({
      variant: null,
      attempts: [{ input, maxEffort }],
    }));
    const added = (await this.#lab.run(series)).flatMap(([seen], at): Case[] => {
      if (!seen?.probes || (seen.isSpent && (!mayHang || ++this.#hangCount > MAX_HANGS))) return [];
      this.hasPrints ||= seen.grade === "only-prints";
      const [input, effort] = [inputs[at] as string, seen.isSpent ? 0 : seen.effort];
      return [
        { input, fails: seen.grade === "wrong", effort, probes: new Set(seen.probes), kills: 0 },
      ];
    });
    for (const it of added) (it.fails ? this.failing : this.passing).push(it);
    const rates = [...this.failing, ...this.passing]
      .map(({ effort, input }) => effort / input.length)
      .sort((a, b) => a - b);
    this.#usualRate = rates[Math.floor(0.9 * rates.length)] ?? 0;
    return added;
  }

  /**
   * For each probe that a failing run meets, how well meeting it goes with failing, from 0 to 1. This
   * is Ochiai's measure.
   */
  suspicions(): Map<number, number> {
    const counts = (cases: Case[]) => {
      const found = new Map<number, number>();
      for (const { probes } of cases)
        for (const it of probes) found.set(it, (found.get(it) ?? 0) + 1);
      return found;
    };
    const passes = counts(this.passing);
    const measure = (probe: number, fails: number) =>
      fails / Math.sqrt(this.failing.length * (fails + (passes.get(probe) ?? 0)));
    return new Map(
      [...counts(this.failing)].map(([probe, fails]) => [probe, measure(probe, fails)]),
    );
  }
}
