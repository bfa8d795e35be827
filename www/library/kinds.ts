/** The kinds of saved work: each puzzle, and texts that no board shows. */

import { toState } from "../shared/link.js";
import { isPuzzle, PUZZLES, type Puzzle } from "../shared/puzzle.js";

/** The kind of a program that solves `puzzle`. */
export const programKind = (puzzle: Puzzle) => `${puzzle}-program` as const;

export const KINDS = [...PUZZLES, "lesson", ...PUZZLES.map(programKind)] as const;

export type Kind = (typeof KINDS)[number];

/** If `kind` is a program's, the puzzle that it solves and is shown beside. */
export const solvedBy = (kind: Kind) => PUZZLES.find((puzzle) => programKind(puzzle) === kind);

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
