/** Tries changes on cases, with as few runs as it takes to see which of them help. */

import { type Case, type Cases, reaches } from "./cases.js";
import type { Change } from "./changes/change.js";
import type { Lab } from "./lab.js";

/** How many passing cases a change meets in each round. Most that do harm fail the first. */
const ROUNDS = [2, 6, 20];
/** How many failing cases tell how much of the fault a change puts right. */
const SAMPLE = 10;

/** To start a run takes about as long as to play through this many characters of a game. */
const SHORT_INPUT = 300;

/** How many runs of a change may be cut short before that counts against it. */
const MAX_SLOW_RUNS = 3;

/** A change, and what is known of it. */
export class Candidate {
  /** Whether it is right on each case that it has run on. */
  readonly results = new Map<Case, boolean>();
  /** Whether a test of the edited program has failed. */
  isRefuted = false;
  /** How many of its runs were cut short. */
  slowRuns = 0;

  /** `promise` is its weight, times how well its place goes with failing. */
  constructor(
    readonly change: Change,
    public variant: unknown,
    readonly promise: number,
  ) {}

  #on(fails: boolean): boolean[] {
    return [...this.results].filter(([it]) => it.fails === fails).map(([, isRight]) => isRight);
  }

  /** Whether it spoils no case that passed. */
  get isHarmless(): boolean {
    return this.#on(false).every(Boolean);
  }

  get repairs(): number {
    return this.#on(true).filter(Boolean).length;
  }

  /** The share of the failing cases that it puts right. */
  get share(): number {
    return this.repairs / (this.#on(true).length || 1);
  }

  /** How near it comes to a fix, from 0 to 1: its share, less what it spoils. */
  get nearness(): number {
    const passes = this.#on(false);
    return (this.share * passes.filter(Boolean).length) / (passes.length || 1);
  }

  /** Whether it may be the whole fix. */
  get isFlawless(): boolean {
    return !this.isRefuted && [...this.results.values()].every(Boolean);
  }
}

export class Sieve {
  constructor(
    readonly lab: Lab,
    readonly cases: Cases,
  ) {}

  /** Runs each candidate on up to `count` of `cases` that it has not met. */
  async run(
    candidates: Candidate[],
    cases: Case[],
    count: number,
    stopsAtWrong: boolean,
  ): Promise<void> {
    const attempts = new Map(cases.map((it) => [it, this.cases.attemptAt(it)]));
    const plans = candidates.map((candidate) => {
      const plan: Case[] = [];
      for (const it of cases) {
        if (plan.length === count) break;
        if (candidate.results.has(it)) continue;
        if (reaches(it, candidate.change)) plan.push(it);
        else if (it.fails) candidate.results.set(it, false);
      }
      return { candidate, plan };
    });
    const busy = plans.filter(({ plan }) => plan.length > 0);
    const series = busy.map(({ candidate: { variant }, plan }) => ({
      variant,
      attempts: plan.flatMap((it) => attempts.get(it) ?? []),
      stopsAt: stopsAtWrong ? ("wrong" as const) : undefined,
    }));
    const results = await this.lab.run(series);
    busy.forEach(({ candidate, plan }, index) => {
      results[index]?.forEach((seen, at) => {
        const tried = plan[at] as Case;
        // One that has ended in time before may only be slow here, and a test will tell.
        const isProven = candidate.results.size > 0;
        if (seen.isSpent && isProven && ++candidate.slowRuns <= MAX_SLOW_RUNS) return;
        candidate.results.set(tried, this.cases.isRight(seen));
        if (!this.cases.isRight(seen)) tried.kills++;
      });
    });
  }

  /** The cases that have shown most changes to be wrong, for their length, come first. */
  #sharpest(cases: Case[]): Case[] {
    const worthOf = ({ kills, input }: Case) => (kills + 0.1) / (input.length + SHORT_INPUT);
    return cases.toSorted((a, b) => worthOf(b) - worthOf(a));
  }

  /** Those of `candidates` that put `lead` right, and spoil none of a few passing cases. */
  async sift(candidates: Candidate[], lead: Case): Promise<Candidate[]> {
    await this.run(candidates, [lead], 1, true);
    let left = candidates.filter((it) => it.results.get(lead));
    for (const count of ROUNDS) {
      await this.run(left, this.#sharpest(this.cases.passing), count, true);
      left = left.filter((it) => it.isHarmless);
    }
    // With no passing case to spoil, it is failing ones that must thin them out.
    const isBlind = this.cases.passing.length < SAMPLE;
    await this.run(left, this.cases.failing.slice(0, SAMPLE), SAMPLE, isBlind);
    return isBlind ? left.filter((it) => it.isFlawless) : left;
  }

  /**
   * Those of `spoilers` that put right nearly all failing cases, with what they spoil measured fairly.
   * To drop a check that lacks its other half is such a change.
   */
  async weigh(spoilers: Candidate[]): Promise<Candidate[]> {
    const { failing, passing } = this.cases;
    if (failing.length < SAMPLE / 2 || passing.length < SAMPLE) return [];
    await this.run(spoilers, failing.slice(0, SAMPLE), SAMPLE, true);
    const left = spoilers.filter(({ share }) => share >= 0.8);
    await this.run(left, passing, 3 * SAMPLE, false);
    return left;
  }

  /** Runs `candidate` on up to `count` more cases of each kind, and stops at the first that it gets wrong. */
  async press(candidate: Candidate, count = Infinity): Promise<void> {
    const { failing, passing } = this.cases;
    if (candidate.isFlawless) await this.run([candidate], this.#sharpest(failing), count, true);
    if (candidate.isHarmless) await this.run([candidate], this.#sharpest(passing), count, true);
  }
}
