/** The changes that undo a slip in what is written: an operator, a number, a name, an order. */

import { lineFinder, type Span } from "../../runner/syntax/tokens.js";
import type { Piece, Proposal, Slip } from "./change.js";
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

/** For each operator, those that may have been meant, with their weights. */
const OPERATORS: Record<string, Record<string, number>> = {
  "<": { "<=": 1, ">": 0.45, ">=": 0.25, "==": 0.2, "!=": 0.1 },
  "<=": { "<": 1, ">=": 0.45, ">": 0.25, "==": 0.25, "!=": 0.1 },
  ">": { ">=": 1, "<": 0.45, "<=": 0.25, "==": 0.2, "!=": 0.1 },
  ">=": { ">": 1, "<=": 0.45, "<": 0.25, "==": 0.25, "!=": 0.1 },
  "==": { "!=": 0.7, "<=": 0.35, ">=": 0.35, "<": 0.2, ">": 0.2 },
  "!=": { "==": 0.7, "<": 0.25, ">": 0.25, "<=": 0.1, ">=": 0.1 },
  in: { "not in": 0.7 },
  "not in": { in: 0.7 },
  is: { "is not": 0.7 },
  "is not": { is: 0.7 },
  "&&": { "||": 0.8 },
  "||": { "&&": 0.8 },
  and: { or: 0.8 },
  or: { and: 0.8 },
  "+": { "-": 0.8, "*": 0.08 },
  "-": { "+": 0.8 },
  "*": { "+": 0.2, "/": 0.08 },
  "/": { "%": 0.25, "*": 0.2, "-": 0.08 },
  "//": { "%": 0.25, "*": 0.2, "-": 0.08 },
  "%": { "/": 0.25 },
  "<<": { ">>": 0.7 },
  ">>": { "<<": 0.7 },
  "&": { "|": 0.5, "^": 0.2 },
  "|": { "&": 0.5, "^": 0.2 },
  "^": { "|": 0.3, "&": 0.3 },
  "=": { "+=": 0.2, "|=": 0.1, "-=": 0.08, "^=": 0.05 },
  "+=": { "-=": 0.8, "=": 0.3 },
  "-=": { "+=": 0.8, "=": 0.2 },
  "|=": { "&=": 0.5, "=": 0.3, "^=": 0.2 },
  "&=": { "|=": 0.5, "=": 0.3 },
  "^=": { "|=": 0.3, "=": 0.3, "&=": 0.2 },
  "<<=": { ">>=": 0.7 },
  ">>=": { "<<=": 0.7 },
};

const OPPOSITES = new Map(
  [
    ["true", "false"],
    ["True", "False"],
    ["break", "continue"],
    ["++", "--"],
  ].flatMap(([one = "", other = ""]) => [
    [one, other],
    [other, one],
  ]),
);

/** What the boards of the two puzzles are written with. */
const LETTERS = [..."S#.hl"];
/** A longer text is a message or a format, and no answer. */
const MAX_TEXT = 12;

/** The types that all operators take. Python's values are `any` if nothing more is known. */
const isScalar = ({ type }: Part) => /^(int|char|bool|any)$/.test(type);
export const isCount = ({ type }: { type: string }) => type === "int" || type === "any";

const isOperation = ({ role }: Part) => /^(logic|comparison|arithmetic)$/.test(role);

/** How likely it is that `rival` was meant where `used` is written. `isNear` if it is used close by. */
export function likeness(used: Variable, rival: Variable, isNear: boolean): number {
  const [one, other] = [used.name, rival.name];
  const differences = [...one].filter((letter, at) => letter !== other[at]).length;
  const isAlike = one.length === other.length && differences === 1;
  const isSibling = Math.abs(used.line - rival.line) <= 1;
  if (isAlike && one.length > 1) return isSibling ? 0.55 : 0.4;
  if (isSibling) return isNear ? 0.45 : 0.25;
  return isNear ? 0.25 : isAlike ? 0.12 : 0.08;
}

class Slips {
  readonly proposals: Proposal[] = [];
  readonly #outline: Outline;
  readonly #lineAt: (offset: number) => number;
  /** The program's literals, which may have been meant elsewhere too. */
  readonly #numbers = new Set<number>();
  readonly #texts = new Map<string, Part>();
  readonly #read = new Set<Variable>();
  readonly #linesOfUse = new Map<Variable, Set<number>>();

