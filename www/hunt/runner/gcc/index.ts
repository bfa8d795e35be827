/** Edits a program so that, built by Clang for wasm, it does what the judge's GCC makes it do. */

import { problemsIn } from "../problems.js";
import type { Parsed } from "../protocol.js";
import { nodesOf } from "../syntax/tree.js";
import { yearOf } from "../target.js";
import { Changes } from "./changes.js";
import { fitFormats } from "./formats.js";
import { orderArguments } from "./order.js";
import { widenSizes } from "./sizes.js";
import { fillLocals, spaceGlobals } from "./storage.js";
import { watchFailures, watchReturns, watchSteps } from "./watch.js";

/** The edits are for `applyEdits`, and use the names of `../clang/watch.h`. */
export function judgeEdits({ source, tree, log, setup: { target } }: Parsed) {
  const [nodes, changes, isCpp] = [nodesOf(tree), new Changes(), target.language === "cpp"];
  watchSteps(nodes, source, changes);
  // Where these four edit the same expression, each goes round those that follow.
  fitFormats(nodes, changes);
  orderArguments(nodes, source, isCpp && yearOf(target.standard) >= 17, changes);
  widenSizes(nodes, target.judge.pointerBits, changes);
  if (isCpp) watchFailures(nodes, source, changes);
  const warnings = problemsIn(log);
  const unset = fillLocals(nodes, warnings, changes);
  spaceGlobals(tree, changes);
  watchReturns(nodes, warnings, isCpp, changes);
  const { edits, doubts, answered } = changes;
  return { edits, unset, doubts, answered };
}
