/**
 * Tests of a cell that a condition may lack. They take what the program looks up anywhere, such as
 * `wall[r][c]` or `isFree(r, c, t)`, and ask it of the cell that the condition is about.
 */

import type { Piece, Weighed } from "./change.js";
import { type Copies, filled, MAX_MODELS } from "./copies.js";
import {
  around,
  distinct,
  fitsIn,
  functionOf,
  groupBy,
  isCount,
  isInScope,
  isScalar,
  type Outline,
  type Part,
  partsOf,
  statementOf,
  textOf,
  type Variable,
  variablesIn,
} from "./outline.js";
import type { Uses } from "./uses.js";

/** A condition is taken to be about the cells that are named within this many lines of it. */
const REACH = 3;
/** How many of those cells are tried, and how many of the uses of one array or function. */
const MAX_CELLS = 5;
const MAX_USES = 3;
/** The weight of a call of a function that has no other. */
const UNCALLED = 4;

/** An element of an array, a call, the use of a macro, or a list: `values`, with `frame` round them. */
interface Lookup {
  part: Part;
  values: Part[];
  frame: Piece[];
}

/** All the lookups in one array, or by one function or macro. */
interface Source {
  lookups: Lookup[];
  /** The variables in its name. */
  variables: Variable[];
  /** The literals and the variables that the program compares it with, or puts in it. */
  contents: Part[];
  /** Whether it may stand as a condition by itself. */
  isTruth: boolean;
}

/** The indices of a cell, and how surely a condition is about it. */
type Indices = [values: Part[], weight: number];

const indicesOf = ({ role, parts: [array, index] }: Part): Part[] =>
  role === "index" && array && index ? [...indicesOf(array), index] : [];

const withCommas = (values: Part[]) => values.flatMap((it, at) => (at > 0 ? [", ", it] : [it]));

function lookupAt(part: Part): Lookup[] {
  const { role, parts, parent, macro } = part;
  if (macro) return [{ part, ...macro }];
  const isRow = parent?.role === "index" && parent.parts[0] === part;
  const inside = { index: isRow ? [] : indicesOf(part), call: parts.slice(1), list: parts };
  const values = role === "index" || role === "call" || role === "list" ? inside[role] : [];
  if (values.length === 0 || values.some(({ role }) => role === "text")) return [];
  const ends = [part.from, ...values.map(({ to }) => to)];
  const frame = ends.map((from, at) => ({ from, to: values[at]?.from ?? part.to }));
  return [{ part, values, frame }];
}

/** `values` with those of `cell` in place of its first or its last ones. */
function overlaid(values: Part[], cell: Part[]): Part[][] {
  const count = Math.min(values.length, cell.length);
  const [head, tail] = [values.slice(0, -count), values.slice(count)];
  const ways = [cell.slice(0, count), cell.slice(-count)].flatMap((some) => [
    [...head, ...some],
    [...some, ...tail],
  ]);
  const isAlike = (one: Part, other?: Part) =>
    !!other && (one.type === other.type || (isCount(one) && isCount(other)));
  return ways.filter((way) => way.every((it, at) => isAlike(it, values[at])));
}

export class Lookups {
  readonly #outline: Outline;
  readonly #uses: Uses;
  readonly #copies: Copies;
  readonly #all: Lookup[];
  readonly #sources: Source[];
  /** Each use of a variable that is a whole number. */
  readonly #counts: Part[];

