/** The changes that put another value in place of one: a number, a letter, a name, or a phrase from elsewhere. */

import { type Proposal, propose } from "./change.js";
import {
  around,
  distinct,
  fitsIn,
  isCount,
  type Outline,
  type Part,
  partsOf,
  textOf,
  type Variable,
  variablesIn,
} from "./outline.js";
import { balancingValue, numberIn } from "./tables.js";
import { likeness, type Uses } from "./uses.js";

/** What the boards of the two puzzles are written with. */
const LETTERS = [..."S#.hlMA"];
/** A longer text is a message or a format, and no answer. */
const MAX_TEXT = 12;
/** A longer expression is not tried in other places. */
const MAX_PHRASE = 20;
/** A longer program has only so many of its expressions tried in other places. */
const MAX_PHRASES = 100;

/** Whether `part` is what is indexed or called. */
const isHead = (part: Part) =>
  part.parent?.parts[0] === part && /^(index|call)$/.test(part.parent.role);

const isInCode = (part: Part) => !!around(part, (it) => it.role === "block")?.parent;

/** Whether `part` is the counter in `For(i, 1, 8)`, which the macro declares as well as uses. */
function isDeclaredByMacro({ isArgument, variable, parent }: Part): boolean {
  const loop = isArgument && around(parent, (it) => !!it.isStatement);
  return !!loop && loop.role === "loop" && !loop.scope.includes(variable as Variable);
}

export class ValueSlips {
  readonly #outline: Outline;
  readonly #uses: Uses;
  /** The program's own literals and short expressions, which may have been meant elsewhere too. */
  readonly #numbers: number[];
  readonly #texts: Part[];
  readonly #phrases: Part[];

