/** The changes to a Python program. Each is tried by compiling one outermost statement again. */

import { lineFinder } from "../../runner/syntax/tokens.js";
import { type Change, ChangeList, joined, type Proposal, replaced } from "../changes/change.js";
import { flipsOf } from "../changes/flips.js";
import { proposalsFor } from "../changes/index.js";
import { around, type Part, partsOf, textOf } from "../changes/outline.js";
import type { Lab } from "../lab.js";
import { paced } from "../paced.js";
import type { PythonProgram, PythonVariant } from "../protocol.js";
import type { Subject } from "../subject.js";
import { outlineOf } from "./outline.js";
import { pythonSlipsOf } from "./slips.js";
import type { PythonTree } from "./tree.js";

/** `null` if the program does not compile. A probe is a line. */
export async function pythonSubject(program: PythonProgram, lab: Lab): Promise<Subject | null> {
  const { source } = program;
  const dump = await lab.load(program);
  const tree: PythonTree | null = dump ? JSON.parse(dump) : null;
  if (!tree || tree.starts.length === 0) return null;
  const [outline, lineAt] = [outlineOf(source, tree), lineFinder(source)];
  const lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const starts = tree.starts.map((line) => lineStarts[line - 1] ?? 0);

  /** The lines of the statement round `site`, up to its first block. */
  function linesOf(site: Part): number[] {
    const statement = around(site, (it) => !!it.isStatement);
    if (!statement) return [];
    const end = statement.parts.find(({ role }) => role === "block")?.from ?? statement.to;
    const first = lineAt(statement.from);
    return Array.from({ length: lineAt(end) - first + 1 }, (_, at) => first + at);
  }

  async function changesOf(proposals: Proposal[]) {
    const list = new ChangeList(source);
    await paced(proposals, lab.signal, (proposal) => {
      const text = joined(proposal.pieces, (span) => textOf(outline, span));
      const isMidLine = source.slice(lineStarts[lineAt(proposal.from) - 1], proposal.from).trim();
      if (!proposal.beside || !isMidLine)
        list.add(proposal, { ...proposal, text }, linesOf(proposal.site));
    });
    return list.all;
  }

  function variantOf(change: Change): PythonVariant {
    const statement = Math.max(
      starts.findLastIndex((start) => start <= change.from),
      0,
    );
    const [from = 0, to] = [starts[statement], starts[statement + 1]];
    const moved = { from: change.from - from, to: change.to - from, text: change.text };
    return { statement, text: replaced(source.slice(from, to), [moved]) };
  }

  const ownSlips = partsOf(outline.root).flatMap((it) => pythonSlipsOf(it, outline));
  const flips = flipsOf(outline, (it, from) => ["__flip__(", it, `, ${from ? "True" : "False"})`]);
  return {
    changes: await changesOf(await proposalsFor(outline, ownSlips, lab.signal)),
    flips: await changesOf(flips),
    lineOf: (probe) => probe,
    prepare: async (changes) => new Map(changes.map((change) => [change, variantOf(change)])),
  };
}
