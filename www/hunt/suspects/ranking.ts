/** From what a search has learnt to the lines that it names, and how sure it is of them. */

import type { HuntReport } from "../../../build/hunt/core.js";
import { problemsIn } from "../runner/problems.js";
import type { Candidate } from "./candidates.js";
import type { Change, Slip } from "./changes/change.js";
import type { Decision } from "./decisions.js";

export const MAX_SUSPECTS = 3;
/** A change that puts right a smaller share of the failing cases may do so by chance. */
const LEAST_SHARE = 0.25;
/**
 * A line is likely if a change to it puts right this share, and at least this many. It must also have
 * this weight, since among thousands of far-fetched changes one does that well by chance.
 */
const LIKELY = { share: 0.8, repairs: 4, weight: 0.15 };
/** A change that spoils passing cases tells of its line only if it comes this near to a fix. */
const LEAST_NEARNESS = 0.7;
/** A line is named for running only if that goes this well with failing, and this much better than most lines do. */
const TELLING = { least: 0.6, margin: 1.4 };

export interface Evidence {
  /** The changes with which the program has passed its tests. */
  fix: Change[] | null;
  /** Each has put a failing case right. */
  helpers: Candidate[];
  /** Each puts right nearly all failing cases, but spoils some passing ones. */
  spoilers: Candidate[];
  /** The conditions that decide failing games wrongly. */
  decisions: Decision[];
  /** How many changes have been run. */
  tried: number;
}

/**
 * Why a line is named. Apart from a slip, a run has `stopped` there or was still `running` there, it `decides` the failing cases,
 * it `matters` to just those, or it `runs` mostly in them.
 */
export type Reason = Slip | "stopped" | "running" | "decides" | "matters" | "runs";

export interface SuspectLine {
  line: number;
  reason: Reason;
}

/**
 * `sure`: a change there is a verified fix. `likely`: one puts right nearly all the failing cases that
 * were tried, and spoils none. `guess`: there is only weaker evidence.
 */
export type Confidence = "sure" | "likely" | "guess" | "none";

const scoreOf = (it: Candidate) => (it.isFlawless ? 2 : it.share ** 2) * it.promise ** 0.25;

const firstOfEachLine = <Item>(items: Item[], lineOf: (item: Item) => number) =>
  items.filter((item, at) => items.findIndex((it) => lineOf(it) === lineOf(item)) === at);

/** Likeliest first. Beside a fix, only a change that might be one too is worth naming. */
export function bestOfEachLine({ fix, helpers }: Evidence): Candidate[] {
  const counts = (it: Candidate) =>
    fix
      ? it.isFlawless && !fix.some(({ line }) => line === it.change.line)
      : it.isHarmless && it.share >= LEAST_SHARE;
  const sorted = helpers.filter(counts).sort((a, b) => scoreOf(b) - scoreOf(a));
  return firstOfEachLine(sorted, ({ change }) => change.line);
}

/** The lines of the changes that come near to a fix though they spoil cases, nearest first. */
export function linesOfNearMisses({ spoilers }: Evidence): number[] {
  const near = spoilers.filter((it) => it.nearness >= LEAST_NEARNESS);
  return [
    ...new Set(near.sort((a, b) => b.nearness - a.nearness).map(({ change }) => change.line)),
  ];
}

/** Of those that decide the failing games, one is likelier if a change there helps at all. */
export function linesThatDecide({ decisions, helpers }: Evidence): number[] {
  const helpAt = (line: number) =>
    Math.max(0, ...helpers.filter((it) => it.change.line === line).map(({ share }) => share));
  const scoreOf = ({ flip, share }: Decision) => share * flip.weight * (1 + helpAt(flip.line));
  const sorted = decisions.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  return [...new Set(sorted.map(({ flip }) => flip.line))];
}

/** Where the failing run crashed, hung, or used an index out of range. */
function linesStoppedAt({ errors, outcome, stoppedAt, outOfBounds }: HuntReport): SuspectLine[] {
  const at = (line: number | null | undefined, reason: Reason) => (line ? [{ line, reason }] : []);
  return [
    ...problemsIn(errors).flatMap(({ line }) => at(line, "stopped")),
    ...at(stoppedAt, outcome === "timeout" ? "running" : "stopped"),
    ...at(outOfBounds?.line, "stopped"),
  ];
}

/** `suspicions` has, for each line that a failing run meets, how well that goes with failing. */
function linesThatRun(suspicions: [line: number, value: number][]): number[] {
  const sorted = suspicions.toSorted((a, b) => b[1] - a[1] || a[0] - b[0]);
  const usual = sorted[sorted.length >> 1]?.[1] ?? 1;
  const least = Math.max(TELLING.least, TELLING.margin * usual);
  return sorted.filter(([, value]) => value >= least).map(([line]) => line);
}

export function rank(evidence: Evidence, report: HuntReport, suspicions: [number, number][]) {
  const [{ fix }, helpers] = [evidence, bestOfEachLine(evidence)];
  const changes = [...(fix ?? []), ...helpers.map(({ change }) => change)];
  const byChange = changes.map(({ line, slip }): SuspectLine => ({ line, reason: slip }));
  const byRuns = [
    ...linesStoppedAt(report),
    ...linesThatDecide(evidence).map((line): SuspectLine => ({ line, reason: "decides" })),
    ...linesOfNearMisses(evidence).map((line): SuspectLine => ({ line, reason: "matters" })),
    ...linesThatRun(suspicions).map((line): SuspectLine => ({ line, reason: "runs" })),
  ];
  const [best] = helpers;
  const isLikely =
    !!best &&
    best.share >= LIKELY.share &&
    (best.isFlawless || (best.repairs >= LIKELY.repairs && best.change.weight >= LIKELY.weight));
  // Weak changes must leave room for what the runs themselves show.
  const room = evidence.decisions.length > 0 ? 1 : 2;
  const all = fix
    ? byChange
    : isLikely
      ? [...byChange, ...byRuns]
      : [...byChange.slice(0, room), ...byRuns, ...byChange];
  const suspects = firstOfEachLine(all, ({ line }) => line).slice(0, MAX_SUSPECTS);
  const confidence: Confidence = fix
    ? "sure"
    : isLikely
      ? "likely"
      : suspects.length > 0
        ? "guess"
        : "none";
  return { suspects, confidence };
}
