import type { GameResult, Side, Strength } from "../../../../build/engine/core.js";
import type { Words } from "../../../shared/lang.js";

export const SIDES: Record<Side, Words> = { red: ["Red", "红方"], blue: ["Blue", "蓝方"] };
export const STRENGTHS: Record<Strength, Words> = {
  easy: ["Easy", "简单"],
  medium: ["Medium", "中等"],
  strong: ["Strong", "困难"],
};

export const ANALYSING: Words = ["Analysing…", "分析中…"];
export const LABELS: Record<GameResult, Words> = {
  win: ["W{0}", "胜{0}"],
  loss: ["L{0}", "负{0}"],
  draw: ["=", "和"],
};
export const KEY: Words = [
  "W5 wins in 5 plies (moves by either side), L6 loses in 6, and = draws. A signed number is an estimate, where a win is 1000.",
  "胜5：走棋方在 5 步后获胜（双方的步数都算）。负6：6 步后落败。和：和棋。带正负号的数是估值，满分 1000。",
];
export const MOVES: Words = ["Values of the moves", "各走法的评估"];
export const PROVED: Words = ["With best play: {0}.", "双方走法最优时：{0}。"];
export const UNPROVED: Words = ["Not proved: {0}.", "尚无定论：{0}。"];
export const DRAW: Words = ["a draw", "和棋"];
export const WINS: Words = ["{0} wins", "{0}必胜"];
export const WINS_NOW: Words = ["{0} wins at once", "{0}一步获胜"];
export const WINS_IN: Words = ["{0} wins in {1} plies", "{0} {1} 步后获胜"];
export const LEADS: Words = ["{0} leads by {1} points", "{0}领先 {1} 分"];
export const LEVEL: Words = ["about level", "大致均势"];
export const BEST: Words = ["Best: {0}", "最佳着法：{0}"];
export const HINT: Words = ["Hint", "提示"];

export const THINKING: Words = ["Thinking…", "电脑思考中…"];
export const PLAYS: Words = ["Computer: {0} ({1}).", "电脑执{0}（{1}）。"];
export const WAITING: Words = ["The computer waits.", "电脑已暂停。"];
export const RESUME: Words = ["Let it move", "让电脑走"];
export const BAD_OPPONENT: Words = [
  "The attribute opponent must be red or blue.",
  "opponent 属性只能是 red 或 blue。",
];

export const CHECKING: Words = ["Checking…", "检查中…"];
export const SOLVE: Words = ["Solve it", "开始解题"];

export const REVIEWING: Words = ["Reviewing…", "复盘中…"];
export const GRAPH: Words = [
  "Evaluation graph: Red is ahead above the line, and Blue below it",
  "形势图：中线以上红方占优，以下蓝方占优",
];
export const SAMPLED: Words = [
  "Only {0} evenly spread steps are reviewed.",
  "仅分析了均匀选取的 {0} 个局面。",
];
export const CHANGES: Words = ["Moves that changed the result", "改变胜负的走法"];
export const TO_DRAW: Words = ["Move {0} ({1}): now a draw", "第 {0} 步（{1}）：变为和棋"];
export const TO_WIN: Words = ["Move {0} ({1}): now {2} wins", "第 {0} 步（{1}）：变为{2}胜"];
export const ON_SIDE_LINE: Words = ["The engine is on side line {0}.", "引擎正在分析分支 {0}。"];
