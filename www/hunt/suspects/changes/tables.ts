/** Slips in a table of steps. A right one has the opposite of each of its steps, and so sums to 0. */

import { type Proposal, propose } from "./change.js";
import { around, type Outline, type Part, partsOf, textOf } from "./outline.js";

const KING_STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => [row, column]));
const ROOK_STEPS = KING_STEPS.filter(([row, column]) => !row !== !column);

/** The value of a part whose role is `number`. */
export const numberIn = (outline: Outline, part: Part) =>
  Number(textOf(outline, part).replace(/\s|[ul]+$/gi, ""));

const numbersIn = (outline: Outline, part: Part) =>
  partsOf(part)
    .filter(({ role }) => role === "number")
    .map((it) => numberIn(outline, it));

/** What `entry` must be for its table to sum to 0, if it is in a table of steps. */
export function balancingValue(outline: Outline, entry: Part): number | undefined {
  const table = around(entry, ({ parent }) => parent?.role !== "list") ?? entry;
  const values = numbersIn(outline, table);
  if (values.length < 4) return undefined;
  const balancing = numberIn(outline, entry) - values.reduce((sum, it) => sum + it, 0);
  return Math.abs(balancing) <= 1 || values.includes(-balancing) ? balancing : undefined;
}

/** If `table` lists steps as pairs, the steps that it lacks. */
export function stepsMissingFrom(outline: Outline, table: Part): number[][] {
  const isPair = ({ role, parts }: Part) =>
    role === "list" && parts.length === 2 && parts.every((it) => it.role === "number");
  if (table.role !== "list" || table.parts.length < 3 || !table.parts.every(isPair)) return [];
  const written = table.parts.map((it) => `${numbersIn(outline, it)}`);
  const all = written.length > ROOK_STEPS.length ? KING_STEPS : ROOK_STEPS;
  return all.filter((step) => !written.includes(`${step}`));
}

/** Puts each step that `table` lacks in place of each of its pairs. */
export function stepSlipsOf(table: Part, outline: Outline): Proposal[] {
  const stepOf = (pair: Part) => `${numbersIn(outline, pair)}`;
  return stepsMissingFrom(outline, table).flatMap(([row, column]) =>
    table.parts.map((pair) => {
      const [first, second] = pair.parts as [Part, Part];
      const isRepeated = table.parts.some((it) => it !== pair && stepOf(it) === stepOf(pair));
      const pieces = [`${row}`, { from: first.to, to: second.from }, `${column}`];
      const span = { from: first.from, to: second.to };
      return {
        ...propose(pair, "table", isRepeated ? 0.85 : 0.15, pieces, span),
        entries: [
          [first, [`${row}`]],
          [second, [`${column}`]],
        ],
      };
    }),
  );
}
