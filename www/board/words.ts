/** The wording of the elements' controls. What is said about a puzzle comes from the core. */

import type { Words } from "../shared/lang.js";

export const STATUES_BOARD: Words = ["Statues board", "雕像棋盘"];
export const CAPTURE_BOARD: Words = ["Capture game board", "吃子棋盘"];
export const CELLS: Record<string, Words> = {
  ".": ["empty", "空"],
  S: ["statue", "雕像"],
  M: ["Maria", "Maria"],
  A: ["Anna", "Anna"],
  h: ["red", "红子"],
  l: ["blue", "蓝子"],
};
export const TARGET: Words = [", can move here", "，可走"];

export const FIRST: Words = ["Start", "开头"];
export const BACK: Words = ["Back", "上一步"];
export const PLAY: Words = ["Play", "播放"];
export const PAUSE: Words = ["Pause", "暂停"];
export const FORWARD: Words = ["Forward", "下一步"];
export const LAST: Words = ["End", "结尾"];
export const STEP: Words = ["Step", "步数"];
export const SPEED: Words = ["Speed", "速度"];

export const OUTPUT: Words = ["The judge's output", "评测输出"];
export const REVEAL: Words = ["Show the verdict", "显示结果"];
export const PLACE: Words = ["Line {0}, column {1}: ", "第 {0} 行第 {1} 列："];
export const TEXT: Words = ["Puzzle text", "题目文本"];
export const OPEN: Words = ["Open in the playground", "在练习场中打开"];
export const NO_WASM: Words = [
  "The board cannot be drawn: WebAssembly is blocked here, or the browser is too old.",
  "无法绘制棋盘：此处禁用了 WebAssembly，或浏览器版本过旧。",
];
export const NO_ENGINE: Words = [
  "The engine did not load: gridplay-engine.js must be beside gridplay.js.",
  "引擎加载失败：gridplay-engine.js 须与 gridplay.js 在同一目录。",
];
export const RETRY: Words = ["Try again", "重试"];

export const TAKE_BACK: Words = ["Take back", "悔棋"];
export const RESET: Words = ["Reset", "重置"];
export const CLEAR: Words = ["Clear", "清空"];
export const RANDOM: Words = ["Random", "随机"];
export const WIDTH: Words = ["Width", "宽"];
export const HEIGHT: Words = ["Height", "高"];
export const SIZE: Words = ["Size", "大小"];
export const NEW_GAME: Words = ["New game", "新对局"];
export const SET_UP: Words = ["Set up", "摆棋"];
export const BRUSHES: Record<string, Words> = {
  h: ["Red", "红子"],
  l: ["Blue", "蓝子"],
  ".": ["Erase", "擦除"],
};
export const BLUE_FIRST: Words = ["Blue moves first", "蓝方先走"];
export const START_HERE: Words = ["Start from here", "从此局面开始"];

export const HOW_TO_PAINT: Words = [
  "Click or drag to add and remove statues. Drag Maria and Anna.",
  "点击或拖动以增减雕像，也可拖动 Maria 和 Anna。",
];
export const HOW_TO_REWIND: Words = [
  "Click the board to go back to turn 0 and edit.",
  "点击棋盘可回到第 0 回合再编辑。",
];
export const HOW_TO_STEER: Words = [
  "Click a cell next to Maria, or her own to wait. Keys: QWE, ASD, ZXC.",
  "点击 Maria 的相邻格，点她自己则原地不动。按键：QWE、ASD、ZXC。",
];
export const HOW_TO_MOVE: Words = ["Click or drag a piece to move it.", "点击或拖动棋子走棋。"];
export const HOW_TO_SET_UP: Words = ["Click or drag to place pieces.", "点击或拖动以摆放棋子。"];
