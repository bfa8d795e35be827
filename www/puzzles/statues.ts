/** `<statues-board>` */

import { Action } from "../../build/elements/core.js";
import type { Activity, BoardAccess, Description, Tool } from "../board/description.js";
import type { Cell, Overview } from "../board/types.js";
import { brushTools, placing, sideTools } from "./tools.js";
import * as words from "./words.js";

const isByFinger = () => globalThis.matchMedia?.("(pointer: coarse)").matches;

const isPerson = (board: BoardAccess, cell: Cell) => /[MA]/.test(board.letterAt(cell) ?? "");

function steering(board: BoardAccess): Activity {
  const width = board.overview?.width ?? 1;
  const index = board.moment?.letters.indexOf("M") ?? 0;
  return {
    help: isByFinger() ? words.HOW_TO_STEER : words.HOW_TO_STEER_WITH_KEYS,
    excuse: words.ONLY_MARIA,
    editsStart: false,
    pilot: { col: (index % width) + 1, row: Math.floor(index / width) + 1 },
    canCarry: (cell) => board.letterAt(cell) === "M",
  };
}

function painting(board: BoardAccess): Activity {
  return {
    help: words.HOW_TO_PAINT,
    excuse: words.NO_SHARING,
    editsStart: true,
    canCarry: (cell) => isPerson(board, cell),
    brushFor: (cell) => (board.letterAt(cell) === "S" ? "." : "S"),
  };
}

function editTools(board: BoardAccess, overview: Overview): Tool[] {
  if (board.isDiagram) {
    const brushes = brushTools(board, { S: words.STATUES, M: words.MARIA, A: words.ANNA });
    return [...sideTools(board, overview, 1, 64), ...brushes];
  }
  const scatter = () => Action.scatter(Math.random() * 2 ** 32);
  return [
    ...sideTools(board, overview, 2, 64),
    ...brushTools(board, {}),
    { kind: "button", name: words.RANDOM, run: () => board.apply(scatter) },
  ];
}

/** The switch between the reader's attempt and the solution, where there are both. */
function walkTools(board: BoardAccess): Tool[] {
  const { solution = false, hideVerdict } = board.settings;
  if (hideVerdict || board.isDiagram || (board.mode !== "play" && !board.hasAttempt)) return [];
  return [false, true].map((isSolution) => ({
    kind: "button",
    name: isSolution ? words.SOLUTION : words.ATTEMPT,
    pressed: isSolution === solution,
    run: () => board.showSolution(isSolution),
  }));
}

export const statues: Description = {
  puzzle: "statues",
  name: words.STATUES_BOARD,
  cells: { ".": words.EMPTY, S: words.STATUE, M: words.MARIA, A: words.ANNA },
  targetColor: "maria",

  activity(board) {
    if (board.mode !== "edit") return steering(board);
    return board.brush && board.isDiagram ? placing(board, board.brush) : painting(board);
  },

  move(board, from, to) {
    if (board.mode !== "edit") return board.play(from, to);
    const mayMove = board.step === 0 && isPerson(board, from) && !isPerson(board, to);
    return mayMove ? Action.put(to, board.letterAt(from) ?? ".") : null;
  },

  tools(board, overview) {
    const own =
      board.mode === "play" ? [board.takeBackTool, board.restartTool] : editTools(board, overview);
    return [...own, ...walkTools(board)];
  },
};
