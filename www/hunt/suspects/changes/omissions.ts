/**
 * The changes that add what was left out: half of a condition, a reset, a statement. What is
 * missing is mostly much like something that is there, so these copy from the program itself.
 */

import type { Span } from "../../runner/syntax/tokens.js";
import { type Piece, type Proposal, piecesWith, type Slip } from "./change.js";
import {
  around,
  isInLoop,
  type Outline,
  type Part,
  partsOf,
  textOf,
  type Variable,
  variablesIn,
} from "./outline.js";
import { isCount, likeness } from "./slips.js";

/** Only a condition or a statement up to this long is copied. */
const MAX_COPY = 100;
/** A copy differs from its model by one slip of at least this weight. */
const COMMON_SLIP = 0.1;
/** A longer program has only its first so many conditions and statements copied to other places. */
const MAX_MODELS = 120;

type Weighed = [pieces: Piece[], weight: number];

const isShort = ({ from, to }: Span) => to - from <= MAX_COPY;
const isJoint = ({ role }: Part) => role === "logic" || role === "group";

/** Whether `part` is a condition that is not made of others. */
const isTest = (part: Part) =>
  !isJoint(part) &&
  (part.role === "comparison" || !!part.isCondition) &&
  part.parent?.role !== "unary";

/** Whether all that `model` names can be named at `place`. C declares a function before its use. */
function fitsIn(model: Part, { scope, from }: Part): boolean {
  const home = around(model, ({ role }) => role === "function");
  if (home && home.from > from && partsOf(model).some(({ role }) => role === "call")) return false;
  return variablesIn(model).every((it) =>
    scope.some(({ name, type }) => name === it.name && type === it.type),
  );
}

const isCopyable = (part: Part) =>
  /^(simple|branch)$/.test(part.role) &&
  isShort(part) &&
  !partsOf(part).some(({ role }) => role === "loop" || role === "function");

/** `model` with each variable that `names` has under that name. */
function renamed(model: Part, names: Map<unknown, string>): Piece[] {
  const pieces: Piece[] = [];
  let at = model.from;
  for (const { variable, from, to } of partsOf(model)) {
    const name = names.get(variable);
    if (!name || from < at) continue;
    pieces.push({ from: at, to: from }, name);
    at = to;
  }
  return [...pieces, { from: at, to: model.to }];
}

class Omissions {
  readonly proposals: Proposal[] = [];
  readonly #outline: Outline;
  readonly #slips: Proposal[];
  readonly #tests: Part[];
  readonly #statements: Part[];
  /** The numbers and variables that the program compares with. */
  readonly #bounds: Part[];
  /** The elements of arrays that it names, and what it puts in each array or looks for there. */
  readonly #cells: Part[];
  readonly #contents: { array: Variable | undefined; type: string; value: Part }[];

  constructor(outline: Outline, slips: Proposal[]) {
    this.#outline = outline;
    this.#slips = slips.filter(
      ({ weight, site }) => weight >= COMMON_SLIP && !site.isStatement && site.role !== "block",
    );
    const parts = partsOf(outline.root);
    const distinct = (some: Part[]) =>
      [...new Map(some.map((it) => [textOf(outline, it), it])).values()].slice(0, MAX_MODELS);
    const tests = parts.filter((it) => isTest(it) && isShort(it));
    this.#tests = distinct(tests);
    this.#statements = distinct(parts.filter((it) => it.role === "simple" && isCopyable(it)));
    const compared = tests.flatMap((it) => (it.role === "comparison" ? it.parts : []));
    const isBound = (it: Part) =>
      it.role === "number" || (it.role === "variable" && it.parent?.parts.at(-1) === it);
    this.#bounds = distinct(compared.filter((it) => isCount(it) && isBound(it)));

