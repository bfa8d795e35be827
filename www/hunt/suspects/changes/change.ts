/** A small change that might put a program right. */

import { lineFinder, type Span } from "../../runner/syntax/tokens.js";
import type { Part } from "./outline.js";

/** The kind of slip that a change would undo. */
export type Slip =
  | "comparison"
  | "operator"
  | "number"
  | "offByOne"
  | "table"
  | "text"
  | "name"
  | "order"
  | "parentheses"
  | "shared"
  | "condition"
  | "statement"
  | "indent"
  | "reset"
  | "otherReset"
  | "missingBefore"
  | "missingAfter"
  | "size";

/** New text, or a stretch of the outline's text. */
export type Piece = string | Span;

export type Side = "before" | "after";

/** A change to an outline's text, which for C has its macros expanded. */
export interface Proposal extends Span {
  pieces: Piece[];
  /** A part round the change that means the same in parentheses as where it stands. */
  site: Part;
  slip: Slip;
  /** How likely that slip is, with 1 for the likeliest. */
  weight: number;
  /** If set, `pieces` are a new statement, and the span is the one that it goes next to. */
  beside?: Side;
  /** The same change, made entry by entry. C cannot switch a list in braces as a whole. */
  entries?: [entry: Part, pieces: Piece[]][];
  /** Whether what it adds suits every use of a macro, and so may go into the macro's body. */
  suitsMacro?: boolean;
}

/** Some new text, and how likely it is to be what was meant. */
export type Weighed = [pieces: Piece[], weight: number];

/** The proposal to write `pieces` in place of `site`, or of a `span` within it. */
export const propose = (
  site: Part,
  slip: Slip,
  weight: number,
  pieces: Piece[],
  { from, to }: Span = site,
): Proposal => ({ from, to, pieces, site, slip, weight });

export interface Replacement extends Span {
  text: string;
}

/** A change to the user's own text. */
export interface Change extends Replacement {
  line: number;
  slip: Slip;
  weight: number;
  /** It has no effect on a run that meets none of these probes. With none, it may have one on any. */
  probes: number[];
  /** More than one if it is in a macro. */
  proposals: Proposal[];
}

export const joined = (pieces: Piece[], spell: (span: Span) => string) =>
  pieces.map((piece) => (typeof piece === "string" ? piece : spell(piece))).join("");

/** The pieces of `span`, with `proposal` made in it. */
export const piecesWith = ({ from, to }: Span, proposal: Span & { pieces: Piece[] }): Piece[] => [
  { from, to: proposal.from },
  ...proposal.pieces,
  { from: proposal.to, to },
];

/** `replacements` must not overlap. */
export const replaced = (source: string, replacements: Replacement[]) =>
  replacements
    .toSorted((a, b) => b.from - a.from)
    .reduce((text, it) => text.slice(0, it.from) + it.text + text.slice(it.to), source);

/** The white space between two statements is taken to be no longer than this. */
const MAX_GAP = 200;

/** Gathers the changes to `source`, each once. */
export class ChangeList {
  readonly #source: string;
  readonly #lineAt: (offset: number) => number;
  readonly #changes = new Map<string, Change>();
  /** For each new statement and its gap, the side from which it was first put there. */
  readonly #sides = new Map<string, Side>();

  constructor(source: string) {
    this.#source = source;
    this.#lineAt = lineFinder(source);
  }

  get all(): Change[] {
    return [...this.#changes.values()];
  }

  /** `written` is `proposal` in terms of the user's text. */
  add(proposal: Proposal, written: Replacement, probes: number[]): void {
    const { slip, weight, beside } = proposal;
    const edit = beside ? this.#placed(written, beside) : this.#trimmed(written);
    if (edit.from === edit.to && !edit.text) return;
    if (beside && this.#isMadeOtherwise(edit, beside)) return;
    const key = `${edit.from} ${edit.to} ${edit.text}`;
    const known = this.#changes.get(key);
    if (known) {
      known.proposals.push(proposal);
      known.probes = known.probes.length && probes.length ? [...known.probes, ...probes] : [];
      if (weight > known.weight) Object.assign(known, { slip, weight });
    } else {
      const line = this.#lineAt(edit.from);
      this.#changes.set(key, { ...edit, line, slip, weight, probes, proposals: [proposal] });
    }
  }

  /** Whether the same statement is already put in the same gap, from its other side. */
  #isMadeOtherwise({ from, text }: Replacement, side: Side): boolean {
    const gapEnd = from + Math.max(this.#source.slice(from, from + MAX_GAP).search(/\S/), 0);
    // The indentation tells which block it goes into.
    const key = `${gapEnd} ${text.trim()} ${/\n([ \t]*)/.exec(text)?.[1]}`;
    if (!this.#sides.has(key)) this.#sides.set(key, side);
    return this.#sides.get(key) !== side;
  }

  /** A new statement gets a line of its own, if its neighbour has one. */
  #placed({ from, to, text }: Replacement, beside: Side): Replacement {
    const lead = this.#source.slice(this.#source.lastIndexOf("\n", from - 1) + 1, from);
    const gap = lead.trim() ? " " : `\n${lead}`;
    return beside === "before"
      ? { from, to: from, text: text + gap }
      : { from: to, to, text: gap + text };
  }

  /** Without the ends that stay as they are. */
  #trimmed({ from, to, text }: Replacement): Replacement {
    const old = this.#source.slice(from, to);
    const shared = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shared && old[head] === text[head]) head++;
    while (tail < shared - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    return { from: from + head, to: to - tail, text: text.slice(head, text.length - tail) };
  }
}
