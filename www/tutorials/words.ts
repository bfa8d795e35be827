/** The wording around a tutorial's own text. */

import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/link.js";

export const TITLES: Record<Puzzle, Words> = {
  statues: ["Statues: a tutorial for Codeforces 128A", "雕像：Codeforces 128A 题解"],
  capture: ["The capture game: a tutorial for Luogu P6050", "吃子游戏：洛谷 P6050 题解"],
};
export const SUMMARIES: Record<Puzzle, Words> = {
  statues: [
    "Search a maze whose walls fall, and avoid the usual mistakes.",
    "在墙会下落的迷宫里搜索，并避开常见的错误。",
  ],
  capture: [
    "Read the rules with care, write the referee, and learn who wins.",
    "仔细读懂规则，写出裁判程序，再看看谁会赢。",
  ],
};
export const PLAYGROUND: Words = ["Playground", "练习场"];
export const LANGUAGE: Words = ["English", "中文"];
