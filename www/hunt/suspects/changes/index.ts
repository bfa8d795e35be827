/** All the changes that might put a program right, whatever its language. */

import { paced } from "../paced.js";
import type { Proposal } from "./change.js";
import { Checks } from "./checks.js";
import { Copies } from "./copies.js";
import { Halves } from "./halves.js";
import { operatorSlipsOf } from "./operators.js";
import { type Outline, partsOf } from "./outline.js";
import { Statements } from "./statements.js";
import { stepSlipsOf } from "./tables.js";
import { Uses } from "./uses.js";
import { ValueSlips } from "./values.js";

/** No search gets further than this, even where its runs rule most of them out. */
const MAX_PROPOSALS = 30_000;

/** `ownSlips` are those that only the program's language allows. */
export async function proposalsFor(outline: Outline, ownSlips: Proposal[], signal: AbortSignal) {
  const [parts, uses] = [partsOf(outline.root), new Uses(outline)];
  const values = new ValueSlips(outline, uses);
  const found = [ownSlips];
  await paced(parts, signal, (it) =>
    found.push(operatorSlipsOf(it, outline), values.of(it), stepSlipsOf(it, outline)),
  );

  const copies = new Copies(found.flat());
  const checks = new Checks(outline, uses, copies);
  const halves = new Halves(outline, copies, checks);
  const statements = new Statements(outline, copies, checks);
  await paced(parts, signal, (it) => found.push(halves.of(it), statements.missingAt(it)));
  return found
    .flat()
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_PROPOSALS);
}
