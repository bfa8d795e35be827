/** The search for a change that puts a program right. It goes through the likeliest changes first. */

import type { HuntReport } from "../../../build/hunt/core.js";
import type { Task } from "../../shared/job.js";
import { Candidate, Sieve } from "./candidates.js";
import { type Case, type Cases, reaches } from "./cases.js";
import type { Change } from "./changes/change.js";
import type { Lab } from "./lab.js";
import { bestOfEachLine, type Evidence, MAX_SUSPECTS } from "./ranking.js";
import type { Subject } from "./subject.js";
import * as words from "./words.js";

/** How many changes each build holds. The first is small, since it mostly has the fix. */
const BUILDS = [900, 2000, 3500, 3500];
/** How many changes are sifted at a time. */
const BATCH = 150;
/** Once a change looks like the fix, those with less than this share of its promise are not tried. */
const RIVALRY = 0.6;
/** How many edited programs may be put to a test. */
const MAX_TESTS = 5;
/** The time for running the program as it is on cases, and the fewest that will do. */
const GATHER = { ms: 300, least: 100, laterMs: 1500 };
/** How many more cases a change must pass for its line to be named beside the first. */
const SECOND_LOOK = 60;

/** Tests the program with `changes`. It gives `true` if that passes, and else any inputs that it fails on. */
export type Verify = (changes: Change[]) => Promise<true | string[]>;

const byPromise = (a: Candidate, b: Candidate) => b.promise - a.promise;

export class Search {
  /** What has been learnt. It can be read at any time, also after the search is stopped. */
  readonly evidence: Evidence;
  readonly #subject: Subject;
  readonly #sieve: Sieve;
  readonly #cases: Cases;
  readonly #verify: Verify;
  readonly #report: Task["report"];
  #tests = 0;

  constructor(
    subject: Subject,
    lab: Lab,
    cases: Cases,
    evidence: Evidence,
    verify: Verify,
    report: Task["report"],
  ) {
    [this.#subject, this.#cases, this.#sieve] = [subject, cases, new Sieve(lab, cases)];
    [this.evidence, this.#verify, this.#report] = [evidence, verify, report];
  }

  async run(report: HuntReport): Promise<void> {
    let waiting = this.#subject.changes.toSorted((a, b) => b.weight - a.weight);
    for (const [round, size] of BUILDS.entries()) {
      const changes = waiting.slice(0, size);
      this.#report(null, words.PREPARING);
      const variants = await this.#subject.prepare(changes);
      if (round === 0) await this.#observe(report);
      const [lead] = this.#cases.failing;
      if (!lead) return;
      const promiseOf = this.#promises();
      const candidates = changes
        .map((change, at) => new Candidate(change, variants[at], promiseOf(change)))
        .filter(({ variant }) => variant)
        .sort(byPromise);
      await this.#tryAll(candidates, lead, round);
      if (round === 0 && !this.evidence.fix) await this.#tryEnlarging(report);
      if (!this.evidence.fix) await this.#trySecondFault(candidates, round);
      await this.#checkRunnersUp();
      if (this.evidence.fix) return;
      for (const it of candidates) it.variant = null;
      waiting = waiting
        .slice(size)
        .filter((it) => reaches(lead, it))
        .sort((a, b) => promiseOf(b) - promiseOf(a));
      if (waiting.length === 0) return;
    }
  }

  /** Runs the program as it is. The report's own input is the first failing case, as it is the smallest. */
  async #observe(report: HuntReport): Promise<void> {
    const cases = this.#cases;
    await cases.addReported([report, ...report.otherFaults].flatMap(({ input }) => input ?? []));
    await cases.gather(GATHER.ms, GATHER.least);
    if (cases.failing.length === 0) await cases.gather(GATHER.laterMs, 0);
  }

  #promises(): (change: Change) => number {
    const suspicions = this.#cases.suspicions();
    const most = Math.max(...suspicions.values(), Number.MIN_VALUE);
    // Code that always runs is no more and no less suspect than a global table.
    const usual = Math.sqrt(this.#cases.failing.length / this.#cases.count);
    return ({ weight, probes }) => {
      const own =
        probes.length > 0 ? Math.max(...probes.map((it) => suspicions.get(it) ?? 0)) : usual;
      return weight * (0.5 + (0.5 * own) / most);
    };
  }

  /** Those that help, and that the build in the lab can run. */
  get #helpers(): Candidate[] {
    return this.evidence.helpers
      .filter(({ variant, isHarmless }) => variant && isHarmless)
      .sort(byPromise);
  }

