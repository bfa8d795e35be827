/** The wording around a tutorial's own text. */

import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/link.js";

export const TITLES: Record<Puzzle, Words> = {
  statues: ["Statues: a tutorial for Codeforces 128A", "雕像：Codeforces 128A 题解"],
  capture: ["The capture game: a tutorial for Luogu P6050", "吃子游戏：洛谷 P6050 题解"],
};
export const PLAYGROUND: Words = ["Playground", "练习场"];
export const LANGUAGE: Words = ["English", "中文"];
