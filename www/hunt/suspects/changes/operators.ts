/** The changes that undo a slip in how values are put together: an operator, an order, a statement. */

import { type Piece, type Proposal, propose, type Slip } from "./change.js";
import {
  around,
  isCount,
  isInLoop,
  isOperation,
  isScalar,
  type Outline,
  operatorOf,
  type Part,
  textOf,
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
  "-": { "+": 0.8, "/": 0.05 },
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

/** The operators that may have been meant where `part` has `old`. */
function meantFor(old: string, part: Part, { grammar }: Outline): [string, number][] {
  const meant = Object.hasOwn(OPERATORS, old) ? { ...OPERATORS[old] } : {};
  if (old === "=" && part.isCondition) meant["=="] = 1;
  if (grammar.quotient === "/") return Object.entries(meant);
  if (old === "/") meant[grammar.quotient] = 1;
  return Object.entries(meant).map(([it, weight]) => [it === "/" ? grammar.quotient : it, weight]);
}

function otherOperators(part: Part, outline: Outline): Proposal[] {
  const { role, parts } = part;
  // Another operator may bind otherwise, so the whole of the expression is the site.
  const whole = around(part, ({ parent }) => !parent || !isOperation(parent)) ?? part;
  const slip = role === "comparison" ? role : role === "logic" ? "condition" : "operator";
  return parts.slice(1).flatMap((right, at) => {
    const left = parts[at] as Part;
    const gap = textOf(outline, { from: left.to, to: right.from });
    const old = gap.trim();
    const from = left.to + gap.indexOf(old);
    const takesAny =
      role === "logic" || (isScalar(left) && isScalar(right)) || left.type === "collection";
    return meantFor(old, part, outline)
      .filter(([operator]) => takesAny || /^(==|!=|in|not in|is|is not)$/.test(operator))
      .map(([operator, weight]) => {
        const bindsAlike = role === "comparison" || /^(\+-|-\+)$/.test(old + operator);
        const span = { from, to: from + old.length };
        return propose(bindsAlike ? part : whole, slip, weight, [operator], span);
      });
  });
}

function withoutAnOperand(part: Part): Proposal[] {
  const { role, parts } = part;
  if (role === "comparison" && parts.length < 3) return [];
  return parts.flatMap((dropped, at) => {
    const [before, after] = [parts[at - 1], parts[at + 1]];
    const kept = before ?? after;
    if (!kept || (role === "arithmetic" && kept.type !== part.type)) return [];
    const span = before
      ? { from: before.to, to: dropped.to }
      : { from: dropped.from, to: kept.from };
    if (role !== "arithmetic") return propose(part, "condition", 0.3, [], span);
    return dropped.role === "number" && before
      ? propose(part, "offByOne", 0.65, [], span)
      : propose(part, "operator", 0.12, [], span);
  });
}

/** Exchanges each of `pairs`, which are in the order of the text. */
function swapped(site: Part, weight: number, ...pairs: [Part, Part][]): Proposal[] {
  if (pairs.some(([one, other]) => one.type !== other.type && !(isCount(one) && isCount(other))))
    return [];
  const pieces = pairs.flatMap(([one, other], at): Piece[] => [
    other,
    { from: one.to, to: other.from },
    one,
    { from: other.to, to: pairs[at + 1]?.[0].from ?? site.to },
  ]);
  const entries = pairs.flatMap(
    ([one, other]): NonNullable<Proposal["entries"]> => [
      [one, [other]],
      [other, [one]],
    ],
  );
  const head = { from: site.from, to: pairs[0]?.[0].from ?? 0 };
  return [{ ...propose(site, "order", weight, [head, ...pieces]), entries }];
}

/** A difference may be the wrong way round, or be meant as a distance. */
function ofDifference(part: Part, outline: Outline): Proposal[] {
  const [left, right] = part.parts;
  if (!left || !right || operatorOf(outline, part) !== "-" || isOperation(left)) return [];
  const isDistance = isCount(part) && right.role !== "number" && left.role !== "number";
  return [
    ...swapped(part, 0.2, [left, right]),
    ...(isDistance ? [propose(part, "operator", 0.3, [`${outline.grammar.abs}(`, part, ")"])] : []),
  ];
}

function ofUnary(part: Part, outline: Outline): Proposal[] {
  const [operand] = part.parts;
  if (!operand) return [];
  const isPrefix = part.from < operand.from;
  const span = isPrefix ? { from: part.from, to: operand.from } : { from: operand.to, to: part.to };
  const operator = textOf(outline, span).trim();
  if (/^(!|not)$/.test(operator)) return [propose(part, "condition", 0.5, [operand])];
  if (/^[-~]$/.test(operator)) return [propose(part, "operator", 0.5, [operand])];
  const opposite = OPPOSITES.get(operator);
  if (!opposite || !isScalar(operand)) return [];
  const isValueUsed = /^(index|comparison|assignment|call|loop)$/.test(part.parent?.role ?? "");
  const moved = isPrefix ? [operand, operator] : [operator, operand];
  return [
    propose(part, "operator", 0.7, [opposite], span),
    ...(isValueUsed ? [propose(part, "order", 0.3, moved)] : []),
  ];
}

/** A `!`, a `-` or a `~` that may have been left out before `part`. */
function withUnary(part: Part, outline: Outline): Proposal[] {
  const { role, parent, isTarget, isCondition } = part;
  if (!parent || isTarget || !/^(variable|call|index|group|other)$/.test(role)) return [];
  if (isCondition) return [propose(part, "condition", 0.4, [outline.grammar.not, part])];
  if (!isCount(part) || (parent.parts[0] === part && /^(index|call)$/.test(parent.role))) return [];
  if (/^&=?$/.test(operatorOf(outline, parent)))
    return [propose(part, "operator", 0.2, ["~", part])];
  if (parent.role === "arithmetic" && parent.parts[0] !== part) return [];
  const weight = parent.role === "index" ? 0.03 : 0.12;
  return [propose(part, "operator", weight, ["-", part])];
}

function inOtherOrder(part: Part): Proposal[] {
  const items = part.parts.slice(part.role === "call" ? 1 : 0);
  const weight = items.length > 5 ? 0.08 : 0.25;
  const [a, b, c, d] = items.slice(-4);
  return [
    ...items.slice(1).flatMap((item, at) => swapped(part, weight, [items[at] as Part, item])),
    // A move is read as two cells, and both may have the row and the column the wrong way round.
    ...(a && b && c && d ? swapped(part, 0.25, [a, b], [c, d]) : []),
  ];
}

function withIndicesSwapped(part: Part): Proposal[] {
  const [inner, last] = part.parts;
  const first = inner?.role === "index" ? inner.parts[1] : undefined;
  return first && last ? swapped(part, 0.4, [first, last]) : [];
}

function opposite(part: Part, outline: Outline, slip: Slip): Proposal {
  const text = textOf(outline, part).replace(/\w+/, (word) => OPPOSITES.get(word) ?? word);
  return propose(part, slip, 0.5, [text]);
}

function ofStatement(part: Part, outline: Outline): Proposal[] {
  const { role, parent } = part;
  if (!/^(simple|jump|branch)$/.test(role)) return [];
  const hasNeighbours = parent?.role === "block" && parent.parts.length > 1;
  const left = hasNeighbours ? "" : outline.grammar.nothing;
  return [
    propose(part, "statement", role === "branch" ? 0.1 : 0.2, [left]),
    ...(role === "jump" && isInLoop(part) ? [opposite(part, outline, "statement")] : []),
  ];
}

export function operatorSlipsOf(part: Part, outline: Outline): Proposal[] {
  const { role } = part;
  if (part.isStatement) return ofStatement(part, outline);
  return [
    isOperation(part) || role === "assignment" ? otherOperators(part, outline) : [],
    isOperation(part) ? withoutAnOperand(part) : [],
    role === "arithmetic" ? ofDifference(part, outline) : [],
    role === "unary" ? ofUnary(part, outline) : withUnary(part, outline),
    role === "truth" ? opposite(part, outline, "number") : [],
    role === "call" || role === "list" ? inOtherOrder(part) : [],
    role === "index" ? withIndicesSwapped(part) : [],
  ].flat();
}
