/** The changes to a C or C++ program. Many are tried with one build. */

import type { ExtraFlags, Parsed, Toolchain } from "../../runner/protocol.js";
import { lineFinder, type Span, tokensOf } from "../../runner/syntax/tokens.js";
import { closest, isFunctionBody, nodesOf } from "../../runner/syntax/tree.js";
import { type Change, ChangeList, joined, type Proposal } from "../changes/change.js";
import { flipsOf } from "../changes/flips.js";
import { proposalsFor } from "../changes/index.js";
import { functionOf } from "../changes/outline.js";
import type { Lab } from "../lab.js";
import { paced } from "../paced.js";
import { PANEL, type SwitchedProgram } from "../protocol.js";
import { NotBuilt, type Subject } from "../subject.js";
import { markMacros, parameterSlipsOf } from "./macro-uses.js";
import { type Expansion, expansionOf } from "./macros.js";
import { outlineOf } from "./outline.js";
import { enlargements } from "./sizes.js";
import { changesAtFault, FLIP, Switchboard } from "./switches.js";

/** After each build that fails, the changes that Clang complains of are left out. */
const MAX_BUILDS = 5;
/** The time that a function takes to build grows with the square of the branches that its changes add. */
const MAX_BRANCHES = 1800;
/** How many elements the local arrays may have in all, and count as small. */
const SMALL_LOCALS = 8192;

/** A quick build matters more than quick runs. A heap that is there from the start need not grow. */
const flagsFor = (checksPointers: boolean): ExtraFlags => ({
  compiler: [
    "-O0",
    // The library was precompiled for another level, which makes no difference to its headers.
    "-Xclang",
    "-fno-validate-pch",
    "-ferror-limit=0",
    "-fno-caret-diagnostics",
    `-fno-sanitize=array-bounds,integer-divide-by-zero${checksPointers ? "" : ",null"}`,
  ],
  linker: [`-Wl,--export=${PANEL},--initial-heap=${256 << 10}`],
});

function hasSmallLocals({ tree }: Parsed): boolean {
  const locals = nodesOf(tree).filter((it) => it.kind === "VarDecl" && closest(it, isFunctionBody));
  const sizes = locals.map(({ type }) =>
    [...type.matchAll(/\[(.*?)\]/g)].reduce(
      (size, [, length]) => size * (Number(length) || 100),
      1,
    ),
  );
  return sizes.reduce((sum, size) => sum + size, 0) <= SMALL_LOCALS;
}

/** As many of `changes` as Clang builds quickly. */
function forOneBuild(changes: Change[], board: Switchboard): Change[] {
  const branches = new Map<unknown, number>();
  return changes.filter(({ proposals }) => {
    const owner = proposals[0] && functionOf(proposals[0].site);
    // A change to a macro is made at each of its uses.
    const more = proposals.reduce((sum, it) => sum + board.branchesOf(it), 0);
    branches.set(owner, (branches.get(owner) ?? 0) + more);
    return (branches.get(owner) ?? 0) <= MAX_BRANCHES;
  });
}

/** The program with its macros expanded, unless Clang then refuses it. */
async function expanded(source: string, toolchain: Toolchain) {
  const { parsed } = toolchain;
  const expansion = expansionOf(source, parsed.source, true);
  const again = expansion.text === parsed.source ? parsed : await toolchain.parse(expansion.text);
  return again
    ? { parsed: again, expansion }
    : { parsed, expansion: expansionOf(source, parsed.source, false) };
}

/** `proposal` as an edit of the user's `source`, for each place where they wrote what it changes. */
function asWritten(
  proposal: Proposal,
  source: string,
  { text, originsOf, isParameter }: Expansion,
  names: Set<string>,
) {
  const origins = [...originsOf(proposal)];
  // What is added fits one use of a macro, and not all.
  const isOmission =
    !!proposal.beside || (proposal.slip === "condition" && proposal.pieces.length > 2);
  // A parameter stands for another text in each use, so no one change is a change of it.
  return origins
    .filter(([stretch]) => stretch === "" || !isOmission || proposal.suitsMacro)
    .filter(([, span]) => !isParameter(span))
    .map(([stretch, span]) => {
      const spell = (piece: Span) => {
        const places = originsOf(piece);
        const place = places.get(stretch) ?? places.get("");
        return place ? source.slice(place.from, place.to) : text.slice(piece.from, piece.to);
      };
      // A mend has put `_` after each name that the library has too.
      const unmended = (word: string) => (names.has(word) ? word : word.slice(0, -1));
      return { ...span, text: joined(proposal.pieces, spell).replace(/\b\w+_\b/g, unmended) };
    });
}

/** With `checksPointers`, a null pointer ends a run as it does in a test. The build is then slower. */
export async function cSubject(
  source: string,
  toolchain: Toolchain,
  lab: Lab,
  checksPointers: boolean,
): Promise<Subject> {
  const { parsed, expansion } = await expanded(source, toolchain);
  const outline = outlineOf(parsed, source);
  markMacros(outline, source, expansion);
  const board = new Switchboard(parsed, outline);
  const list = new ChangeList(source);
  const names = new Set(tokensOf(source).map(({ text }) => text));
  await paced(await proposalsFor(outline, [], lab.signal), lab.signal, (proposal) => {
    for (const written of asWritten(proposal, source, expansion, names))
      list.add(proposal, written, board.probesOf(proposal));
  });
  for (const [proposal, written] of parameterSlipsOf(outline, source, expansion))
    list.add(proposal, written, board.probesOf(proposal));
  const lineAt = lineFinder(outline.text);
  // A flip is never written into the user's text.
  const flips = flipsOf(outline, (it, from) => [`${FLIP}(!!(`, it, `), ${Number(from)})`]).map(
    (it): Change => ({
      ...it,
      text: "",
      line: lineAt(it.from),
      probes: board.probesOf(it),
      proposals: [it],
    }),
  );

  async function prepare(wanted: Change[]) {
    const changes = forOneBuild(wanted, board);
    let kept: (Change | null)[] = changes;
    for (let count = 1; count <= MAX_BUILDS; count++) {
      const { text, settings } = board.build(kept);
      const { wasm, log } = await toolchain.build(text, flagsFor(checksPointers));
      if (wasm) {
        const program: SwitchedProgram = {
          wasm,
          probeCount: board.probes.length,
          hasSmallLocals: hasSmallLocals(parsed),
        };
        await lab.load(program);
        return new Map(
          changes.map((change, id) => [change, settings[id]?.length ? settings[id] : null]),
        );
      }
      const faulty = changesAtFault(text, log);
      if (faulty.size === 0) break;
      kept = kept.map((change, id) => (faulty.has(id) ? null : change));
    }
    throw new NotBuilt();
  }

  return {
    changes: list.all,
    flips,
    lineOf: (probe) => lineAt(board.probes[probe]?.from ?? 0),
    prepare,
    enlargements: (line) => enlargements(source, line),
  };
}
