/** The search for a change that puts a program right. It goes through the likeliest changes first. */

import type { HuntReport } from "../../../build/hunt/core.js";
import type { Task } from "../../shared/job.js";
import { Candidate, Sieve } from "./candidates.js";
import { type Case, type Cases, reaches } from "./cases.js";
import type { Change } from "./changes/change.js";
import { findDecisions } from "./decisions.js";
import type { Lab } from "./lab.js";
import { byPromise, promiseFinder } from "./promise.js";
import { bestOfEachLine, type Evidence, MAX_SUSPECTS } from "./ranking.js";
import type { Subject } from "./subject.js";
import * as words from "./words.js";

/** How many changes a round takes. The first is small, since it mostly has the fix. */
const ROUND = { first: 1200, later: 2000 };
/** Those past this many are too unlikely to wait for. */
const MAX_CHANGES = 12_000;
/** How many changes are sifted at a time. */
const BATCH = 150;
/** The time for finding changes that do as well as the fix, and how many are sifted between looks at the clock. */
const RIVALS = { ms: 3000, batch: 50 };
/** A fix of less weight may only make up for half a condition that is missing on another line. */
const RARE_SLIP = 0.3;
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

/** The names and numbers that `change` writes, in a form that ignores their order. */
const namesIn = ({ text }: Change) =>
  `${text.match(/\b(?!(and|or|not|if|return|continue|break)\b)\w+/g)?.sort()}`;

export class Search {
  /** What has been learnt. It can be read at any time, also after the search is stopped. */
  readonly evidence: Evidence;
  readonly #subject: Subject;
  readonly #lab: Lab;
  readonly #sieve: Sieve;
  readonly #cases: Cases;
  readonly #verify: Verify;
  readonly #report: Task["report"];
  #tests = 0;
  /** The changes that no build has held yet. */
  #waiting: Change[] = [];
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
    [this.#subject, this.#lab, this.#cases] = [subject, lab, cases];
    this.#sieve = new Sieve(lab, cases);
    [this.evidence, this.#verify, this.#report] = [evidence, verify, report];
  }

  async run(report: HuntReport): Promise<void> {
    const { evidence } = this;
    const { changes, flips } = this.#subject;
    this.#waiting = changes.toSorted((a, b) => b.weight - a.weight);
    this.#total = Math.min(changes.length, MAX_CHANGES);
    const variants = await this.#subject.prepare([
      ...flips,
      ...this.#waiting.slice(0, ROUND.first),
    ]);
    await this.#observe(report);
    const [lead] = this.#cases.failing;
    if (!lead) return this.#tryEnlarging(report);

    const prepared = [...variants].filter(([it, variant]) => variant && flips.includes(it));
    for (const it of flips) variants.delete(it);
    const candidates = this.#candidatesOf(variants);
    await this.#tryAll(candidates, lead);
    if (!evidence.fix) await this.#tryEnlarging(report);
    if (!evidence.fix) evidence.decisions = await findDecisions(prepared, this.#lab, this.#cases);
    if (!evidence.fix) await this.#trySecondFault(candidates);
    await this.#checkRunnersUp();
    if (!evidence.fix) await this.#weighSpoilers(candidates, lead);
    await this.#tryRarer(lead);
    await this.#tryOtherConditions(lead);
  }

  /** The rounds after the first, each with the most promising of the changes that are left. */
  async #tryRarer(lead: Case): Promise<void> {
    const { evidence } = this;
    for (let round = 1; !evidence.fix && evidence.tried < MAX_CHANGES; round++) {
      const promiseOf = promiseFinder(this.#cases, evidence);
      const wanted = this.#waiting
        .filter((change) => reaches(lead, change))
        .map((change) => ({ change, promise: promiseOf(change) }))
        .sort(byPromise)
        .slice(0, ROUND.later);
      if (wanted.length === 0) return;
      const candidates = await this.#prepareAgain(wanted.map(({ change }) => change));
      await this.#tryAll(candidates, lead);
      if (round === 1 && !evidence.fix) await this.#trySecondFault(candidates);
      await this.#checkRunnersUp();
    }
  }

