/** The wording of the lesson editor. */

import type { Words } from "../../shared/lang.js";
import type { Puzzle } from "../../shared/puzzle.js";

export const VIEW: Words = ["View", "视图"];
export const WRITE: Words = ["Write", "编写"];
export const READ: Words = ["Read", "阅读"];
export const WRITE_TELLS: Words = ["Write shows the answers.", "“编写”会显示答案。"];
export const MARKDOWN: Words = ["Markdown", "Markdown"];
export const LESSON: Words = ["The lesson", "教程内容"];
export const WORKING: Words = ["Working…", "处理中…"];
export const WELCOME: Words = [
  "A lesson is Markdown with live boards in it. Start writing, or open one of these.",
  "教程就是带有活棋盘的 Markdown。直接开始写，或者打开下面的一篇。",
];

export const ALL_LESSONS: Words = ["All lessons", "全部教程"];
export const TUTORIALS: Words = ["Tutorials", "题解教程"];
export const OWN_LESSONS: Words = ["Your lessons", "我的教程"];
export const OLDER_LESSONS: Words = ["Older lessons", "更早的教程"];
export const NO_OWN_LESSONS: Words = [
  "A lesson is Markdown with live boards and exercises. Those that you write or open are kept here.",
  "教程就是带有活棋盘和练习的 Markdown。你写过或打开过的教程都会保存在这里。",
];

export const FILE: Words = ["File", "文件"];
export const NEW: Words = ["New lesson", "新建教程"];
export const OPEN_FILE: Words = ["Open a .md file", "打开 .md 文件"];
export const SAVE_FILE: Words = ["Save as a .md file", "保存为 .md 文件"];
export const OPEN_SAMPLE: Words = ["A short sample", "简短的示例"];
export const EXPORT: Words = ["Export", "导出"];
export const OFFLINE: Words = ["One offline HTML file", "单个离线 HTML 文件"];
export const FOR_LUOGU: Words = ["Markdown for Luogu", "用于洛谷的 Markdown"];
export const WITH_PICTURES: Words = ["Markdown with {0} pictures", "带 {0} 图片的 Markdown"];
export const NO_SCRIPTS: Words = [
  "A script that the file needs did not load. Check the connection.",
  "文件所需的脚本未能加载，请检查网络连接。",
];
export const NO_FORMULAS: Words = [
  "formulas.js did not load, so formulas show as they are written.",
  "formulas.js 未能加载，公式暂时显示为源码。",
];

export const ADD: Words = ["Add to the lesson", "加入教程"];
/** Each is a button's label, and its tooltip. */
export const ADD_BOARD: Record<Puzzle, [Words, Words]> = {
  statues: [
    ["Statues board", "雕像棋盘"],
    ["Add the board that is open under Statues", "加入“雕像”页上的棋盘"],
  ],
  capture: [
    ["Capture board", "吃子棋盘"],
    ["Add the board that is open under Capture game", "加入“吃子游戏”页上的棋盘"],
  ],
};
export const ADD_PUZZLE: Record<Puzzle, [Words, Words]> = {
  statues: [
    ["Statues puzzle", "雕像新题"],
    ["Generate a Statues puzzle, of the kind chosen last", "按上次选择的类型生成一道雕像题"],
  ],
  capture: [
    ["Capture puzzle", "吃子新题"],
    [
      "Generate a puzzle to win, in the number of moves chosen last",
      "按上次选择的步数生成一道取胜题",
    ],
  ],
};

export const ADD_EXERCISE: Words = ["Program", "编程练习"];
/** Each takes the name of a language. */
export const EXERCISE_IN: Record<Puzzle, Words> = {
  statues: ["Statues in {0}", "雕像（{0}）"],
  capture: ["The capture game in {0}", "吃子游戏（{0}）"],
};

export const EDIT: Words = ["Edit", "编辑"];
export const EDIT_BOARD: Words = ["Edit board {0}", "编辑第 {0} 个棋盘"];
export const OPTIONS: Words = ["Options", "选项"];
export const OPTIONS_OF: Words = ["Options of board {0}", "第 {0} 个棋盘的选项"];
export const PLAYABLE: Words = ["The reader can play", "读者可以走棋"];
export const COMPACT: Words = ["Compact", "紧凑显示"];
export const HIDE_VERDICT: Words = ["Hide the verdict", "隐藏结果"];
export const AUTOPLAY: Words = ["Play by itself", "自动播放"];
export const START_AT: Words = ["Open at the step on show ({0})", "打开时显示当前这一步（{0}）"];
export const ON_THE_BENCH: Words = ["Board {0} of “{1}”", "“{1}”的第 {0} 个棋盘"];
export const NO_TARGET: Words = [
  "This link leads nowhere: the lesson has no board or heading called “{0}”.",
  "这个链接无处可去：教程里没有名为“{0}”的棋盘或标题。",
];
export const NO_POSITION: Words = [
  "This link leads nowhere: the board “{0}” has no such line or step.",
  "这个链接无处可去：棋盘“{0}”没有这个分支或这一步。",
];
export const NO_WIN: Words = ["The answer does not win in time. {0}", "答案不能按时取胜。{0}"];
export const BOARD_GONE: Words = [
  "The lesson no longer has this board.",
  "教程里已经没有这个棋盘了。",
];
export const KEPT_APART: Words = [
  "{0} Your changes are kept as a puzzle of their own.",
  "{0}你的改动已另存为一道题。",
];

const sample = (text: TemplateStringsArray) => text.raw.join("").replaceAll("~~~", "```");

export const SAMPLE: Words = [
  sample`# Two against one

Prose is Markdown, and formulas go between dollar signs: a run of $N - 2$ takes a run of $1$.

~~~capture
//: diagram
.hll
//: cross 2,1 bad
//: caption Two blue pieces take a red one.
~~~

A fenced block is a board. **Edit** opens it with all the playground's tools, and the text follows.
A link can move it: see [the mistake](#trap:1), or [a better move](#trap:1a:1).

~~~capture
//: id trap
4 2
1 2 2 2 // This walks into a capture.
//: arrow 3,1 3,2 bad
//> or 2 1 2 2 // This is safe.
3 1 3 2 // Two against one.
~~~

And a board can ask a question.

~~~capture
4 2
1 3 2 3
//: exercise Blue to move. Take a piece.
//: hint Look at row 3.
3 4 3 3 // Two against one.
//> or 4 3 3 3 // That leaves one blue piece in the row.
~~~
`,
  sample`# 二吃一

正文用 Markdown 写，公式写在美元符号之间：连续 $N - 2$ 枚棋子可以吃掉 $1$ 枚。

~~~capture
//: diagram
.hll
//: cross 2,1 bad
//: caption 两枚蓝子吃掉一枚红子。
~~~

一个代码块就是一个棋盘。点**编辑**就能用练习场的全部工具修改它，文本会随之更新。链接可以让棋盘跳到某一步：看看[这步错棋](#trap:1)，或者[更好的走法](#trap:1a:1)。

~~~capture
//: id trap
4 2
1 2 2 2 // 这步棋送吃。
//: arrow 3,1 3,2 bad
//> or 2 1 2 2 // 这样走就安全。
3 1 3 2 // 二吃一。
~~~

棋盘还可以出题。

~~~capture
4 2
1 3 2 3
//: exercise 蓝方走，吃掉一枚红子。
//: hint 看第 3 行。
3 4 3 3 // 二吃一。
//> or 4 3 3 3 // 这样这一行还是只有一枚蓝子。
~~~
`,
];
