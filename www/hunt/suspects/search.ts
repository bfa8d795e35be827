/** The search for a change that puts a program right. It goes through the likeliest changes first. */

import type { HuntReport } from "../../../build/hunt/core.js";
import type { Task } from "../../shared/job.js";
import { Candidate, Sieve } from "./candidates.js";
import { type Case, type Cases, reaches } from "./cases.js";
import type { Change } from "./changes/change.js";
import type { Lab } from "./lab.js";
import { bestOfEachLine, type Evidence, linesOfNearMisses, MAX_SUSPECTS } from "./ranking.js";
import type { Subject } from "./subject.js";
import * as words from "./words.js";

/** How many changes a round takes. The first is small, since it mostly has the fix. */
const ROUND = { first: 1200, later: 2000 };
/** Those past this many are too unlikely to wait for. */
const MAX_CHANGES = 12_000;
/** How many changes are sifted at a time. */
const BATCH = 150;
/** Once a change looks like the fix, those with less than this share of its promise are not tried. */
const RIVALRY = 0.6;
/** A change has this many times the promise if others on its line have come near to a fix. */
const HINTED = 3;
/** How many changes that spoil a case are looked at again. */
const MAX_SPOILERS = 150;
/** How many edited programs may be put to a test. */
const MAX_TESTS = 5;
/** The time for running the program as it is on cases, and the fewest that will do. */
const GATHER = { ms: 300, least: 100, laterMs: 1500 };
/** How many more cases a change must pass for its line to be named beside the first. */
const SECOND_LOOK = 60;

/** Tests the program with `changes`. It gives `true` if that passes, and else any inputs that it fails on. */
export type Verify = (changes: Change[]) => Promise<true | string[]>;

const byPromise = (a: { promise: number }, b: { promise: number }) => b.promise - a.promise;

export class Search {
  /** What has been learnt. It can be read at any time, also after the search is stopped. */
  readonly evidence: Evidence;
  readonly #subject: Subject;
  readonly #sieve: Sieve;
  readonly #cases: Cases;
  readonly #verify: Verify;
  readonly #report: Task["report"];
  #tests = 0;
  /** How many changes there are to try. */
  #total = 0;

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
    this.#total = Math.min(waiting.length, MAX_CHANGES);
    for (
      let round = 0;
      round === 0 || (waiting.length > 0 && this.evidence.tried < MAX_CHANGES);
      round++
    ) {
      const variants = await this.#subject.prepare(
        waiting.slice(0, round ? ROUND.later : ROUND.first),
      );
      if (round === 0) await this.#observe(report);
      const [lead] = this.#cases.failing;
      if (!lead) return;
      const promiseOf = this.#promises();
      const candidates = [...variants]
        .map(([change, variant]) => new Candidate(change, variant, promiseOf(change)))
        .filter(({ variant }) => variant)
        .sort(byPromise);
      await this.#tryAll(candidates, lead);
      if (round === 0 && !this.evidence.fix) await this.#tryEnlarging(report);
      if (round <= 1 && !this.evidence.fix) await this.#trySecondFault(candidates);
      await this.#checkRunnersUp();
      if (this.evidence.fix) return;
      if (round === 0) await this.#weighSpoilers(candidates, lead);
      const promiseNow = this.#promises();
      for (const it of candidates) it.variant = null;
      waiting = waiting
        .filter((it) => !variants.has(it) && reaches(lead, it))
        .map((change) => ({ change, promise: promiseNow(change) }))
        .sort(byPromise)
        .map(({ change }) => change);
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
    const hinted = [
      ...bestOfEachLine(this.evidence).map(({ change }) => change.line),
      ...linesOfNearMisses(this.evidence),
    ];
    return ({ weight, probes, line }) => {
      const own =
        probes.length > 0 ? Math.max(...probes.map((it) => suspicions.get(it) ?? 0)) : usual;
      return weight * (0.4 + (0.6 * own) / most) * (hinted.includes(line) ? HINTED : 1);
    };
  }

  /** Those that help, and that the build in the lab can run. */
  get #helpers(): Candidate[] {
    return this.evidence.helpers
      .filter(({ variant, isHarmless }) => variant && isHarmless)
      .sort(byPromise);
  }

  async #tryAll(candidates: Candidate[], lead: Case): Promise<void> {
    const { evidence } = this;
    for (let at = 0; at < candidates.length && !evidence.fix; at += BATCH) {
      this.#report(Math.min(evidence.tried / this.#total, 1), words.TRYING);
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

  async #weighSpoilers(candidates: Candidate[], lead: Case): Promise<void> {
    // One that lasted through more cases before it spoilt one is likely to spoil fewer.
    const spoilers = candidates.filter((it) => it.results.get(lead) && !it.isHarmless);
    spoilers.sort((a, b) => b.results.size - a.results.size);
    this.evidence.spoilers = await this.#sieve.weigh(spoilers.slice(0, MAX_SPOILERS));
  }

  async #tryEnlarging({ outOfBounds }: HuntReport): Promise<void> {
    if (!outOfBounds || (outOfBounds.index ?? -1) < 0) return;
    for (const change of this.#subject.enlargements?.(outOfBounds.line).slice(0, 2) ?? [])
      if (await this.#test([change])) return;
  }

  /** If a change puts only some cases right, another may put the rest right. Then both are tested. */
  async #trySecondFault(candidates: Candidate[]): Promise<void> {
    await this.#checkRunnersUp();
    const [first] = this.evidence.helpers
      .filter((it) => it.isHarmless)
      .sort((a, b) => b.share * b.promise - a.share * a.promise);
    if (!first) return;
    if (first.variant) await this.#sieve.run([first], this.#cases.failing, SECOND_LOOK, false);
    const left = this.#cases.failing
      .filter((it) => first.results.get(it) === false)
      .sort((a, b) => a.input.length - b.input.length);
    // A case may show both faults, and then neither change puts it right. So two are tried.
    for (const lead of new Set([...left.slice(0, 1), ...left.slice(-1)]))
      await this.#tryAll(candidates, lead);
    const others = this.#helpers.filter(
      ({ change }) => change.to < first.change.from || change.from > first.change.to,
    );
    await this.#sieve.run(others, left, left.length, false);
    const repairsOf = (it: Candidate) => left.filter((one) => it.results.get(one)).length;
    const seconds = others.filter(repairsOf).sort((a, b) => repairsOf(b) - repairsOf(a));
    for (const second of seconds.slice(0, 4)) {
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
