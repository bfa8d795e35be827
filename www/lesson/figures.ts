/** The boards of a lesson. Each stands in a `<figure>`, beside its text. */

import type { Question } from "../../build/elements/core.js";
import type { Board } from "../board/types.js";
import { isPuzzle, type Puzzle } from "../shared/puzzle.js";

/** Each board takes memory and time. Any after this many stay as text. */
export const MAX_BOARDS = 300;

export const FIGURES = "figure[data-puzzle]";

export interface Figure {
  element: HTMLElement;
  puzzle: Puzzle;
  /** The author's text. */
  text: string;
  /** The line of the Markdown on which its block opens. */
  line: number;
  board: Board;
}

/** The figures in `root`, each given a live board unless it has one with its text already. */
export function figuresIn(root: ParentNode): Figure[] {
  return [...root.querySelectorAll<HTMLElement>(FIGURES)]
    .slice(0, MAX_BOARDS)
    .flatMap((element) => {
      const { puzzle, line } = element.dataset;
      if (!isPuzzle(puzzle)) return [];
      const text = element.querySelector(":scope > pre")?.textContent ?? "";
      const board =
        element.querySelector<Board>(`:scope > ${puzzle}-board`) ??
        element.appendChild(document.createElement(`${puzzle}-board` as const));
      board.defaultValue = text;
      const offset = Number(line) || 0;
      if (board.lineOffset !== offset) board.lineOffset = offset;
      return { element, puzzle, text, line: Number(line), board };
    });
}

const questions = new WeakMap<Board, { text: string; question: Question | null }>();

/** What a figure asks of its reader. It stays so when they have shown the verdict or the solution. */
export function questionOf({ board, text }: Figure): Question | null {
  const { presentation, isCompact } = board;
  if (presentation && questions.get(board)?.text !== text) {
    const { isSecret, question } = presentation;
    // A compact board has no verdict to show.
    const asks = isSecret && !(question === "verdict" && isCompact) && !board.error;
    questions.set(board, { text, question: asks ? question : null });
  }
  return questions.get(board)?.question ?? null;
}

/** The row under a figure's board that has this class, made if need be. */
export function rowOf({ element }: Pick<Figure, "element">, className: string): HTMLElement {
  return (
    element.querySelector(`:scope > .${className}`) ??
    element.appendChild(Object.assign(document.createElement("div"), { className }))
  );
}