  async #tryAll(candidates: Candidate[], lead: Case, round: number): Promise<void> {
    const { evidence } = this;
    for (let at = 0; at < candidates.length && !evidence.fix; at += BATCH) {
      this.#report((round + at / candidates.length) / BUILDS.length, words.TRYING);
      const batch = candidates
        .slice(at, at + BATCH)
        .filter((it) => it.isHarmless && !evidence.helpers.includes(it));
      evidence.tried += batch.filter(({ results }) => results.size === 0).length;
      evidence.helpers.push(...(await this.#sieve.sift(batch, lead)));
      await this.#settle(candidates[at + BATCH]?.promise ?? 0);
    }
  }

  /** Puts the best flawless change to a test, unless one with a promise of `next` could yet rival it. */
  async #settle(next: number): Promise<void> {
    while (!this.evidence.fix && this.#tests < MAX_TESTS) {
      const best = this.#helpers.find((it) => it.isFlawless);
      if (!best) return;
      await this.#sieve.press(best);
      if (!best.isFlawless) continue;
      if (next > RIVALRY * best.promise) return;
      best.isRefuted = !(await this.#test([best.change]));
    }
  }

  /** An input that refutes `changes` becomes a case, so that others like them need no test. */
  async #test(changes: Change[]): Promise<boolean> {
    this.#tests++;
    this.#report(null, words.VERIFYING);
    const result = await this.#verify(changes);
    if (result === true) {
      this.evidence.fix = changes;
      return true;
    }
    const added = await this.#cases.addReported(result);
    await this.#sieve.run(this.#helpers, added, Infinity, false);
    await this.#cases.gather(GATHER.laterMs, 0);
    return false;
  }

  async #tryEnlarging({ outOfBounds }: HuntReport): Promise<void> {
    if (!outOfBounds || (outOfBounds.index ?? -1) < 0) return;
    for (const change of this.#subject.enlargements?.(outOfBounds.line).slice(0, 2) ?? [])
      if (await this.#test([change])) return;
  }

  /** If a change puts only some cases right, another may put the rest right. Then both are tested. */
  async #trySecondFault(candidates: Candidate[], round: number): Promise<void> {
    await this.#checkRunnersUp();
    const [first] = this.evidence.helpers
      .filter((it) => it.isHarmless)
      .sort((a, b) => b.share * b.promise - a.share * a.promise);
    const left = this.#cases.failing.filter((it) => first?.results.get(it) === false);
    const [lead] = left.toSorted((a, b) => a.input.length - b.input.length);
    if (!first || !lead || round > 1) return;
    await this.#tryAll(candidates, lead, round);
    const others = this.#helpers.filter(
      ({ change }) => change.to < first.change.from || change.from > first.change.to,
    );
    await this.#sieve.run(others, left, left.length, false);
    const rest = (it: Candidate) => left.filter((one) => it.results.get(one)).length / left.length;
    for (const second of others.filter((it) => rest(it) > 0.5).slice(0, 4)) {
      await this.#sieve.press(second);
      if (this.evidence.fix || this.#tests >= MAX_TESTS) return;
      if (second.isHarmless) return void (await this.#test([first.change, second.change]));
    }
  }

  /** Runs more cases on the changes whose lines would be named, until those that are left have had them. */
  async #checkRunnersUp(): Promise<void> {
    const { evidence } = this;
    const checked = new Set<Candidate>();
    for (;;) {
      const leaders = bestOfEachLine(evidence).slice(0, MAX_SUSPECTS);
      const next = leaders.find((it) => it.variant && !checked.has(it));
      if (!next) return;
      checked.add(next);
      await this.#sieve.press(next, evidence.fix ? SECOND_LOOK : Infinity);
    }
  }
}