  constructor(outline: Outline) {
    [this.#outline, this.#lineAt] = [outline, lineFinder(outline.text)];
    const parts = partsOf(outline.root);
    for (const part of parts) {
      const { role, variable, from } = part;
      if (role === "number") this.#numbers.add(this.#valueOf(part));
      if (role === "text") this.#texts.set(this.#text(part), part);
      if (!variable) continue;
      if (!part.isTarget) this.#read.add(variable);
      const lines = this.#linesOfUse.get(variable) ?? new Set();
      this.#linesOfUse.set(variable, lines.add(this.#lineAt(from)));
    }
    for (const part of parts) this.#visit(part);
  }

  #text = (span: Span) => textOf(this.#outline, span);
  #valueOf = (part: Part) => Number(this.#text(part).replace(/\s|[ul]+$/gi, ""));

  #propose(site: Part, slip: Slip, weight: number, pieces: Piece[], { from, to }: Span = site) {
    this.proposals.push({ from, to, pieces, site, slip, weight });
  }

  #visit(part: Part): void {
    const { role } = part;
    if (isOperation(part) || role === "assignment") this.#operators(part);
    if (isOperation(part)) this.#halves(part);
    if (role === "unary") this.#unary(part);
    if (role === "number") this.#number(part);
    if (role === "text") this.#letters(part);
    if (role === "truth") this.#opposite(part, "number", 0.5);
    if (role === "variable") this.#variable(part);
    if (role === "call" || role === "list") this.#order(part);
    if (role === "index") this.#indices(part);
    for (const rival of part.rivals ?? []) this.#propose(part, "name", 0.45, [rival]);
    if (part.isStatement) this.#statement(part);
    else if (part.isCondition) this.#negation(part);
    else this.#offByOne(part);
  }

  #operators(part: Part): void {
    const { role, parts } = part;
    // Another operator may bind otherwise, so the whole of the expression is the site.
    const whole = around(part, ({ parent }) => !parent || !isOperation(parent)) ?? part;
    parts.slice(1).forEach((right, at) => {
      const left = parts[at] as Part;
      const gap = this.#text({ from: left.to, to: right.from });
      const old = gap.trim();
      const span = {
        from: left.to + gap.indexOf(old),
        to: left.to + gap.indexOf(old) + old.length,
      };
      const isFree = role === "logic" || (isScalar(left) && isScalar(right));
      const meant = Object.hasOwn(OPERATORS, old) ? { ...OPERATORS[old] } : {};
      if (old === "=" && part.isCondition) meant["=="] = 1;
      if (old === "/" && this.#outline.grammar.end === "") meant["//"] = 1;
      for (const [operator, weight] of Object.entries(meant)) {
        const isAlwaysValid = /^(==|!=|in|not in|is|is not)$/.test(operator);
        if (!isFree && !isAlwaysValid && left.type !== "collection") continue;
        const bindsAlike = role === "comparison" || /^(\+-|-\+)$/.test(old + operator);
        const slip = role === "comparison" ? role : role === "logic" ? "condition" : "operator";
        this.#propose(bindsAlike ? part : whole, slip, weight, [operator], span);
      }
    });
  }

  /** Leaves out one operand. */
  #halves(part: Part): void {
    const { role, parts } = part;
    if (role === "comparison" && parts.length < 3) return;
    parts.forEach((dropped, at) => {
      const [before, after] = [parts[at - 1], parts[at + 1]];
      const kept = before ?? after;
      if (!kept || (role === "arithmetic" && kept.type !== part.type)) return;
      const span = before
        ? { from: before.to, to: dropped.to }
        : { from: dropped.from, to: kept.from };
      if (role !== "arithmetic") this.#propose(part, "condition", 0.3, [], span);
      else if (dropped.role === "number" && before) this.#propose(part, "offByOne", 0.65, [], span);
      else this.#propose(part, "operator", 0.12, [], span);
    });
    const [left, right] = parts;
    const isOrdered = left && right && this.#text({ from: left.to, to: right.from }).trim() === "-";
    if (isOrdered && !isOperation(left)) this.#swap(part, 0.2, [left, right]);
  }

  #unary(part: Part): void {
    const [operand] = part.parts;
    if (!operand) return;
    const isPrefix = part.from < operand.from;
    const span = isPrefix
      ? { from: part.from, to: operand.from }
      : { from: operand.to, to: part.to };
    const operator = this.#text(span).trim();
    const opposite = OPPOSITES.get(operator);
    if (/^(!|not)$/.test(operator)) this.#propose(part, "condition", 0.5, [operand]);
    if (/^[-~]$/.test(operator)) this.#propose(part, "operator", 0.5, [operand]);
    if (!opposite || !isScalar(operand)) return;
    this.#propose(part, "operator", 0.7, [opposite], span);
    if (/^(index|comparison|assignment|call|loop)$/.test(part.parent?.role ?? ""))
      this.#propose(part, "order", 0.3, isPrefix ? [operand, operator] : [operator, operand]);
  }

  #opposite(part: Part, slip: Slip, weight: number): void {
    const text = this.#text(part).replace(/\w+/, (word) => OPPOSITES.get(word) ?? word);
    this.#propose(part, slip, weight, [text]);
  }

  /** The sum of the table of steps that `entry` is in. That of a right table is 0, and so is this for no table. */
  #driftOf(entry: Part): number {
    const table = around(entry, ({ parent }) => parent?.role !== "list") ?? entry;
    const values = partsOf(table)
      .filter(({ role }) => role === "number")
      .map(this.#valueOf);
    const isOfSteps = values.length >= 4 && values.every((it) => Math.abs(it) <= 2);
    return isOfSteps ? values.reduce((sum, it) => sum + it, 0) : 0;
  }

  #number(part: Part): void {
    const value = this.#valueOf(part);
    if (!Number.isSafeInteger(value)) return;
    const [suffix = ""] = /[ul]+$/i.exec(this.#text(part)) ?? [];
    const isEntry = part.parent?.role === "list";
    const mayHaveSign = !/^(arithmetic|unary)$/.test(part.parent?.role ?? "");
    const others: [number, number][] = [
      [value + 1, 0.65],
      [value - 1, value === 0 && !isEntry ? 0.3 : 0.65],
      [-value, Math.abs(value) === 1 ? 0.6 : 0.1],
      [value + 2, 0.22],
      [value - 2, value < 2 ? 0.08 : 0.22],
      [value + 3, value > 2 ? 0.2 : 0.03],
      ...[0, ...this.#numbers].map((it): [number, number] => [it, 0.05]),
    ];
    const balancing = value - this.#driftOf(part);
    // A sum with 0 in it is better written without.
    const seen = new Set([value, ...(part.parent?.role === "arithmetic" ? [0] : [])]);
    for (const [other, weight] of others) {
      if (seen.has(other) || !Number.isSafeInteger(other) || (other < 0 && !mayHaveSign)) continue;
      seen.add(other);
      this.#propose(part, isEntry ? "table" : "number", other === balancing ? 0.9 : weight, [
        `${other}${suffix}`,
      ]);
    }
    if (!around(part, (it) => it.role === "block")?.parent) return;
    for (const rival of part.scope.filter(isCount))
      this.#propose(part, "number", this.#isNear(rival, part) ? 0.07 : 0.03, [rival.name]);
  }

  #letters(part: Part): void {
    const text = this.#text(part);
    const [quote, content] = [text.charAt(0), text.slice(1, -1)];
    if (content.length > MAX_TEXT || content.includes("%") || !/['"]/.test(quote)) return;
    const propose = (other: string, weight: number) =>
      other !== content && this.#propose(part, "text", weight, [quote + other + quote]);
    for (const [written, { type }] of this.#texts) {
      const other = written.slice(1, -1);
      const isLike = type === part.type && (other.length === 1) === (content.length === 1);
      if (isLike && other.length <= MAX_TEXT && !/[%'"]/.test(other)) propose(other, 0.35);
    }
    if (content.length === 1) for (const letter of LETTERS) propose(letter, 0.1);
    for (const inCase of ["toUpperCase", "toLowerCase"] as const)
      propose(
        content.replace(/(?<!\\)[a-z]/gi, (letter) => letter[inCase]()),
        0.2,
      );
  }

  #isNear(variable: Variable, { from }: Span): boolean {
    const [lines, line] = [this.#linesOfUse.get(variable), this.#lineAt(from)];
    return [-2, -1, 0, 1, 2].some((away) => lines?.has(line + away));
  }

  /** More than 1 if nothing reads `rival`, or if it ends as the names round `part` do: `ny = y + dy`. */
  #fit(rival: Variable, part: Part): number {
    const others = variablesIn(around(part, (it) => !!it.isStatement || !!it.isCondition) ?? part);
    const rhymes = others.some(
      (it) => it !== rival && it !== part.variable && it.name.at(-1) === rival.name.at(-1),
    );
    return (rhymes ? 1.2 : 1) * (this.#read.has(rival) ? 1 : 1.5);
  }

  #variable(part: Part): void {
    const { variable, scope, isTarget } = part;
    if (!variable) return;
    for (const rival of scope) {
      if (rival === variable || (isTarget && rival.isReadOnly)) continue;
      const weight = likeness(variable, rival, this.#isNear(rival, part)) * this.#fit(rival, part);
      const isUnknown = rival.type === "any" || variable.type === "any";
      if (rival.type === variable.type) this.#propose(part, "name", weight, [rival.name]);
      else if (isUnknown) this.#propose(part, "name", weight / 2, [rival.name]);
    }
    if (isTarget || !isCount(part)) return;
    for (const number of ["0", "1"]) this.#propose(part, "name", 0.04, [number]);
    if (part.parent?.role !== "arithmetic") this.#propose(part, "operator", 0.04, ["-", part]);
  }

  /** Exchanges each of `pairs`, which are in the order of the text. */
  #swap(site: Part, weight: number, ...pairs: [Part, Part][]): void {
    if (pairs.some(([one, other]) => one.type !== other.type && !(isCount(one) && isCount(other))))
      return;
    const pieces = pairs.flatMap(([one, other], at): Piece[] => [
      other,
      { from: one.to, to: other.from },
      one,
      { from: other.to, to: pairs[at + 1]?.[0].from ?? site.to },
    ]);
    this.#propose(site, "order", weight, [
      { from: site.from, to: pairs[0]?.[0].from ?? 0 },
      ...pieces,
    ]);
  }

  #order(part: Part): void {
    const items = part.parts.slice(part.role === "call" ? 1 : 0);
    items.slice(1).forEach((item, at) => {
      this.#swap(part, items.length > 5 ? 0.08 : 0.25, [items[at] as Part, item]);
    });
    // A move is read as two cells, and both may have the row and the column the wrong way round.
    const [a, b, c, d] = items.slice(-4);
    if (a && b && c && d) this.#swap(part, 0.25, [a, b], [c, d]);
  }

  #indices(part: Part): void {
    const [inner, last] = part.parts;
    const first = inner?.role === "index" ? inner.parts[1] : undefined;
    if (first && last) this.#swap(part, 0.4, [first, last]);
  }

  #offByOne(part: Part): void {
    const { role, parent, isTarget } = part;
    if (isTarget || !isCount(part) || !/^(variable|arithmetic|call|index|group|other)$/.test(role))
      return;
    const isHead = parent?.parts[0] === part && /^(index|call)$/.test(parent.role);
    if (isHead || !/^(index|call|list|comparison|assignment|declaration)$/.test(parent?.role ?? ""))
      return;
    // A number at its end is changed in its own right.
    if (role === "arithmetic" && /[-+]\s*\d+$/.test(this.#text(part))) return;
    const weight = role === "index" ? 0.1 : 0.27;
    for (const step of [" + 1", " - 1"]) this.#propose(part, "offByOne", weight, [part, step]);
  }

  #negation(part: Part): void {
    const { not } = this.#outline.grammar;
    if (/^(variable|call|index|group|other)$/.test(part.role))
      this.#propose(part, "condition", 0.4, [not, part]);
  }

  #statement(part: Part): void {
    const { role, parent } = part;
    if (role === "jump" && isInLoop(part)) this.#opposite(part, "statement", 0.5);
    if (role !== "simple" && role !== "jump" && role !== "branch") return;
    const hasNeighbours = parent?.role === "block" && parent.parts.length > 1;
    const left = hasNeighbours ? "" : this.#outline.grammar.nothing;
    this.#propose(part, "statement", role === "branch" ? 0.1 : 0.2, [left]);
  }
}

export const slipsOf = (outline: Outline): Proposal[] => new Slips(outline).proposals;
