/** What is said round a mistake. The sentences on what the programs do come from the core. */

import type { Words } from "../../../shared/lang.js";

export const BY_THE_RULES: Words = ["By the rules", "按照规则"];
export const RIGHT_OUTPUT: Words = ["✓ prints", "✓ 输出"];
export const WRONG_OUTPUT: Words = ["✗ prints", "✗ 输出"];
export const FIRST_DIFFERENCE: Words = ["First difference", "第一处不同"];

export const NOT_YET: Words = ["Not yet: both print the same.", "还不行：两个程序的输出相同。"];
export const SOLVED: Words = ["Solved, with {0}.", "成功！用了 {0}。"];
export const NOT_THIS_ONE: Words = [
  "Solved before, but here both print the same.",
  "之前已成功，但这里两个程序的输出相同。",
];
export const ALREADY: Words = [
  "This start exposes it already. Make another.",
  "初始局面已经是反例了，请再构造一个。",
];
export const SHOWN: Words = [
  "Shown, not solved. Reset to try.",
  "这是答案，不算完成。重置后可自己尝试。",
];
export const SHOW_SMALLEST: Words = ["Show the smallest", "显示最小反例"];

export const HOW_TO_BUILD: Words = [
  "Click a cell to add a statue, or to remove one.",
  "点击格子可添加或移除雕像。",
];
export const PEOPLE_STAY: Words = [
  "Maria and Anna stay where they are. Change the statues.",
  "Maria 和 Anna 的位置不能变，请改动雕像。",
];
export const HOW_TO_PLAY: Words = [
  "Click a piece of either side, and then a cell. Illegal moves are played too.",
  "先点任意一方的棋子，再点目标格。不合法的走法也可以走。",
];
export const PICK_A_PIECE: Words = ["Click a piece first.", "请先点击一枚棋子。"];
export const STEP_OFF: Words = ["Off the edge", "走出棋盘"];
export const PICK_AT_EDGE: Words = [
  "Click a piece at the edge of the board first.",
  "请先点击一枚位于棋盘边缘的棋子。",
];
