/** The changes that add a missing statement: a reset, a check, a jump, or a near copy of another. */

import { type Piece, type Proposal, propose, type Side, type Slip } from "./change.js";
import type { Checks } from "./checks.js";
import { type Copies, isShort, MAX_MODELS } from "./copies.js";
import {
  around,
  distinct,
  fitsIn,
  isCount,
  isInLoop,
  type Outline,
  operatorOf,
  type Part,
  partsOf,
  textOf,
  variablesIn,
} from "./outline.js";

/** Only a check of at least this weight is tried as a statement of its own. */
const LIKELY_CHECK = 0.06;
const MAX_EXITS = 2;

const isCopyable = (part: Part) =>
  /^(simple|branch)$/.test(part.role) &&
  isShort(part) &&
  !partsOf(part).some(({ role }) => role === "loop" || role === "function");

function inserted(
  beside: Side,
  site: Part,
  weight: number,
  pieces: Piece[],
  slip?: Slip,
): Proposal {
  const usual = beside === "before" ? "missingBefore" : "missingAfter";
  return { ...propose(site, slip ?? usual, weight, pieces), beside };
}

export class Statements {
  readonly #outline: Outline;
  readonly #copies: Copies;
  readonly #checks: Checks;
  /** The program's own simple statements, each text once. */
  readonly #models: Part[];