    const cells = parts.filter(
      (it) => it.role === "index" && it.parent?.role !== "index" && isShort(it),
    );
    this.#cells = distinct(cells);
    const contents = cells.flatMap((cell) => {
      const value =
        /^(comparison|assignment)$/.test(cell.parent?.role ?? "") && cell.parent?.parts[1];
      return value && value.parts.length === 0
        ? [{ array: variablesIn(cell)[0], type: cell.type, value }]
        : [];
    });
    this.#contents = [
      ...new Map(
        contents.map((it) => [`${it.array?.name} ${textOf(outline, it.value)}`, it]),
      ).values(),
    ];

    for (const test of tests) this.#besideTest(test);
    for (const block of parts.filter(({ role }) => role === "block")) {
      this.#resets(block);
      this.#ending(block);
      for (const statement of block.parts) this.#besideStatement(statement);
    }
  }

  /** `model` with one slip undone, or with one or two of its variables changed throughout. */
  #variantsOf(model: Part): Weighed[] {
    const inside = this.#slips.filter(({ from, to }) => from >= model.from && to <= model.to);
    const variants = inside.map((it): Weighed => [piecesWith(model, it), it.weight]);
    const renames = variablesIn(model).flatMap((used) =>
      model.scope
        .filter((rival) => rival !== used && rival.type === used.type)
        .map((rival) => ({ used, name: rival.name, weight: likeness(used, rival, true) })),
    );
    const likely = renames.filter(({ weight }) => weight > 0.4);
    likely.forEach((one, at) => {
      variants.push([renamed(model, new Map([[one.used, one.name]])), one.weight]);
      for (const other of likely.slice(at + 1).filter(({ used }) => used !== one.used)) {
        const names = new Map([one, other].map(({ used, name }) => [used, name]));
        variants.push([renamed(model, names), one.weight * other.weight]);
      }
    });
    return variants;
  }

  /** Comparisons of `value` with each bound that can be named at `place`. */
  #boundChecks(value: Piece, place: Part, operators: string[], weight: number): Weighed[] {
    const bounds = this.#bounds.filter((it) => fitsIn(it, place));
    return ["0", ...bounds].flatMap((bound) =>
      operators.map((operator): Weighed => [[value, ` ${operator} `, bound], weight]),
    );
  }

  /** Tests that the program has nowhere: of a flag, of a count, or of what a cell holds. */
  #newTests(place: Part, used: Variable[]): Weighed[] {
    const { not } = this.#outline.grammar;
    const flags = place.scope.filter((it) => isCount(it) || it.type === "bool");
    const ofFlag = around(place, (it) => !!it.isStatement)?.role === "loop" ? 0.06 : 0.02;
    const cells = this.#cells.filter((it) => fitsIn(it, place));
    const contentsOf = (cell: Part) =>
      this.#contents.filter(
        ({ array, type, value }) =>
          type === cell.type && array === variablesIn(cell)[0] && fitsIn(value, place),
      );
    return [
      ...flags.flatMap(({ name }): Weighed[] => [
        [[name], ofFlag / 2],
        [[not, name], ofFlag],
      ]),
      ...used
        .filter(isCount)
        .flatMap(({ name }) => this.#boundChecks(name, place, ["==", "!="], 0.012)),
      ...cells.flatMap((cell) => {
        const weight = variablesIn(cell).every((it, at) => at === 0 || used.includes(it))
          ? 0.09
          : 0.03;
        return contentsOf(cell).flatMap(({ value }) =>
          [" == ", " != "].map((it): Weighed => [[cell, it, value], weight]),
        );
      }),
    ];
  }

  #besideTest(test: Part): void {
    const { and, or, not } = this.#outline.grammar;
    const { parent } = test;
    const jointOf = ({ parts: [left, right] }: Part) =>
      /&&|and/.test(textOf(this.#outline, { from: left?.to ?? 0, to: right?.from ?? 0 }))
        ? and
        : or;
    const usual = parent?.role === "logic" && jointOf(parent);
    const join = (others: Weighed[], isFirst: boolean) => {
      for (const [other, weight] of others)
        for (const joint of [and, or]) {
          const both = isFirst ? [...other, ` ${joint} `, test] : [test, ` ${joint} `, ...other];
          const pieces = joint === or && usual === and ? ["(", ...both, ")"] : both;
          this.#propose(test, "condition", usual && joint !== usual ? weight / 4 : weight, pieces);
        }
    };
    join(
      this.#variantsOf(test).map(([pieces, weight]) => [pieces, weight / 3]),
      false,
    );
    // A check of a bound goes first, since the rest may use the value as an index.
    const compared = test.role === "comparison" ? test.parts : [];
    for (const value of compared.filter((it) => isCount(it) && it.role !== "number"))
      join(
        this.#boundChecks(
          value,
          test,
          ["<", "<=", ">", ">=", "=="],
          value.role === "index" ? 0.01 : 0.06,
        ),
        true,
      );

    // The rest does not depend on the test, and is tried once for each run of `&&` or of `||`.
    const chain =
      around(test, (it) => it.parent?.role !== "logic" || jointOf(it.parent) !== usual) ?? test;
    if (chain.parts.at(-1) !== test && chain !== test) return;
    const used = variablesIn(around(test, (it) => !!it.isStatement) ?? chain).filter((it) =>
      test.scope.includes(it),
    );
    for (const { name } of used.filter(isCount)) {
      join(this.#boundChecks(name, test, ["<", "<=", ">", ">="], 0.02), true);
      // The rules of the capture game differ on its smallest board.
      if (/^n$/i.test(name)) join([[[`${name} > 4`], 0.12]], true);
    }
    join(this.#newTests(test, used), false);
    for (const model of this.#tests.filter((it) => it !== test)) {
      const [inner = model] = model.role === "unary" ? model.parts : [];
      const isCall = partsOf(model).some(({ role }) => role === "call");
      const addBoth = (pieces: Piece[], weight: number) => {
        const negated =
          inner.role === "comparison" ? [`${not}(`, ...pieces, ")"] : [not, ...pieces];
        join(
          [
            [pieces, weight],
            [negated, weight * 0.8],
          ],
          true,
        );
      };
      if (fitsIn(model, test)) addBoth([inner], 0.07);
      const [variable, ...more] = variablesIn(model).filter((it) => !used.includes(it));
      if (!variable || more.length > 0 || !fitsIn(model, { ...test, scope: model.scope })) continue;
      for (const { name } of used.filter(({ type }) => type === variable.type))
        addBoth(renamed(inner, new Map([[variable, name]])), isCall ? 0.08 : 0.015);
    }
  }

  #propose(site: Part, slip: Slip, weight: number, pieces: Piece[], beside?: Proposal["beside"]) {
    this.proposals.push({ from: site.from, to: site.to, pieces, site, slip, weight, beside });
  }

  #insert(beside: "before" | "after", site: Part, weight: number, pieces: Piece[]): void {
    this.#propose(
      site,
      beside === "before" ? "missingBefore" : "missingAfter",
      weight,
      pieces,
      beside,
    );
  }

  /** Empties a variable that outlives `block`, just before the block first uses it. */
  #resets(block: Part): void {
    if (!block.parent) return;
    const isRepeated = /^(loop|function)$/.test(block.parent.role);
    const written = partsOf(block)
      .filter((it) => it.isTarget)
      .flatMap((it) => variablesIn(it).slice(0, 1));
    for (const variable of block.scope.filter((it) => !it.isReadOnly)) {
      const first = block.parts.find((it) => variablesIn(it).includes(variable));
      const site = first ?? block.parts[0];
      // A variable that the block does not name may still be filled by a function that it calls.
      const weight = !first ? 0.02 : isRepeated && written.includes(variable) ? 0.3 : 0.04;
      if (!site || (!first && !isRepeated)) continue;
      variable.resets.forEach((reset, at) => {
        this.#propose(site, "reset", weight / (1 + at), [reset], "before");
      });
    }
  }

  #ending(block: Part): void {
    const last = block.parts.at(-1);
    if (!last || last.role === "jump" || block.parent?.role !== "branch" || !isInLoop(block))
      return;
    for (const jump of ["break", "continue"])
      this.#insert("after", last, 0.1, [jump + this.#outline.grammar.end]);
  }

  #besideStatement(statement: Part): void {
    const { end } = this.#outline.grammar;
    if (isCopyable(statement))
      for (const [pieces, weight] of this.#variantsOf(statement)) {
        this.#insert("before", statement, weight / 8, pieces);
        this.#insert("after", statement, weight / 16, pieces);
      }
    const isLast = statement.parent?.parts.at(-1) === statement;
    for (const model of this.#statements.filter(
      (it) => it !== statement && fitsIn(it, statement),
    )) {
      this.#insert("before", statement, 0.012, [model]);
      if (isLast) this.#insert("after", statement, 0.012, [model]);
    }
    // A cell that is tested for a visit is marked next.
    const [condition, body] = statement.role === "branch" ? statement.parts : [];
    for (const cell of condition ? partsOf(condition) : []) {
      if (cell.role !== "index" || !cell.isCondition) continue;
      const [mark, first] = [[cell, ` = 1${end}`], body?.role === "block" && body.parts[0]];
      this.#insert("after", statement, 0.1, mark);
      if (first) this.#insert("before", first, 0.1, mark);
    }
  }
}

/** `slips` are those of the same outline. */
export const omissionsOf = (outline: Outline, slips: Proposal[]): Proposal[] =>
  new Omissions(outline, slips).proposals;
