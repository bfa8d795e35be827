/** The wording of each puzzle's cells, tools and help. */

import type { Words } from "../shared/lang.js";

export const EMPTY: Words = ["empty", "空"];
export const CLEAR: Words = ["Clear", "清空"];

export const STATUES_BOARD: Words = ["Statues board", "雕像棋盘"];
export const STATUE: Words = ["statue", "雕像"];
export const STATUES: Words = ["Statues", "雕像"];
export const MARIA: Words = ["Maria", "Maria"];
export const ANNA: Words = ["Anna", "Anna"];
export const WIDTH: Words = ["Width", "宽"];
export const HEIGHT: Words = ["Height", "高"];
export const RANDOM: Words = ["Random", "随机"];
export const ATTEMPT: Words = ["My attempt", "我的尝试"];
export const SOLUTION: Words = ["Solution", "答案"];
export const HOW_TO_PAINT: Words = [
  "Click or drag to add and remove statues. Drag Maria and Anna.",
  "点击或拖动以增减雕像，也可拖动 Maria 和 Anna。",
];
export const NO_SHARING: Words = [
  "Maria and Anna each need a cell of their own.",
  "Maria 和 Anna 要各占一格。",
];
export const HOW_TO_STEER: Words = [
  "Click a cell next to Maria, or her own to wait.",
  "点击 Maria 的相邻格，点她自己则原地不动。",
];
export const HOW_TO_STEER_WITH_KEYS: Words = [
  `${HOW_TO_STEER[0]} Keys: QWE, ASD, ZXC.`,
  `${HOW_TO_STEER[1]}按键：QWE、ASD、ZXC。`,
];
export const ONLY_MARIA: Words = [
  "Only Maria can be moved while you play.",
  "试玩时只能移动 Maria。",
];

export const CAPTURE_BOARD: Words = ["Capture game board", "吃子棋盘"];
export const RED: Words = ["red", "红子"];
export const BLUE: Words = ["blue", "蓝子"];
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
export const HOW_TO_MOVE: Record<"red" | "blue", Words> = {
  red: ["Click or drag a red piece to move it.", "点击或拖动红子走棋。"],
  blue: ["Click or drag a blue piece to move it.", "点击或拖动蓝子走棋。"],
};
export const MOVE_ANY: Words = ["Click or drag any piece to move it.", "点击或拖动任一棋子走棋。"];
export const WHOSE_TURN: Record<"red" | "blue", Words> = {
  red: ["It is red's turn: pick a red piece first.", "轮到红方，请先选一枚红子。"],
  blue: ["It is blue's turn: pick a blue piece first.", "轮到蓝方，请先选一枚蓝子。"],
};
export const HOW_TO_SET_UP: Words = ["Click or drag to place pieces.", "点击或拖动以摆放棋子。"];
export const HOW_TO_ERASE: Words = ["Click or drag to remove pieces.", "点击或拖动以擦除棋子。"];
export const NOTHING_TO_ERASE: Words = [
  "There is no piece to remove there.",
  "那里没有可擦除的棋子。",
];