  /** Runs the program as it is. The report's own input is the first failing case, as it is the smallest. */
  async #observe(report: HuntReport): Promise<void> {
    const cases = this.#cases;
    await cases.addReported([report, ...report.otherFaults].flatMap(({ input }) => input ?? []));
    await cases.gather(GATHER.ms, GATHER.least);
    if (cases.failing.length === 0) await cases.gather(GATHER.laterMs, 0);
  }

  /** Those of `variants` that can run, best first. None of them is waiting after this. */
  #candidatesOf(variants: Map<Change, unknown>): Candidate[] {
    this.#waiting = this.#waiting.filter((it) => !variants.has(it));
    const promiseOf = promiseFinder(this.#cases, this.evidence);
    return [...variants]
      .map(([change, variant]) => new Candidate(change, variant, promiseOf(change)))
      .filter(({ variant }) => variant)
      .sort(byPromise);
  }

  /** The earlier candidates cannot run after this. */
  async #prepareAgain(changes: Change[]): Promise<Candidate[]> {
    for (const it of this.evidence.helpers) it.variant = null;
    return this.#candidatesOf(await this.#subject.prepare(changes));
  }

  /** Beside a rare fix, tries the other lines' conditions, first with the very check that it adds. */
  async #tryOtherConditions(lead: Case): Promise<void> {
    const [fix, second] = this.evidence.fix ?? [];
    if (!fix || second || fix.weight >= RARE_SLIP) return;
    const isAlike = (it: Change) => Number(namesIn(it) === namesIn(fix));
    const others = this.#waiting
      .filter((it) => it.slip === "condition" && it.line !== fix.line && reaches(lead, it))
      .sort((a, b) => isAlike(b) - isAlike(a));
    if (others.length === 0) return;
    await this.#siftRivals(await this.#prepareAgain(others.slice(0, ROUND.first)), lead);
    await this.#checkRunnersUp();
  }

  /** Those that help, and that the build in the lab can run. */
  get #helpers(): Candidate[] {
    return this.evidence.helpers
      .filter(({ variant, isHarmless }) => variant && isHarmless)
      .sort(byPromise);
  }

  async #sift(candidates: Candidate[], lead: Case): Promise<void> {
    const { evidence } = this;
    const batch = candidates.filter((it) => it.isHarmless && !evidence.helpers.includes(it));
    evidence.tried += batch.filter(({ results }) => results.size === 0).length;
    evidence.helpers.push(...(await this.#sieve.sift(batch, lead)));
  }

  async #siftRivals(rivals: Candidate[], lead: Case): Promise<void> {
    const end = performance.now() + RIVALS.ms;
    for (let at = 0; at < rivals.length && performance.now() < end; at += RIVALS.batch)
      await this.#sift(rivals.slice(at, at + RIVALS.batch), lead);
  }

  async #tryAll(candidates: Candidate[], lead: Case): Promise<void> {
    const { evidence } = this;
    for (let at = 0; at < candidates.length && !evidence.fix; at += BATCH) {
      this.#report(Math.min(evidence.tried / this.#total, 1), words.TRYING);
      await this.#sift(candidates.slice(at, at + BATCH), lead);
      await this.#settle(candidates.slice(at + BATCH), lead);
    }
  }

  /** Puts the best flawless change to a test. Meanwhile, the lab looks for its rivals among `untried`. */
  async #settle(untried: Candidate[], lead: Case): Promise<void> {
    while (!this.evidence.fix && this.#tests < MAX_TESTS) {
      const best = this.#helpers.find((it) => it.isFlawless);
      if (!best) return;
      await this.#sieve.press(best);
      if (!best.isFlawless) continue;
      const rivals = untried.filter(({ change }) => change.line !== best.change.line);
      best.isRefuted = !(await this.#test([best.change], this.#siftRivals(rivals, lead)));
    }
  }

  /**
   * An input that refutes `changes` becomes a case, so that others like them need no test. `meanwhile`
   * is work that the lab is doing.
   */
  async #test(changes: Change[], meanwhile?: Promise<void>): Promise<boolean> {
    this.#tests++;
    this.#report(null, words.VERIFYING);
    const verdict = this.#verify(changes).then((result) => {
      // If the time runs out while the lab works, the fix is known all the same.
      if (result === true) this.evidence.fix = changes;
      return result;
    });
    const [result] = await Promise.all([verdict, meanwhile]);
    if (result === true) return true;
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
    const leads = await this.#cases.cut([...new Set([...left.slice(0, 1), ...left.slice(-1)])]);
    for (const lead of leads) await this.#tryAll(candidates, lead);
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
