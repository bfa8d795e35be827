import type { GameResult, Gravity, Side, Strength } from "../../../../build/engine/core.js";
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
export const LEGEND: Record<GameResult, Words> = {
  win: ["wins in 5 plies (moves by either side)", "5 步后获胜（双方的步数都算）"],
  loss: ["loses in 6", "6 步后落败"],
  draw: ["draws", "和棋"],
};
export const BALANCE: Words = ["Evaluation, in pieces", "形势（以棋子数计）"];
export const BEST_LINES: Words = ["Best lines", "最佳变化"];
export const PLAY_LINE: Words = ["Play this as a side line", "作为分支走出"];
export const DEPTH: Words = ["Depth {0}", "深度 {0}"];
export const STOP: Words = ["Stop", "停止"];
export const DEEPER: Words = ["Deeper", "加深"];
export const UNLESS_JUMPS: Words = ["If nobody jumps: {0}.", "若双方都不跳子：{0}。"];
export const IGNORES_JUMPS: Words = ["The engine ignores jumps.", "引擎不考虑跳子。"];
export const DRAWN: Words = ["Draw", "和棋"];
export const MOVES: Words = ["Every move", "全部走法"];
export const PROVED: Words = ["With best play: {0}.", "双方走法最优时：{0}。"];
export const UNPROVED: Words = ["Not proved: {0}.", "尚无定论：{0}。"];
export const DRAW: Words = ["a draw", "和棋"];
export const WINS: Words = ["{0} wins", "{0}必胜"];
export const WINS_NOW: Words = ["{0} wins at once", "{0}一步获胜"];
export const WINS_IN: Words = ["{0} wins in {1} plies", "{0} {1} 步后获胜"];
export const LEADS: Words = ["{0} leads by {1} pieces", "{0}领先约 {1} 子"];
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
export const STRETCH: Words = ["Moves {0} to {1}", "第 {0} 至 {1} 步"];
export const FAULTS: Words = ["Inaccuracies and blunders", "疑问手与败着"];
export const SIGNS: Record<Gravity, string> = { inaccuracy: "?!", blunder: "??" };
export const GRAVITIES: Record<Gravity, Words> = {
  inaccuracy: ["Inaccuracy", "疑问手"],
  blunder: ["Blunder", "败着"],
};
/** The same, where it rests on an estimate. */
export const LIKELY: Record<Gravity, Words> = {
  inaccuracy: ["Inaccuracy (estimate)", "疑问手（估计）"],
  blunder: ["Blunder (estimate)", "败着（估计）"],
};
export const FAULT: Words = ["Move {0} ({1}): {2}", "第 {0} 步（{1}）：{2}"];
export const TO_DRAW: Words = ["now a draw", "变为和棋"];
export const TO_WIN: Words = ["now {0} wins", "变为{0}胜"];
export const PLAYED: Words = ["Played:", "实战："];
export const BETTER: Words = ["Better:", "应走："];
export const TALLY: Words = [
  "Blunders: Red {0}, Blue {1}. Inaccuracies: Red {2}, Blue {3}.",
  "败着：红方 {0}，蓝方 {1}。疑问手：红方 {2}，蓝方 {3}。",
];
export const NO_FAULTS: Words = ["No inaccuracies or blunders found.", "没有发现疑问手或败着。"];

export const WORKING: Words = ["Working…", "处理中…"];
export const NO_ROOM: Words = [
  "That line does not fit: the side lines are too deep or too many.",
  "无法加入这条变化：分支太深或太多。",
];
export const NOT_IN_EXERCISE: Words = [
  "Only its author's view can add a line to an exercise.",
  "只有在作者视图中才能给练习加入变化。",
];
export const MAKE_EXERCISE: Words = ["Make an exercise", "生成练习"];
export const EXERCISE: Words = ["Exercise", "练习"];
export const BACK_TO_GAME: Words = ["Back to the game", "回到对局"];
export const ON_SIDE_LINE: Words = ["The engine is on side line {0}.", "引擎正在分析分支 {0}。"];