  constructor(outline: Outline, copies: Copies, checks: Checks) {
    [this.#outline, this.#copies, this.#checks] = [outline, copies, checks];
    const simple = partsOf(outline.root).filter((it) => it.role === "simple" && isCopyable(it));
    this.#models = distinct(outline, simple).slice(0, MAX_MODELS);
  }

  /** For a block, what may be missing anywhere in it. For a statement of one, what may be missing beside it. */
  missingAt(part: Part): Proposal[] {
    if (part.role === "block")
      return [...this.#resets(part), ...this.#counts(part), ...this.#lastJumps(part)];
    const block = part.parent;
    if (block?.role !== "block") return [];
    return [...this.#guards(part, block), ...this.#copiesBeside(part), ...this.#marks(part)];
  }

  /** Whether `statement` gives something a fixed value, or empties it. */
  #isReset(statement: Part): boolean {
    const [action] = statement.role === "simple" ? statement.parts : [];
    if (!action) return false;
    if (action.role === "call")
      return /\b(memset|clear|fill)\b/.test(textOf(this.#outline, action));
    const sets = partsOf(action).filter(({ role }) => role === "assignment");
    const last = sets.at(-1);
    return (
      !!last &&
      operatorOf(this.#outline, last) === "=" &&
      variablesIn(last.parts.at(-1) as Part).length === 0
    );
  }

  /** Empties a variable that outlives `block`: where the block resets others, or before it first uses it. */
  #resets(block: Part): Proposal[] {
    if (!block.parent) return [];
    const isRepeated = /^(loop|function)$/.test(block.parent.role);
    const written = partsOf(block)
      .filter((it) => it.isTarget)
      .flatMap((it) => variablesIn(it).slice(0, 1));
    const others = block.parts.filter((it) => this.#isReset(it));
    return block.scope.flatMap((variable) => {
      const first = block.parts.find((it) => variablesIn(it).includes(variable));
      const site = first ?? block.parts[0];
      if (variable.isReadOnly || !site || (!first && !isRepeated)) return [];
      // A variable that the block does not name may still be filled by a function that it calls.
      const weight = !first ? 0.02 : isRepeated && written.includes(variable) ? 0.3 : 0.04;
      return variable.resets.flatMap((reset, at) => [
        inserted("before", site, weight / (1 + at), [reset], "reset"),
        ...others.map((other) => {
          // Variables that are declared together are mostly reset together, where they are used.
          const isAlike = variablesIn(other).some(({ line }) => line === variable.line);
          const share = (isAlike && first ? 0.4 : 1.1 * weight) / (1 + at);
          return inserted("after", other, share, [reset], "otherReset");
        }),
      ]);
    });
  }

  /** Moves on a counter that never changes. The likeliest is one that a `while` waits for. */
  #counts(block: Part): Proposal[] {
    const [last, { parent }] = [block.parts.at(-1), block];
    if (!last || !parent || (parent.role !== "loop" && !isInLoop(block))) return [];
    const { end } = this.#outline.grammar;
    const isWhile = textOf(this.#outline, parent).startsWith("while");
    const awaited = isWhile ? variablesIn(parent.parts[0] as Part) : [];
    const loop = around(parent, ({ role }) => role === "loop") ?? parent;
    const changed = partsOf(loop).flatMap((it) => (it.isTarget && it.variable) || []);
    return block.scope
      .filter(
        (it) => isCount(it) && !it.isReadOnly && !changed.includes(it) && loop.scope.includes(it),
      )
      .flatMap((it) => {
        const weight = awaited.includes(it) ? 0.9 : 0.05;
        return [
          inserted("after", last, weight, [`${it.name} += 1${end}`]),
          inserted("after", last, weight / 2, [`${it.name} -= 1${end}`]),
        ];
      });
  }

  #lastJumps(block: Part): Proposal[] {
    const last = block.parts.at(-1);
    if (!last || last.role === "jump" || block.parent?.role !== "branch" || !isInLoop(block))
      return [];
    const { end } = this.#outline.grammar;
    return ["break", "continue"].map((jump) => inserted("after", last, 0.1, [jump + end]));
  }

  /** If `statement` is a check that only leaves its block, the statement with which it leaves. */
  #exitOf(statement: Part | undefined): string | undefined {
    const [, then] = statement?.role === "branch" ? statement.parts : [];
    const [exit, more] = then?.role === "block" ? then.parts : [then];
    const text = exit && !more && variablesIn(exit).length === 0 ? textOf(this.#outline, exit) : "";
    return /^(continue|break|return)\b/.test(text) ? text : undefined;
  }

  /** The ways in which a check can leave `block`: as its other checks do, or as any loop can be left. */
  #exitsOf(block: Part): string[] {
    const exits = new Set(block.parts.flatMap((it) => this.#exitOf(it) ?? []));
    const { end } = this.#outline.grammar;
    if (block.parent?.role === "loop") exits.add(`continue${end}`).add(`break${end}`);
    return [...exits].slice(0, MAX_EXITS);
  }

  /** New checks that leave the block. Next to one that leaves alike, a new half of that does as well. */
  #guards(place: Part, block: Part): Proposal[] {
    const [open, close] = this.#outline.grammar.if;
    const previous = block.parts[block.parts.indexOf(place) - 1];
    const neighbours = [previous, place].map((it) => this.#exitOf(it));
    const exits = this.#exitsOf(block).filter((it) => !neighbours.includes(it));
    if (exits.length === 0 || place.role === "declaration") return [];
    const checks = this.#checks.at(place).filter(([, weight]) => weight >= LIKELY_CHECK);
    return checks.flatMap(([check, weight]) =>
      exits.map((exit, rank) =>
        inserted("before", place, weight / (2 + 2 * rank), [open, ...check, close, exit]),
      ),
    );
  }

  #copiesBeside(statement: Part): Proposal[] {
    const near = isCopyable(statement) ? this.#copies.of(statement) : [];
    const isReset = this.#isReset(statement);
    const sides: Side[] =
      statement.parent?.parts.at(-1) === statement ? ["before", "after"] : ["before"];
    return [
      ...near.flatMap(([pieces, weight]) => [
        inserted("before", statement, weight / 8, pieces),
        inserted("after", statement, weight / (isReset ? 2 : 16), pieces),
      ]),
      ...this.#models
        .filter((it) => it !== statement && fitsIn(it, statement))
        .flatMap((model) => sides.map((side) => inserted(side, statement, 0.012, [model]))),
    ];
  }

  /** A cell that is tested for a visit is marked next. */
  #marks(statement: Part): Proposal[] {
    const [condition, body] = statement.role === "branch" ? statement.parts : [];
    const cells = condition ? partsOf(condition) : [];
    const first = body?.role === "block" ? body.parts.slice(0, 1) : [];
    return cells
      .filter(({ role, isCondition }) => role === "index" && isCondition)
      .flatMap((cell) => {
        const mark = [cell, ` = 1${this.#outline.grammar.end}`];
        return [
          inserted("after", statement, 0.1, mark),
          ...first.map((it) => inserted("before", it, 0.1, mark)),
        ];
      });
  }
}