  constructor(outline: Outline, uses: Uses) {
    [this.#outline, this.#uses] = [outline, uses];
    const parts = partsOf(outline.root);
    const all = (fits: (part: Part) => boolean) => distinct(outline, parts.filter(fits));
    this.#numbers = all(({ role }) => role === "number").map((it) => numberIn(outline, it));
    this.#texts = all(({ role }) => role === "text");
    const isPhrase = (it: Part) =>
      /^(arithmetic|call|index|other|unary)$/.test(it.role) &&
      !(it.isStatement || it.isCondition || it.isTarget || isHead(it)) &&
      it.parent?.role !== "simple" &&
      it.to - it.from <= MAX_PHRASE &&
      !partsOf(it).some(({ isTarget }) => isTarget);
    this.#phrases = all((it) => isCount(it) && isPhrase(it)).slice(0, MAX_PHRASES);
  }

  of(part: Part): Proposal[] {
    const { role, rivals = [] } = part;
    if (part.isStatement || (role === "variable" && isDeclaredByMacro(part))) return [];
    return [
      role === "number" ? this.#otherNumbers(part) : [],
      role === "text" ? this.#otherTexts(part) : [],
      role === "number" || role === "text" ? this.#variablesForLiteral(part) : [],
      role === "variable" ? this.#otherVariables(part) : [],
      role === "number" || role === "variable" ? this.#phrasesFor(part) : [],
      rivals.map((rival) => propose(part, "name", 0.45, [rival])),
      this.#offByOne(part),
    ].flat();
  }

  #otherNumbers(part: Part): Proposal[] {
    const value = numberIn(this.#outline, part);
    const [suffix = ""] = /[ul]+$/i.exec(textOf(this.#outline, part)) ?? [];
    const isEntry = part.parent?.role === "list";
    const balancing = balancingValue(this.#outline, part);
    // The likelier of two weights for one number comes last, and so is kept.
    const weights = new Map<number, number>([
      ...[0, ...this.#numbers].map((it): [number, number] => [it, 0.05]),
      [value + 4, value > 2 ? 0.1 : 0.02],
      [value + 3, value > 2 ? 0.2 : 0.03],
      [value - 2, value < 2 ? 0.08 : 0.22],
      [value + 2, 0.22],
      [-value, Math.abs(value) === 1 ? 0.6 : 0.1],
      [value - 1, value === 0 && !isEntry ? 0.3 : 0.65],
      [value + 1, 0.65],
    ]);
    if (balancing !== undefined) weights.set(balancing, 0.9);
    weights.delete(value);
    // A sum with 0 in it is better written without.
    if (part.parent?.role === "arithmetic") weights.delete(0);
    const mayHaveSign = !/^(arithmetic|unary)$/.test(part.parent?.role ?? "");
    // A table that sums to 0 as it is has most likely no slip.
    const trust = balancing === value ? 0.3 : 1;
    return [...weights]
      .filter(([other]) => Number.isSafeInteger(other) && (other >= 0 || mayHaveSign))
      .map(([other, weight]) =>
        propose(part, isEntry ? "table" : "number", weight * trust, [`${other}${suffix}`]),
      );
  }

  #otherTexts(part: Part): Proposal[] {
    const text = textOf(this.#outline, part);
    const [quote, content] = [text.charAt(0), text.slice(1, -1)];
    if (content.length > MAX_TEXT || content.includes("%") || !/['"]/.test(quote)) return [];
    const isLike = (other: string) =>
      (other.length === 1) === (content.length === 1) &&
      other.length <= MAX_TEXT &&
      !/[%'"]/.test(other);
    const written = this.#texts
      .filter(({ type }) => type === part.type)
      .map((it) => textOf(this.#outline, it).slice(1, -1));
    const recased = (["toUpperCase", "toLowerCase"] as const).map((inCase) =>
      content.replace(/(?<!\\)[a-z]/gi, (letter) => letter[inCase]()),
    );
    const each = (others: string[], weight: number) =>
      others
        .filter((it) => it !== content)
        .map((it) => propose(part, "text", weight, [quote + it + quote]));
    return [
      ...each(written.filter(isLike), 0.35),
      ...each(recased, 0.2),
      ...each(content.length === 1 ? LETTERS : [], 0.1),
    ];
  }

  #variablesForLiteral(part: Part): Proposal[] {
    const isNumber = part.role === "number";
    if (!isNumber && (part.to - part.from > 3 || part.parent?.role === "list")) return [];
    if (isNumber && part.parent?.role === "list" && !isInCode(part)) return [];
    const fits = (it: Variable) => (isNumber ? isCount(it) : /^(char|any)$/.test(it.type));
    return part.scope.filter(fits).flatMap((rival) => {
      const isNear = this.#uses.isNear(rival, part);
      const weight = (isNear ? 0.1 : 0.03) * this.#uses.appealOf(rival);
      const isIndex = isNumber && isNear && part.parent?.role === "index";
      return ["", ...(isIndex ? [" - 1", " + 1"] : [])].map((step) =>
        propose(part, part.role === "text" ? "text" : "number", step ? weight / 2 : weight, [
          rival.name + step,
        ]),
      );
    });
  }

  /** Whether `rival` ends as another name round `part` does, as in `ny = y + dy`. */
  #rhymes(rival: Variable, part: Part): boolean {
    const others = variablesIn(around(part, (it) => !!it.isStatement || !!it.isCondition) ?? part);
    return others.some(
      (it) => it !== rival && it !== part.variable && it.name.at(-1) === rival.name.at(-1),
    );
  }

  #otherVariables(part: Part): Proposal[] {
    const { variable, scope, isTarget } = part;
    if (!variable) return [];
    const names = scope.flatMap((rival) => {
      const isAlike = rival.type === variable.type;
      const mayBeAlike = isAlike || rival.type === "any" || variable.type === "any";
      if (rival === variable || (isTarget && rival.isReadOnly) || !mayBeAlike) return [];
      const weight =
        likeness(variable, rival, this.#uses.isNear(rival, part)) *
        (this.#rhymes(rival, part) ? 1.2 : 1) *
        Math.sqrt(isTarget ? 1 : this.#uses.appealOf(rival));
      return propose(part, "name", isAlike ? weight : weight / 2, [rival.name]);
    });
    const numbers = isTarget || !isCount(part) ? [] : ["0", "1"];
    return [...names, ...numbers.map((it) => propose(part, "name", 0.04, [it]))];
  }

  /** Such as `3 - side` for `side`, or `len(row)` for `n`. */
  #phrasesFor(part: Part): Proposal[] {
    if (part.isTarget || part.isCondition || !isCount(part) || isHead(part)) return [];
    const isBound = /^(arithmetic|unary)$/.test(part.parent?.role ?? "");
    const sizes = part.scope.flatMap((it) =>
      it.size && this.#uses.isNear(it, part) ? propose(part, "name", 0.06, [it.size]) : [],
    );
    const phrases = this.#phrases.flatMap((phrase) => {
      const variables = variablesIn(phrase);
      const isOfIt = variables.length === 1 && variables[0] === part.variable;
      const isNear = variables.length > 0 && variables.every((it) => this.#uses.isNear(it, part));
      if (!(isOfIt || isNear) || !fitsIn(phrase, part)) return [];
      const pieces = isBound && phrase.role === "arithmetic" ? ["(", phrase, ")"] : [phrase];
      return propose(part, "name", isOfIt ? 0.1 : 0.025, pieces);
    });
    return [...sizes, ...phrases];
  }

  #offByOne(part: Part): Proposal[] {
    const { role, parent, isTarget, isCondition, isArgument } = part;
    if (isTarget || isCondition || !isCount(part) || isHead(part)) return [];
    if (!/^(variable|arithmetic|call|index|group|other)$/.test(role)) return [];
    const standsAlone = /^(index|call|list|comparison|assignment|declaration)$/.test(
      parent?.role ?? "",
    );
    // A number at its end is changed in its own right.
    const endsInNumber = role === "arithmetic" && /[-+]\s*\d+$/.test(textOf(this.#outline, part));
    if (!(standsAlone || isArgument) || endsInNumber) return [];
    const weight = role === "index" ? 0.1 : 0.3;
    return [" + 1", " - 1"].map((step) => propose(part, "offByOne", weight, [part, step]));
  }
}
