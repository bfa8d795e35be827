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
export const AT_CELL: Words = ["Turn {0}, Maria at {1}.", "第 {0} 回合，Maria 在 {1}。"];
export const AT_TURN: Words = ["Turn {0}.", "第 {0} 回合。"];
export const SO_FAR: Words = ["States so far: {0}.", "已访问 {0} 个状态。"];
export const ENDS: Words = ["It answers {0}.", "得出 {0}。"];
export const SURVIVED: Words = [
  "It need not walk to Anna: after {0} turns, no statue is left that could fall on Maria.",
  "不必走到 Anna 身边：{0} 回合之后，已没有雕像能砸中 Maria。",
];
export const CAPPED: Words = ["It stops here, at the cap.", "已达上限，到此为止。"];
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
