/** The order in which changes are tried: how common their slip is, times what the runs say of their place. */

import type { Cases } from "./cases.js";
import type { Change } from "./changes/change.js";
import { bestOfEachLine, type Evidence, linesOfNearMisses, linesThatDecide } from "./ranking.js";

/** A change has this many times the promise if others on its line have come near to a fix. */
const HINTED = 3;
/** A change to a condition has this many times the promise if the condition decides the failing games. */
const DECIDING = 6;

export const byPromise = (a: { promise: number }, b: { promise: number }) => b.promise - a.promise;

/** Gives the promise of a change, by what is known now. */
export function promiseFinder(cases: Cases, evidence: Evidence): (change: Change) => number {
  const suspicions = cases.suspicions();
  const most = Math.max(...suspicions.values(), Number.MIN_VALUE);
  // Code that always runs is no more and no less suspect than a global table.
  const usual = Math.sqrt(cases.failing.length / cases.count);
  const hinted = [
    ...bestOfEachLine(evidence).map(({ change }) => change.line),
    ...linesOfNearMisses(evidence),
  ];
  const deciding = linesThatDecide(evidence);
  return ({ weight, probes, line, slip }) => {
    const own =
      probes.length > 0 ? Math.max(...probes.map((it) => suspicions.get(it) ?? 0)) : usual;
    const hint = hinted.includes(line) ? HINTED : 1;
    const decision = deciding.includes(line) && slip === "condition" ? DECIDING : 1;
    return weight * (0.4 + (0.6 * own) / most) * Math.max(hint, decision);
  };
}
