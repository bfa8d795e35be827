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

const fitsIn = (model: Part, { scope }: Part) =>
  variablesIn(model).every((it) =>
    scope.some(({ name, type }) => name === it.name && type === it.type),
  );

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

  #besideTest(test: Part): void {
    const { and, or, not } = this.#outline.grammar;
    const { parent } = test;
    const [left, right] = parent?.role === "logic" ? parent.parts : [];
    const gap = left && right && textOf(this.#outline, { from: left.to, to: right.from });
    const usual = gap && (/&&|and/.test(gap) ? and : or);
    const join = (others: Weighed[], isFirst: boolean) => {
      for (const [other, weight] of others)
        for (const joint of [and, or]) {
          const both = isFirst ? [...other, ` ${joint} `, test] : [test, ` ${joint} `, ...other];
          const pieces = joint === or && usual === and ? ["(", ...both, ")"] : both;
          this.#propose(test, "condition", usual && joint !== usual ? weight / 3 : weight, pieces);
        }
    };
    join(
      this.#variantsOf(test).map(([pieces, weight]) => [pieces, weight / 5]),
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
          value.role === "index" ? 0.01 : 0.04,
        ),
        true,
      );

    // The rest does not depend on the test, and is tried once for the whole condition.
    const whole = around(test, (it) => !it.parent || !isJoint(it.parent)) ?? test;
    if (partsOf(whole).find(isTest) !== test) return;
    const used = variablesIn(around(test, (it) => !!it.isStatement) ?? whole);
    for (const { name } of used.filter(isCount))
      join(this.#boundChecks(name, test, ["<", "<=", ">", ">="], 0.012), true);
    for (const model of this.#tests.filter((it) => it !== test)) {
      const negated = model.role === "unary" ? model.parts : [`${not}(`, model, ")"];
      if (fitsIn(model, test))
        join(
          [
            [[model], 0.04],
            [negated, 0.03],
          ],
          true,
        );
      const [variable, ...more] = variablesIn(model).filter((it) => !used.includes(it));
      if (!variable || more.length > 0) continue;
      for (const { name } of used.filter(({ type }) => type === variable.type))
        join([[renamed(model, new Map([[variable, name]])), 0.015]], true);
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
      const weight = !first ? 0.02 : isRepeated && written.includes(variable) ? 0.21 : 0.04;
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
