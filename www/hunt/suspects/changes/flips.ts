/** Changes that are no fix, but a question: would the run end rightly, had this condition once gone the other way? */

import { type Piece, type Proposal, propose } from "./change.js";
import { around, type Outline, type Part, partsOf } from "./outline.js";

/** Whether `part` is a whole condition, and not that of a loop. */
function isDecision(part: Part): boolean {
  const isTruth = !!part.isCondition || part.role === "logic" || part.role === "comparison";
  const isInAnother = !!around(part.parent, (it) => !!it.isCondition || it.role === "logic");
  const isInCode = !!around(part, (it) => !!it.isStatement);
  return isTruth && !isInAnother && isInCode && part.parent?.role !== "loop";
}

/** How likely `condition` is to lack a check. A bare flag or call seldom does, nor a choice of values. */
function weightOf(condition: Part): number {
  const [inner = condition] = condition.role === "unary" ? condition.parts : [];
  const isStatements = condition.parent?.role === "branch" || !condition.isCondition;
  return (/^(variable|call)$/.test(inner.role) ? 0.6 : 1) * (isStatements ? 1 : 0.7);
}

/**
 * Two for each condition: one that can turn a true false, and one for the other way. `flipped` gives
 * the text that asks the run whether this is the time.
 */
export const flipsOf = (
  { root }: Outline,
  flipped: (condition: Part, from: boolean) => Piece[],
): Proposal[] =>
  partsOf(root)
    .filter(isDecision)
    .flatMap((it) =>
      [true, false].map((from) => propose(it, "condition", weightOf(it), flipped(it, from))),
    );
