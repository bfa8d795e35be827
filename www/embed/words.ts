/** The wording of the iframe's page. */

import type { Words } from "../shared/lang.js";

export const PROBLEMS = {
  empty: [
    "This frame's address names no puzzle. Copy the iframe from the playground's Embed dialog.",
    "这个框架的地址中没有题目。请从练习场的“嵌入”对话框复制 iframe 代码。",
  ],
  damaged: [
    "This board's link is cut off or damaged. The page's author needs to copy it again.",
    "这个棋盘的链接不完整或已损坏，需要页面作者重新复制。",
  ],
  newer: [
    "This board's link was made by a newer gridplay than this site has.",
    "这个棋盘的链接来自更新版本的 gridplay，本站无法打开。",
  ],
  tooLarge: ["This board's text is over 16 MiB.", "这个棋盘的文本超过 16 MiB。"],
  noBoards: [
    "gridplay.js did not load, so the board cannot be drawn. This is its text:",
    "gridplay.js 加载失败，无法绘制棋盘。以下是题目文本：",
  ],
} satisfies Record<string, Words>;

export const OPEN: Words = ["Open the playground", "打开练习场"];
