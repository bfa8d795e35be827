/** The kinds of saved work: each puzzle, and texts that no board shows. */

import { toState } from "../shared/link.js";
import { isPuzzle, PUZZLES } from "../shared/puzzle.js";

export const KINDS = [...PUZZLES, "lesson"] as const;

export type Kind = (typeof KINDS)[number];

/** A board's state, or the like for another kind. Stashed saves call the kind `puzzle`. */
export interface WorkState {
  puzzle: Kind;
  step: number;
  options: Record<string, string | undefined>;
  text: string;
}

/** The state in `record`, which may come from anywhere, or `null` if it holds none. */
export function toWorkState(record: unknown): WorkState | null {
  const { puzzle, options, text } = Object(record);
  if (isPuzzle(puzzle)) return toState(record);
  if (!KINDS.includes(puzzle) || typeof text !== "string") return null;
  const strings = Object.entries<string>(Object(options)).filter(
    ([, it]) => typeof it === "string",
  );
  return { puzzle, step: 0, options: Object.fromEntries(strings), text };
}
