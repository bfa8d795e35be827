/** The game on a board, as the engine's features see it. */

import type { Move } from "../../../../build/engine/core.js";
import type { Control } from "../../../board/control.js";
import type { Inquiry } from "../asker.js";

const TABLE_SIZE = 4;
/** A search waits this long, in case the reader is only passing through the position. */
const SETTLE_MS = 120;

export interface Game {
  readonly text: string;
  readonly allowJumps: boolean;
  /** Whether the 4×4 table has its positions. */
  readonly isSolved: boolean;
  /** How many legal moves it has. */
  readonly moves: number;
  /** The first arguments of a call about the step on show, or the last legal one. */
  readonly position: [text: string, step: number, allowJumps: boolean];
}

/** The game on `board`, unless its text is malformed. */
export function gameOn(board: Control): Game | null {
  const { lineResult: result, lineText: text, overview, step, settings } = board;
  if (!result || !("movesPlayed" in result)) return null;
  const [moves, allowJumps] = [result.movesPlayed, !!settings.allowJumps];
  const isSolved = overview?.width === TABLE_SIZE;
  return { text, allowJumps, isSolved, moves, position: [text, Math.min(step, moves), allowJumps] };
}

/** Readies the engine for a question about `game`. */
export function prepare(inquiry: Inquiry, game: Game): Promise<void> {
  return game.isSolved ? inquiry.prepareTable() : inquiry.pause(SETTLE_MS);
}

export function nameOf({ from, to }: Move): string {
  return `(${from.col},${from.row})→(${to.col},${to.row})`;
}
