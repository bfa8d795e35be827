import type { Method, PruneReason } from "../../../../build/engine/core.js";
import type { Words } from "../../../shared/lang.js";

export const METHODS: Record<Method, Words> = {
  "plain-dfs": ["Plain DFS", "朴素 DFS"],
  "visited-dfs": ["DFS, visited set", "判重 DFS"],
  bfs: ["BFS", "BFS"],
  bitboard: ["Bitboard", "位棋盘"],
};
const STACK: Words = ["Stack ({0}):", "栈（{0}）："];
export const PENDING: Record<Method, Words> = {
  "plain-dfs": STACK,
  "visited-dfs": STACK,
  bfs: ["Queue ({0}):", "队列（{0}）："],
  bitboard: ["Frontier ({0}):", "可达格（{0}）："],
};
export const REASONS: Record<PruneReason, Words> = {
  statue: ["Pruned, a statue is there:", "剪枝，该格有雕像："],
  crushed: ["Pruned, a statue falls there:", "剪枝，会被雕像砸中："],
  visited: ["Pruned, seen before:", "剪枝，已访问过："],
  "dead-end": ["Backed out of a dead end:", "无路可走，回溯："],
};

export const TRACING: Words = ["Tracing…", "运行中…"];
export const COMPARISON: Words = ["States that each method visits", "各算法访问的状态数"];
export const CODE: Words = ["The code of {0}", "{0} 的代码"];
const CELLS_KEY: Words = [
  "statue(t, y, x): is one there after t drops? around(i): i−1 to i+1, on the board. Rows and columns count from 0.",
  "statue(t, y, x)：下落 t 次后该格有无雕像。around(i)：棋盘内的 i−1 到 i+1。行和列从 0 开始。",
];
export const CODE_KEYS: Record<Method, Words> = {
  "plain-dfs": CELLS_KEY,
  "visited-dfs": CELLS_KEY,
  bfs: CELLS_KEY,
  bitboard: [
    "Bit 8r + c is the cell in row r and column c, counted from 0. Maria starts on bit 56, and Anna is on bit 7.",
    "第 8r + c 位表示第 r 行第 c 列，都从 0 开始。Maria 从第 56 位出发，Anna 在第 7 位。",
  ],
};
export const PRUNED_KEY: Words = [
  "×2: the line gave up two states in this step.",
  "×2 表示这一步在该行剪掉了两个状态。",
];
export const OTHER_CORNERS: Words = [
  "This code is for Maria and Anna in their usual corners, so no line is marked on this board.",
  "这份代码假定 Maria 和 Anna 在原题的两个角上，所以在这个棋盘上不标出当前行。",
];
export const CAP: Words = [
  "A subscript is a turn. A trace is capped at {0} steps.",
  "下标表示回合。演示上限为 {0} 步。",
];
export const NOT_8X8: Words = [
  "The algorithms can be watched on the contest's 8×8 board only. This one is {0}×{1}.",
  "算法演示只支持原题的 8×8 棋盘，当前是 {0}×{1}。",
];
export const BAD_METHOD: Words = [
  "The attribute trace must be one of {0}.",
  "trace 属性只能是 {0} 之一。",
];

export const STEP: Words = ["Step of the search", "搜索进度"];
export const SEARCH: Words = ["Search", "搜索"];
export const SHOW_ROUTE: Words = ["Show the route", "看路线"];
export const SHOW_SEARCH: Words = ["Show the search", "看搜索"];
