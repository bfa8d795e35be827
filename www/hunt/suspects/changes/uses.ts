/** Where a program names each of its variables, and whether it ever reads it. */

import { lineFinder, type Span } from "../../runner/syntax/tokens.js";
import { around, type Outline, type Part, partsOf, type Variable } from "./outline.js";

/** A slip often leaves a variable that nothing reads. A change that reads it is this much likelier. */
const UNREAD = 3;

/** Whether the variable at `use`, or an element of it, is only written to there. */
function isOnlyWritten(use: Part): boolean {
  const whole = around(use, (it) => it.parent?.role !== "index" || it.parent.parts[0] !== it);
  return !!whole?.isTarget;
}

export class Uses {
  readonly #lineAt: (offset: number) => number;
  readonly #lines = new Map<Variable, Set<number>>();
  readonly #read = new Set<Variable>();

  constructor({ text, root }: Outline) {
    this.#lineAt = lineFinder(text);
    for (const part of partsOf(root)) {
      const { variable, from } = part;
      if (!variable) continue;
      if (!isOnlyWritten(part)) this.#read.add(variable);
      this.#lines.set(variable, (this.#lines.get(variable) ?? new Set()).add(this.#lineAt(from)));
    }
  }

  linesBetween = (one: Span, other: Span) =>
    Math.abs(this.#lineAt(one.from) - this.#lineAt(other.from));

  /** Whether `variable` is named within two lines of `place`. */
  isNear(variable: Variable, place: Span): boolean {
    const [lines, line] = [this.#lines.get(variable), this.#lineAt(place.from)];
    return [-2, -1, 0, 1, 2].some((away) => lines?.has(line + away));
  }

  /** Whether the program sets `variable`, and then makes no use of it. */
  isWasted = (variable: Variable) => !this.#read.has(variable) && this.#lines.has(variable);

  /** By how much to multiply the weight of a change that reads `variable`. */
  appealOf = (variable: Variable | undefined) =>
    !variable || this.#read.has(variable) ? 1 : UNREAD;
}

/** How likely it is that `rival` was meant where `used` is written. `isNear` if it is used close by. */
export function likeness(used: Variable, rival: Variable, isNear: boolean): number {
  const [one, other] = [used.name, rival.name];
  const differences = [...one].filter((letter, at) => letter !== other[at]).length;
  const isAlike = one.length === other.length && differences === 1;
  // Such as `x` and `nx`.
  const isDerived =
    Math.abs(one.length - other.length) === 1 && (one.includes(other) || other.includes(one));
  const isSibling = Math.abs(used.line - rival.line) <= 1;
  if (isAlike && one.length > 1) return isSibling ? 0.55 : 0.4;
  if (isSibling || isDerived) return isNear ? 0.45 : 0.25;
  return isNear ? 0.25 : isAlike ? 0.12 : 0.08;
}
