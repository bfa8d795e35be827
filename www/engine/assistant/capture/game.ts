/** The game on a board, as the engine's features see it. */

import type { Move, Side } from "../../../../build/engine/core.js";
import type { CaptureBoardElement } from "../../../elements/capture-board.js";
import type { CaptureResult } from "../../../elements/types.js";
import { bounded } from "../../../shared/wasm.js";

export interface Game {
  readonly text: string;
  readonly allowJumps: boolean;
  readonly size: number;
  readonly step: number;
  readonly result: CaptureResult;
  /** Who may move at the step on show: nobody at the end, or at an illegal move. */
  readonly mover: Side | null;
  /** The first arguments of a call about the step on show. */
  readonly position: [text: string, step: number, allowJumps: boolean];
}

/** The game on `board`, unless its text is malformed. */
export function gameOn(board: CaptureBoardElement): Game | null {
  const { result, overview, step } = board;
  if (!result || !overview) return null;
  const [text, allowJumps] = [bounded(board.value), !!board.allowJumps];
  const isOpen = step < result.movesPlayed + (result.status === "finished" ? 0 : 1);
  const mover = isOpen ? sideAt(result, step) : null;
  const size = overview.width;
  return { text, allowJumps, size, step, result, mover, position: [text, step, allowJumps] };
}

export function other(side: Side): Side {
  return side === "red" ? "blue" : "red";
}

/** Whose turn it is after `step` moves. */
export function sideAt({ toMove, movesPlayed }: CaptureResult, step: number): Side {
  return (movesPlayed - step) % 2 === 0 ? toMove : other(toMove);
}

/** Whether the overlay `name` is on. A hidden verdict hides them all, as each gives it away. */
export function shows(board: CaptureBoardElement, name: string): boolean {
  return !board.hideVerdict && (board.overlays ?? "").split(/\s+/).includes(name);
}

export function nameOf({ from, to }: Move): string {
  return `(${from.col},${from.row})→(${to.col},${to.row})`;
}
