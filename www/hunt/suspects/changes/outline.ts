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
}

export interface Outline {
  text: string;
  root: Part;
  grammar: Grammar;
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

export const isInLoop = (part: Part) =>
  around(part.parent, ({ role }) => role === "loop" || role === "function")?.role === "loop";
