/** A program in terms that C, C++ and Python share, so that its slips are listed only once. */

import type { Span } from "../../runner/syntax/tokens.js";

/** A `simple` statement is an expression or a `return`. A `jump` is `break` or `continue`. */
type StatementRole = "block" | "branch" | "loop" | "simple" | "jump" | "declaration";
/** Their operators are the text between their parts, or for `unary` beside the one part. */
type OperatorRole = "logic" | "comparison" | "arithmetic" | "assignment" | "unary";
/** A `word` names a function or a member. */
type LeafRole = "number" | "text" | "truth" | "variable" | "word";
/** The first part of a `call` is what is called. A `group` is in parentheses. */
type HolderRole = "index" | "call" | "list" | "group" | "function" | "other";

export type Role = StatementRole | OperatorRole | LeafRole | HolderRole;

export interface Variable {
  name: string;
  /** As for a part. */
  type: string;
  /** Where it is declared, or first set. */
  line: number;
  isReadOnly: boolean;
  /** Statements that would empty it. */
  resets: string[];
  /** If it is a collection, the expression for how many it holds. */
  size?: string;
}

export interface Part extends Span {
  role: Role;
  parent: Part | null;
  parts: Part[];
  /** Parts of one type can stand in for each other. All whole numbers are `int`. */
  type: string;
  /** The variables that can be named here. */
  scope: Variable[];
  isStatement?: boolean;
  /** Whether only its truth is used. */
  isCondition?: boolean;
  /** Whether it may be written to, and so cannot become a sum. */
  isTarget?: boolean;
  variable?: Variable;
  /** The names that could take the place of a `word`. */
  rivals?: string[];
  /** If it is the whole use of a macro: the arguments, and the user's texts round and between them. */
  macro?: { values: Part[]; frame: string[] };
  /** Whether it is the whole of a macro's argument. */
  isArgument?: boolean;
}

/** A function or a macro of the program's own. */
export interface Routine {
  /** As a call spells it. */
  name: string;
  parameterCount: number;
}

/** How a language spells what a change may add. */
export interface Grammar {
  and: string;
  or: string;
  not: string;
  /** What ends a simple statement. */
  end: string;
  /** A statement that does nothing. */
  nothing: string;
  /** The operator that divides whole numbers. */
  quotient: string;
  /** The function that drops a sign. */
  abs: string;
  /** What goes before and after the condition of an `if`. */
  if: [string, string];
}

export interface Outline {
  text: string;
  root: Part;
  grammar: Grammar;
  /** Those that give a value, and that nothing calls. */
  uncalled: Routine[];
}

/** Makes `parts` those of `part`, in the order of the text. */
export function adopt(part: Part, parts: Part[]): Part {
  part.parts = parts.toSorted((a, b) => a.from - b.from);
  for (const it of parts) it.parent = part;
  return part;
}

export function markCondition(part: Part): void {
  part.isCondition = true;
  if (part.role === "group") part.parts.forEach(markCondition);
}

/** `part` and all that is under it, in the order of the text. */
export function partsOf(part: Part, found: Part[] = []): Part[] {
  found.push(part);
  for (const inner of part.parts) partsOf(inner, found);
  return found;
}

/** The nearest of `part` and those above it that `fits`. */
export function around(part: Part | null, fits: (part: Part) => boolean): Part | null {
  return !part || fits(part) ? part : around(part.parent, fits);
}

export const variablesIn = (part: Part) => [
  ...new Set(partsOf(part).flatMap(({ variable }) => variable ?? [])),
];

export const textOf = ({ text }: Outline, { from, to }: Span) => text.slice(from, to);

export const isCount = ({ type }: { type: string }) => type === "int" || type === "any";

/** The types that all operators take. Python's values are `any` if nothing more is known. */
export const isScalar = ({ type }: { type: string }) => /^(int|char|bool|any)$/.test(type);

export const isOperation = ({ role }: Part) => /^(logic|comparison|arithmetic)$/.test(role);

/** The operator between the first two parts of `part`. */
export const operatorOf = (outline: Outline, { parts: [left, right] }: Part) =>
  left && right ? textOf(outline, { from: left.to, to: right.from }).trim() : "";

export const functionOf = (part: Part) => around(part, ({ role }) => role === "function");

export const statementOf = (part: Part) => around(part, (it) => !!it.isStatement) ?? part;

/** `items` by their keys. `Map.groupBy` is too new for some of the browsers. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** One of `parts` for each text among them. */
export const distinct = (outline: Outline, parts: Part[]) => [
  ...new Map(parts.map((it) => [textOf(outline, it), it])).values(),
];

/** Whether a variable with the name and the type of `variable` can be named at `place`. */
export const isInScope = (variable: Variable, { scope }: Part) =>
  scope.some(({ name, type }) => name === variable.name && type === variable.type);

/** Whether all that `model` names can be named at `place`. C declares a function before its use. */
export function fitsIn(model: Part, place: Part): boolean {
  const isLater = (functionOf(model)?.from ?? 0) > place.from;
  if (isLater && partsOf(model).some(({ role }) => role === "call")) return false;
  return variablesIn(model).every((it) => isInScope(it, place));
}

/** Those of `routines` whose name is in `source` just once. */
export const uncalledIn = (source: string, routines: Routine[]) =>
  routines.filter(({ name }) => {
    const word = name.split(".").at(-1);
    return word !== "main" && source.match(/\w+/g)?.filter((it) => it === word).length === 1;
  });

export const isInLoop = (part: Part) =>
  around(part.parent, ({ role }) => role === "loop" || role === "function")?.role === "loop";
