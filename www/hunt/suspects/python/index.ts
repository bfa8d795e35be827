/** The changes to a Python program. Each is tried by compiling one outermost statement again. */

import { lineFinder } from "../../runner/syntax/tokens.js";
import { type Change, ChangeList, joined, type Proposal, replaced } from "../changes/change.js";
import { omissionsOf } from "../changes/omissions.js";
import { around, type Outline, type Part, partsOf, textOf } from "../changes/outline.js";
import { slipsOf } from "../changes/slips.js";
import type { Lab } from "../lab.js";
import type { PythonProgram, PythonVariant } from "../protocol.js";
import type { Subject } from "../subject.js";
import { outlineOf } from "./outline.js";
import type { PythonTree } from "./tree.js";

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => `${row},${column}`));

/** The slips that only Python allows: in indentation, in a reversal, and in a table whose length is not written. */
function ownSlipsOf(outline: Outline): Proposal[] {
  const { text } = outline;
  const indentOf = ({ from }: Part) => text.slice(text.lastIndexOf("\n", from - 1) + 1, from);
  const indented = (site: Part, like: Part): Proposal[] => {
    const [old, now] = [indentOf(site), indentOf(like)];
    if ((old + now).trim()) return [];
    const moved = now + textOf(outline, site).replaceAll(`\n${old}`, `\n${now}`);
    return [
      {
        from: site.from - old.length,
        to: site.to,
        pieces: [moved],
        site: outline.root,
        slip: "indent",
        weight: 0.15,
      },
    ];
  };
  return partsOf(outline.root).flatMap((site): Proposal[] => {
    const { role, parts, parent, from } = site;
    const last = parts.at(-1);
    if (role === "variable" && !site.isTarget && /^(comparison|call)$/.test(parent?.role ?? ""))
      return [
        {
          from,
          to: site.to,
          pieces: [site, "[::-1]"],
          site,
          slip: "order",
          weight: site.type === "collection" ? 0.2 : 0.1,
        },
      ];
    if (role === "branch" && text.startsWith("elif", from))
      return [
        {
          from,
          to: from + 4,
          pieces: ["if"],
          site: parent ?? site,
          slip: "condition",
          weight: 0.3,
        },
      ];
    if (
      role === "block" &&
      last &&
      parent?.parent?.role === "block" &&
      parent.parts.at(-1) === site
    ) {
      const next = parent.parent.parts[parent.parent.parts.indexOf(parent) + 1];
      // An outermost statement is compiled by itself, and cannot move into another.
      const movedIn = next && next.parent !== outline.root ? indented(next, last) : [];
      return [...(parts.length > 1 ? indented(last, parent) : []), ...movedIn];
    }
    const written = parts.map((it) => textOf(outline, it).replace(/[\s()[\]]/g, ""));
    if (role !== "list" || !last || parts.length < 3 || !written.every((it) => STEPS.includes(it)))
      return [];
    return STEPS.filter((it) => !written.includes(it)).map((step) => {
      const pieces = [
        `, ${text.charAt(last.from)}${step.replace(",", ", ")}${text.charAt(last.to - 1)}`,
      ];
      return { from: last.to, to: last.to, pieces, site, slip: "table", weight: 0.5 };
    });
  });
}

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

  function changesOf(proposals: Proposal[]) {
    const list = new ChangeList(source);
    for (const proposal of proposals) {
      const text = joined(proposal.pieces, (span) => textOf(outline, span));
      const isMidLine = source.slice(lineStarts[lineAt(proposal.from) - 1], proposal.from).trim();
      if (!proposal.beside || !isMidLine)
        list.add(proposal, { ...proposal, text }, linesOf(proposal.site));
    }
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

  const slips = [...slipsOf(outline), ...ownSlipsOf(outline)];
  return {
    changes: changesOf([...slips, ...omissionsOf(outline, slips)]),
    lineOf: (probe) => probe,
    prepare: async (changes) => new Map(changes.map((change) => [change, variantOf(change)])),
  };
}
