/** A board's settings: each is an attribute, seen as a typed property. */

import { isSet } from "../shared/link.js";
import type { Puzzle } from "../shared/puzzle.js";
import { SCHEMA } from "../shared/schema.js";
import type { Mode } from "./types.js";

/** Those that the controller reads. The optional ones belong to one puzzle. `types.ts` explains each. */
export interface Settings {
  mode: Mode;
  overlays: string | null;
  hideVerdict: boolean;
  speed: number;
  autoplay: boolean;
  sideLines: boolean;
  hosted: boolean;
  trial: boolean;
  lineOffset: number;
  allowJumps?: boolean;
  opponent?: string | null;
  strength?: string | null;
  challenge?: string | null;
  trace?: string | null;
  traceStep?: number | null;
  traceCode?: string | null;
  solution?: boolean;
}

type Fallback = string | number | boolean | null;

/** The attributes that concern the page round a board, and so are not among its options. */
const OF_PAGE = { hosted: [false], trial: [false], playground: [null], "line-offset": [0] };

/** Where the attributes are kept. */
interface Attributes {
  given(name: string): string | null;
  /** `null` removes the attribute and switches the text's option off. `undefined` only removes it. */
  give(name: string, text: string | null | undefined): void;
}

/** `hide-verdict` is `hideVerdict`. */
export const propertyOf = (attribute: string) =>
  attribute.replace(/-./g, (start) => start.charAt(1).toUpperCase());

/** Whatever a script has assigned, as text; `null` if it is nothing. */
export const textOf = (value: unknown) =>
  value === null || value === undefined ? null : `${value}`;

/** The attribute of each of `puzzle`'s settings, and the setting's value while nothing is set. */
export function fallbacksOf(puzzle: Puzzle): [attribute: string, fallback: Fallback][] {
  const all = Object.entries<readonly unknown[]>({ ...SCHEMA, ...OF_PAGE });
  // These three have properties of their own, which say what is on show.
  return all.flatMap(([name, [fallback, , only = puzzle]]) =>
    only === puzzle && !/^(lang|line|step)$/.test(name) ? [[name, fallback as Fallback]] : [],
  );
}

export function settingsOf(puzzle: Puzzle, board: Attributes): Settings {
  const settings = {} as Settings;
  for (const [name, fallback] of fallbacksOf(puzzle)) {
    Object.defineProperty(settings, propertyOf(name), {
      enumerable: true,
      get() {
        const text = board.given(name);
        if (!isSet(name, text)) return fallback;
        return typeof fallback === "number" ? Number(text) || fallback : fallback === false || text;
      },
      set(value: unknown) {
        const text = fallback === false ? (value && value !== "false" ? "" : null) : textOf(value);
        board.give(name, value === undefined ? value : text);
      },
    });
  }
  return settings;
}
