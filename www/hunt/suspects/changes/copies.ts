/** Near copies of a program's own conditions and statements. What is missing is mostly much like what is there. */

import type { Span } from "../../runner/syntax/tokens.js";
import { type Piece, type Proposal, piecesWith, type Weighed } from "./change.js";
import { type Part, partsOf, type Variable, variablesIn } from "./outline.js";
import { likeness } from "./uses.js";

/** Only a condition or a statement up to this long is copied. */
const MAX_COPY = 100;
/** A copy differs from its model by one slip of at least this weight. */
const COMMON_SLIP = 0.1;
/** A longer program has only its first so many conditions and statements copied to other places. */
export const MAX_MODELS = 120;

export const isShort = ({ from, to, macro }: Part) => !!macro || to - from <= MAX_COPY;

/** `frame` with one of `values` in each of its gaps. */
export const filled = (frame: Piece[], values: Piece[][]): Piece[] =>
  frame.flatMap((piece, at) => [piece, ...(values[at] ?? [])]);

/** `model` with each variable that `names` has under that name. */
export function renamed(model: Part, names: Map<Variable | undefined, string>): Piece[] {
  const { macro } = model;
  if (macro)
    return filled(
      macro.frame,
      macro.values.map((it) => renamed(it, names)),
    );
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

/** The variables that the user has written in `model`, and not those that a macro brings. */
export const writtenIn = (model: Part) => [
  ...new Set((model.macro?.values ?? [model]).flatMap(variablesIn)),
];

export class Copies {
  readonly #slips: Proposal[];

  constructor(slips: Proposal[]) {
    this.#slips = slips.filter(
      ({ weight, site }) => weight >= COMMON_SLIP && !site.isStatement && site.role !== "block",
    );
  }

  /** `span` with one slip undone. */
  withOneSlip(span: Span): Weighed[] {
    // Beside itself, a test's plain opposite says nothing.
    const isOpposite = ({ site, slip, pieces }: Proposal) =>
      site === span && (slip === "condition" || /^(==|!=|(not )?in)$/.test(`${pieces[0]}`));
    const inside = this.#slips.filter(
      (it) => it.from >= span.from && it.to <= span.to && !isOpposite(it),
    );
    return inside.map((it) => [piecesWith(span, it), it.weight]);
  }

  /** `frame` round `values`, with one slip undone in one of them. */
  withOneValueChanged(frame: Piece[], values: Part[]): Weighed[] {
    const plain = values.map((it): Piece[] => [it]);
    return values.flatMap((value, at) =>
      this.withOneSlip(value).map(
        ([pieces, weight]): Weighed => [filled(frame, plain.with(at, pieces)), weight],
      ),
    );
  }

  /** `model` with one slip undone, or with one or two of its variables changed throughout. */
  of(model: Part): Weighed[] {
    const { macro } = model;
    const renames = writtenIn(model).flatMap((used) =>
      model.scope
        .filter((rival) => rival !== used && rival.type === used.type)
        .map((rival) => ({ used, name: rival.name, weight: likeness(used, rival, true) }))
        .filter(({ weight }) => weight > 0.4),
    );
    const pairs = renames.flatMap((one, at) =>
      renames
        .slice(at + 1)
        .filter(({ used }) => used !== one.used)
        .map((other) => [one, other]),
    );
    return [
      ...(macro ? this.withOneValueChanged(macro.frame, macro.values) : this.withOneSlip(model)),
      ...[...renames.map((it) => [it]), ...pairs].map(
        (some): Weighed => [
          renamed(model, new Map(some.map(({ used, name }) => [used, name]))),
          some.reduce((product, { weight }) => product * weight, 1),
        ],
      ),
    ];
  }
}