  constructor(outline: Outline, uses: Uses, copies: Copies) {
    [this.#outline, this.#uses, this.#copies] = [outline, uses, copies];
    const isWritten = (part: Part) => !around(part.parent, ({ macro }) => !!macro);
    this.#all = partsOf(outline.root).filter(isWritten).flatMap(lookupAt);
    this.#counts = partsOf(outline.root).filter((it) => it.variable && isCount(it));
    const named = this.#all.filter(({ part }) => part.role !== "list" && isScalar(part));
    const groups = groupBy(named, ({ frame }) => this.#spell(frame));
    this.#sources = [...groups.values()]
      .map((lookups) => this.#sourceOf(lookups))
      .filter(({ isTruth, contents }) => isTruth || contents.length > 0)
      .slice(0, MAX_MODELS);
  }

  #spell = (pieces: Piece[]) =>
    pieces.map((it) => (typeof it === "string" ? it : textOf(this.#outline, it)).trim()).join("|");

  #sourceOf(lookups: Lookup[]): Source {
    const [{ part, values }] = lookups as [Lookup];
    const inValues = values.flatMap((it) => partsOf(it));
    const inName = part.macro ? [] : partsOf(part).filter((it) => !inValues.includes(it));
    const variables = inName.flatMap(({ variable }) => variable ?? []);
    const contents = lookups.flatMap(({ part: { parent } }, at) => {
      const [first, value] = /^(comparison|assignment)$/.test(parent?.role ?? "")
        ? (parent?.parts ?? [])
        : [];
      return first === lookups[at]?.part && value?.parts.length === 0 ? value : [];
    });
    const isUnread = this.#uses.appealOf(variables[0]) > 1;
    return {
      lookups,
      variables,
      contents: distinct(this.#outline, contents).filter(({ role }) => role !== "truth"),
      isTruth: lookups.some(({ part }) => part.isCondition || part.type === "bool" || isUnread),
    };
  }

  /** The cells that are named round `place`, nearest first. */
  #cellsAt(place: Part): Indices[] {
    const statement = statementOf(place);
    const near = this.#all
      .filter(({ part }) => this.#uses.linesBetween(part, place) <= REACH)
      .filter(({ values }) => values.every((it) => isCount(it) && fitsIn(it, place)))
      .map(({ part, values }): Indices => [values, statementOf(part) === statement ? 1 : 0.7]);
    const cells: Indices[] = [...near, ...this.#declaredTogether(place)];
    const named = cells
      .filter(([values]) => values.some((it) => variablesIn(it).length > 0))
      .map(([values, weight]): Indices => [values, values.length > 1 ? weight : weight / 2])
      .sort((a, b) => b[1] - a[1]);
    const byText = groupBy(named, ([values]) => this.#spell(values));
    return [...byText.values()].flatMap((same) => same.slice(0, 1)).slice(0, MAX_CELLS);
  }

  /** Counts that are declared on one line and named near `place`, such as `r` and `c`, are a cell too. */
  #declaredTogether(place: Part): Indices[] {
    const near = this.#counts.filter(
      (it) => this.#uses.linesBetween(it, place) <= REACH && fitsIn(it, place),
    );
    const orderOf = ({ variable }: Part) => place.scope.indexOf(variable as Variable);
    const sorted = distinct(this.#outline, near).sort((a, b) => orderOf(a) - orderOf(b));
    const own = variablesIn(around(place, ({ parent }) => !!parent?.isStatement) ?? place);
    return [...groupBy(sorted, ({ variable }) => `${variable?.line}`).values()].flatMap((all) => {
      const named = all.filter(({ variable }) => own.includes(variable as Variable));
      return [[all, 0.6] as Indices, [named, 0.8] as Indices].filter(([it]) => it.length > 1);
    });
  }

  /** The ways to look up `source` at `place`. */
  #askedOf({ lookups }: Source, cells: Indices[], place: Part): Weighed[] {
    const nearest = lookups.toSorted(
      (a, b) => this.#uses.linesBetween(a.part, place) - this.#uses.linesBetween(b.part, place),
    );
    const ways = new Map<string, Indices>();
    for (const { values } of nearest.slice(0, MAX_USES))
      for (const [cell, weight] of [...cells, [values, 0.6] as Indices])
        for (const way of overlaid(values, cell).filter((it) => it.every((v) => fitsIn(v, place))))
          if (!ways.has(this.#spell(way))) ways.set(this.#spell(way), [way, weight]);
    const [{ frame }] = lookups as [Lookup];
    return [...ways.values()].flatMap(([values, weight]): Weighed[] => {
      const plain = filled(
        frame,
        values.map((it) => [it]),
      );
      // One of three is likely to be a time, and the check may be of the moment before or after.
      const changed =
        values.length === 3 && weight > 0.5 ? this.#copies.withOneValueChanged(frame, values) : [];
      return [[plain, weight], ...changed.map(([it, share]): Weighed => [it, weight * share])];
    });
  }

  /** Whether each of `cells` is in one of Python's collections. */
  #memberships(cells: Indices[], place: Part): Weighed[] {
    const collections = place.scope.filter(({ type }) => type === "collection");
    return cells.flatMap(([values, weight]) => {
      const cell = values.length > 1 ? ["(", ...withCommas(values), ")"] : values;
      return collections.flatMap((it) =>
        [" in ", " not in "].map(
          (operator): Weighed => [
            [...cell, operator, it.name],
            0.7 * weight * this.#uses.appealOf(it),
          ],
        ),
      );
    });
  }

  /** Calls of what the program has written and never calls. */
  #uncalled(cells: Indices[]): Weighed[] {
    return this.#outline.uncalled.flatMap(({ name, parameterCount }) =>
      cells
        .filter(([values]) => values.length >= parameterCount && parameterCount > 0)
        .flatMap(([values]) => [values.slice(0, parameterCount), values.slice(-parameterCount)])
        .map((values): Weighed => [[`${name}(`, ...withCommas(values), ")"], UNCALLED]),
    );
  }

  /** The weights are 1 for a usual lookup of the cell that the condition names. */
  testsAt(place: Part): Weighed[] {
    const cells = this.#cellsAt(place);
    const bothWays = ([pieces, weight]: Weighed): Weighed[] => [
      [pieces, weight],
      [[this.#outline.grammar.not, ...pieces], weight],
    ];
    const ofSources = this.#sources.flatMap((source) => {
      const [{ part }] = source.lookups as [Lookup];
      const isLater = part.role === "call" && source.lookups.every((it) => it.part.from > place.to);
      if (!source.variables.every((it) => isInScope(it, place))) return [];
      // C declares a function before its use, and one that only later functions call may come later too.
      if (isLater && functionOf(part) !== functionOf(place)) return [];
      const contents = source.contents.filter((it) => fitsIn(it, place));
      // The halves of one condition mostly look in the same place.
      const isAskedHere = source.lookups.some(
        (it) => this.#uses.linesBetween(it.part, place) === 0,
      );
      const appeal = this.#uses.appealOf(source.variables[0]) * (isAskedHere ? 1.25 : 1);
      return this.#askedOf(source, cells, place).flatMap(([pieces, weight]) => [
        ...(source.isTruth ? bothWays([pieces, weight * appeal]) : []),
        ...contents.flatMap((value) =>
          [" == ", " != "].map((it): Weighed => [[...pieces, it, value], weight * appeal]),
        ),
      ]);
    });
    return [
      ...ofSources,
      ...this.#memberships(cells, place),
      ...this.#uncalled(cells).flatMap(bothWays),
    ];
  }
}
