/** The checks that may be missing at a place, whether as half of its condition or as a statement of their own. */

import type { Piece, Weighed } from "./change.js";
import { type Copies, isShort, MAX_MODELS, renamed, writtenIn } from "./copies.js";
import { Lookups } from "./lookups.js";
import {
  around,
  distinct,
  fitsIn,
  isCount,
  type Outline,
  operatorOf,
  type Part,
  partsOf,
  statementOf,
  textOf,
  type Variable,
  variablesIn,
} from "./outline.js";
import type { Uses } from "./uses.js";

const NEGATIONS: Record<string, string> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
  in: "not in",
  "not in": "in",
};

/** How many counts are summed in pairs, to be compared with one that nothing reads. */
const MAX_SUMMED = 8;

export const isInMacro = ({ parent }: Part) => !!around(parent, ({ macro }) => !!macro);

/** Whether `part` is a condition that the user has not made of others. */
export function isTest(part: Part): boolean {
  const { role, isCondition, macro, parent } = part;
  if (parent?.role === "unary") return false;
  if (macro) return !!isCondition;
  return role === "comparison" || (!!isCondition && role !== "logic" && role !== "group");
}

export class Checks {
  readonly #outline: Outline;
  readonly #uses: Uses;
  readonly #lookups: Lookups;
  /** The program's own tests, each text once. */
  readonly #models: Part[];
  /** The numbers and variables that the program compares with. */
  readonly #bounds: Part[];

  constructor(outline: Outline, uses: Uses, copies: Copies) {
    [this.#outline, this.#uses] = [outline, uses];
    this.#lookups = new Lookups(outline, uses, copies);
    const tests = partsOf(outline.root).filter((it) => isTest(it) && isShort(it));
    const written = tests.filter((it) => !isInMacro(it));
    this.#models = distinct(outline, written).slice(0, MAX_MODELS);
    const compared = tests.flatMap((it) => (it.role === "comparison" ? it.parts : []));
    const isBound = (it: Part) =>
      it.role === "number" || (it.role === "variable" && it.parent?.parts.at(-1) === it);
    const bounds = compared.filter((it) => isCount(it) && isBound(it));
    this.#bounds = distinct(outline, bounds).slice(0, MAX_MODELS);
  }

  /** Comparisons of `value` with each bound that can be named at `place`. */
  ofBounds(value: Piece, place: Part, operators: string[], weight: number): Weighed[] {
    const bounds = this.#bounds.filter((it) => fitsIn(it, place));
    return ["0", ...bounds].flatMap((bound) =>
      operators.map((operator): Weighed => [[value, ` ${operator} `, bound], weight]),
    );
  }

  at(place: Part): Weighed[] {
    const used = variablesIn(statementOf(place)).filter((it) => place.scope.includes(it));
    return [
      ...used
        .filter(isCount)
        .flatMap(({ name }) => [
          ...this.ofBounds(name, place, ["<", "<=", ">", ">="], 0.02),
          ...this.ofBounds(name, place, ["==", "!="], 0.012),
        ]),
      ...this.#ofSize(place, used),
      ...this.#ofFlags(place),
      ...this.#ofUnreadCounts(place),
      ...this.#fromElsewhere(place, used),
      ...this.#lookups.testsAt(place).map(([it, weight]): Weighed => [it, 0.11 * weight]),
    ];
  }

  /** The capture game's rule about `n - 3` pieces does not hold on its smallest board. */
  #ofSize(place: Part, used: Variable[]): Weighed[] {
    const isRule = (it: Part) =>
      it.role === "arithmetic" && /-\s*3$/.test(textOf(this.#outline, it));
    const sizes = partsOf(statementOf(place)).flatMap((it) => (isRule(it) && it.parts[0]) || []);
    const named = used.filter(({ name }) => /^n$/i.test(name));
    return [
      ...sizes.filter((it) => fitsIn(it, place)).map((it): Weighed => [[it, " > 4"], 0.3]),
      ...named.map(({ name }): Weighed => [[`${name} > 4`], 0.1]),
    ];
  }

  #ofFlags(place: Part): Weighed[] {
    const usual = statementOf(place).role === "loop" ? 0.06 : 0.02;
    const flags = place.scope.filter((it) => isCount(it) || it.type === "bool");
    return flags.flatMap((flag): Weighed[] => {
      const weight = (this.#uses.isWasted(flag) ? 0.25 : usual) * (flag.type === "bool" ? 1.5 : 1);
      return [
        [[flag.name], weight * 0.7],
        [[this.#outline.grammar.not, flag.name], weight],
      ];
    });
  }

  /** A count that nothing reads was kept for a check: against a bound, another count, or the sum of two. */
  #ofUnreadCounts(place: Part): Weighed[] {
    const counts = place.scope.filter(isCount);
    const others = counts.slice(-MAX_SUMMED).map(({ name }) => name);
    const sums = others.flatMap((one, at) => others.slice(at + 1).map((it) => `${one} + ${it}`));
    return counts
      .filter((it) => this.#uses.appealOf(it) > 1)
      .flatMap((count) => {
        const weight = this.#uses.isWasted(count) ? 0.12 : 0.04;
        const values = [...others, ...sums].filter((it) => !it.split(" ").includes(count.name));
        return [
          ...this.ofBounds(count.name, place, ["==", "!=", "<", ">"], weight),
          ...values.flatMap((value) =>
            ["==", "!="].map((it): Weighed => [[`${count.name} ${it} ${value}`], weight]),
          ),
        ];
      });
  }

  /** `pieces`, which are a copy of `model`, with the opposite meaning. */
  #negated(model: Part, names: Map<Variable, string>): Piece[] {
    const { not } = this.#outline.grammar;
    if (model.macro || model.role !== "comparison") return [not, ...renamed(model, names)];
    const [left, right, more] = model.parts;
    const opposite = NEGATIONS[operatorOf(this.#outline, model)];
    return left && right && !more && opposite
      ? [...renamed(left, names), ` ${opposite} `, ...renamed(right, names)]
      : [`${not}(`, ...renamed(model, names), ")"];
  }

  /** The program's other tests, as they are or with one variable changed to one that is `used` here. */
  #fromElsewhere(place: Part, used: Variable[]): Weighed[] {
    return this.#models.flatMap((model) => {
      if (model === place) return [];
      const [inner = model] = model.role === "unary" ? model.parts : [];
      const bothWays = (names: Map<Variable, string>, weight: number): Weighed[] => [
        [renamed(inner, names), weight],
        [this.#negated(inner, names), weight * 0.8],
      ];
      const plain = fitsIn(model, place) ? bothWays(new Map(), 0.07) : [];
      const [variable, ...more] = writtenIn(inner).filter((it) => !used.includes(it));
      if (!variable || more.length > 0 || !fitsIn(model, { ...place, scope: model.scope }))
        return plain;
      const isCall = !!inner.macro || partsOf(model).some(({ role }) => role === "call");
      return [
        ...plain,
        ...used
          .filter(({ type }) => type === variable.type)
          .flatMap(({ name }) => bothWays(new Map([[variable, name]]), isCall ? 0.08 : 0.015)),
      ];
    });
  }
}
