/** The playground's wording. */

import { FIND_MY_BUG } from "../page/words.js";
import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/puzzle.js";
import type { Panel } from "./layout.js";

export const PURPOSE: Words = [
  "Try inputs for two contest puzzles, see the answer at once, and find the bug in your program.",
  "两道竞赛题的练习场：修改输入，立即看到答案，并找出程序里的错。",
];

interface About {
  name: Words;
  problem: Words;
  rules: Words[];
  /** The name of the fold with the engine's games and puzzles. */
  practice: Words;
}

export const PUZZLES: Record<Puzzle, About> = {
  statues: {
    name: ["Statues", "雕像"],
    problem: ["Codeforces 128A", "Codeforces 128A"],
    practice: ["Get a board to solve", "出题练习"],
    rules: [
      ["Can Maria (M) reach Anna (A)?", "Maria（M）能走到 Anna（A）身边吗？"],
      [
        "Each turn she steps to a free neighbouring cell, diagonals too, or waits.",
        "每回合她走到相邻的空格（可以斜走），或原地不动。",
      ],
      [
        "Then every statue drops one row. If one lands on her, she loses.",
        "然后所有雕像下落一行，被砸中就输了。",
      ],
    ],
  },
  capture: {
    name: ["Capture game", "吃子游戏"],
    problem: ["Luogu P6050", "洛谷 P6050"],
    practice: ["Play against the computer", "人机对弈与残局练习"],
    rules: [
      [
        "Red and blue take turns to step one cell up, down, left or right. The mover captures if its new row or column holds just:",
        "红蓝轮流走棋，每步向上下左右走一格。落点所在的行或列中只有下列阵形时，即可吃子：",
      ],
      [
        "That is 6×6. On N×N, N−2 take one; above 4×4, N−3 also take one or two.",
        "以上是 6×6。N×N 时，N−2 子吃 1 子；大于 4×4 时，N−3 子也可吃 1 或 2 子。",
      ],
      [
        "Whoever cannot step, or is down to N/2 pieces, loses.",
        "无子可动或只剩不超过 N/2 子的一方输。",
      ],
    ],
  },
};

/** Lines of a 6×6 board just after red's move. An `x` is a blue piece that is taken. */
export const PATTERNS: { line: string; caption: Words }[] = [
  { line: "hhhhx.", caption: ["Four take one", "四子吃一子"] },
  { line: ".hhhx.", caption: ["Three take one", "三子吃一子"] },
  { line: ".hhhxx", caption: ["Three take two", "三子吃两子"] },
  { line: "hhhl.l", caption: ["A gap: no capture", "有空隙：不吃子"] },
];

export const MENU: Words = ["Menu", "菜单"];
export const SHARE_MENU: Words = ["Share", "分享"];
export const PUZZLE_TABS: Words = ["Puzzle", "题目"];
export const TUTORIAL: Words = ["Read the tutorial", "阅读教程"];
export const LESSONS: Words = ["Lessons", "教程"];
export const AUTHORS_VIEW: Words = ["Author's view", "作者视图"];
export const HOLDS_ANSWER: Words = [
  "This would give an answer away. It opens when the question is solved, or its answer is shown.",
  "这里会泄露答案，解出题目或显示答案后即可查看。",
];
export const TRY_KEPT: Words = [
  "Your try was written into the text, so that it can be annotated.",
  "为了加批注，你的尝试已写入文本。",
];
export const LOADING: Words = ["Loading…", "正在加载…"];
export const NO_LATER: Words = [
  "Some of the tools did not load (later.js). The board and the text still work, and are saved.",
  "部分工具未能加载（later.js）。棋盘和文本仍可使用，内容也会保存。",
];
export const LOADING_LESSONS: Words = ["Loading the lesson editor…", "正在加载教程编辑器…"];
export const NO_LESSONS: Words = [
  "lesson.js did not load. Check the connection, or reload the page; the lesson is safe.",
  "lesson.js 未能加载，请检查网络连接，或刷新页面。教程内容没有丢失。",
];
export const ADDED_TO_LESSON: Words = ["Added to “{0}”.", "已加入“{0}”。"];
export const SHOW_LESSON: Words = ["Show the lesson", "查看教程"];
export const UNTITLED_PROGRAM: Words = ["Untitled program", "未命名程序"];
export const BACK_TO_LESSON: Words = ["Done", "完成"];
export const TO_THE_LESSON: Words = ["Back to the lesson", "返回教程"];
export const NO_EXERCISE_PROGRAM: Words = [
  "The exercise's program is not in this browser's saved work. Go back to its lesson.",
  "此浏览器的存档里没有这道练习的程序，请返回教程。",
];
export const LESSON_REPLACED: Words = ["Your last lesson is in Saved work.", "上一篇教程已存档。"];
export const REOPEN_LESSON: Words = ["Reopen", "回到上一篇"];
export const DARK_THEME: Words = ["Dark theme", "深色主题"];
export const LIGHT_THEME: Words = ["Light theme", "浅色主题"];
export const OTHER_LANG: Words = ["中文", "English"];

export const EXAMPLES: Words = ["Examples", "示例"];
export const MORE_EXAMPLES: Words = ["More examples, or your own file", "更多示例，或打开文件"];
export const SAMPLE: Words = ["Sample {0}", "样例 {0}"];
export const NARROW_ESCAPE: Words = ["A narrow escape", "死里逃生"];
export const WRONG_TURN: Words = ["A wrong turn", "一步走错"];
export const WIDE_BOARD: Words = ["A wide board", "宽棋盘"];
export const NEAR_MISS: Words = ["Walking in is safe", "主动送入不会被吃"];

export const SIDE_LINES: Words = ["With side lines", "带分支的讲解"];
export const DIAGRAM: Words = ["A diagram", "示意图"];
export const EXERCISE: Words = ["An exercise", "一道练习"];

export const SHOW: Words = ["Show", "显示"];
export const SHOW_LATER: Words = ["Show with the verdict", "揭晓结果后显示"];
export const SHOW_AND_TELL: Words = ["Show (it may tell the answer)", "显示（可能泄露答案）"];
export const OVERLAYS: Record<Puzzle, Record<string, Words>> = {
  statues: {
    route: ["Route", "路线"],
    reach: ["Where Maria can be", "Maria 可能在的格子"],
    safe: ["Cells that still win", "仍能获胜的格子"],
    flips: ["Cells that flip the verdict", "会改变结果的格子"],
    count: ["Number of shortest routes", "最短路线数"],
    hint: ["Hints while playing", "试玩时提示"],
  },
  capture: {
    lines: ["Captures and near misses", "吃子及未吃成的原因"],
    values: ["Best lines", "最佳变化"],
    best: ["The best move", "最佳着法"],
    graph: ["Review and graph", "复盘与形势图"],
  },
};

export const OTHER_RULES: Words = ["Another reading of the rules", "规则的另一种理解"];
export const ALLOW_JUMPS: Words = ["Allow jumps to any empty cell", "允许跳到任意空格"];

export const MODE: Words = ["Mode", "模式"];
export const EDIT: Words = ["Edit", "编辑"];
export const PLAY: Words = ["Play", "试玩"];

export const TEXT: Words = ["Puzzle text", "题目文本"];
export const OPEN_FILE: Words = ["Open a file", "打开文件"];
export const DOWNLOAD: Words = ["Download", "下载"];
export const COPY_INPUT: Words = ["Copy input", "复制输入"];
export const COPY_OUTPUT: Words = ["Copy output", "复制输出"];

export const PANEL: Words = ["Panel", "面板"];
export const PANELS: Record<Panel, Words> = {
  puzzles: ["Puzzles", "选题"],
  moves: ["Moves", "着法"],
  text: ["Text", "文本"],
  annotate: ["Annotate", "批注"],
  analysis: ["Analysis", "分析"],
  bugs: FIND_MY_BUG,
};
export const OUTPUT: Words = ["Judge's output", "评测输出"];

export const NO_MOVES: Words = ["No moves to list.", "没有可列出的着法。"];

export const KEY: Words = ["Key", "图例"];
export const KEYS = {
  route: ["Route, numbered by turn", "路线（数字是回合）"],
  wait: ["A wait", "原地等待"],
  reach: ["Maria can be here", "Maria 可能在此"],
  safe: ["Still wins", "仍能获胜"],
  flips: ["Flips the verdict", "会改变结果"],
  hint: ["Keeps the win", "不失胜机"],
  last: ["Last move", "上一步"],
  captured: ["Captured", "吃子"],
  missed: ["Near miss", "差一点吃子"],
  wins: ["W5: wins in 5 plies", "胜5：5 步后获胜"],
  loses: ["L6: loses in 6", "负6：6 步后落败"],
  level: ["=: draws", "和：和棋"],
  next: ["Next best", "次佳着法"],
  best: ["Best move", "最佳着法"],
  visited: ["Visited", "已访问"],
  pending: ["Queued", "待访问"],
  blocked: ["Statue in the way", "有雕像"],
  pruned: ["Seen, or a dead end", "重复或死路"],
} satisfies Record<string, Words>;

export const REPLACED: Words = ["Your last puzzle is in Saved work.", "上一题已存档。"];
export const REOPEN: Words = ["Reopen", "回到上一题"];
export const PASTED_INTO: Words = ["That looks like a whole puzzle.", "粘贴的像是一道完整的题。"];
export const OPEN_AS_NEW: Words = ["Open as a new puzzle", "作为新题打开"];
export const NOT_A_PUZZLE: Words = [
  "What you pasted is neither puzzle, so nothing has changed.",
  "粘贴的内容不是这两道题的输入，未作改动。",
];

export const NOT_OURS: Words = [
  "{0} is no puzzle, lesson, program or export of saved work, so nothing has changed.",
  "{0} 不是题目、教程、程序或导出的存档，未作改动。",
];
export const FILE_TOO_LARGE: Words = [
  "{0} is over 16 MiB, and was not opened.",
  "{0} 超过 16 MiB，未打开。",
];
export const FILE_UNREADABLE: Words = ["{0} could not be read. {1}", "无法读取 {0}。{1}"];
export const OPENED_GARBLED: Words = [
  "{0} is open, but some of it is not {3} text and shows as �, first at line {1}, column {2}.",
  "已打开 {0}，但其中有些内容不是 {3} 文本，显示为 �（从第 {1} 行第 {2} 列开始）。",
];
export const OPENED_AS: Words = [
  "{0} was read as {1}. If its text looks wrong, choose another encoding.",
  "已按 {1} 读取 {0}。如果文字不对，请换一种编码。",
];
export const LEFT_GARBLED: Words = [
  "{0} was not opened: it is not {3} text at line {1}, column {2}.",
  "未打开 {0}：第 {1} 行第 {2} 列不是 {3} 文本。",
];
export const CHOOSE_ENCODING: Words = ["Open as…", "选择编码…"];
/** By the label that browsers and `--encoding` know each by. */
export const ENCODINGS: Record<string, Words> = {
  GBK: ["GBK (Simplified Chinese)", "GBK（简体中文）"],
  Big5: ["Big5 (Traditional Chinese)", "Big5（繁体中文）"],
  "EUC-KR": ["CP949, EUC-KR (Korean)", "CP949、EUC-KR（韩文）"],
  Shift_JIS: ["Shift JIS (Japanese)", "Shift JIS（日文）"],
  "windows-1251": ["Windows-1251 (Cyrillic)", "Windows-1251（西里尔文）"],
  "windows-1252": ["Windows-1252 (Western)", "Windows-1252（西欧）"],
};

export const NOT_COPIED: Words = [
  "The browser would not copy it. Copy it from here:",
  "浏览器不允许复制，请从这里手动复制：",
];
export const LOCAL_LINK: Words = [
  "Copied. This link points at your own computer or network, so others cannot open it. Set a public address under Share, Embed.",
  "已复制。此链接指向你自己的电脑或内网，别人打不开。请在“分享”的“嵌入”中设置公开地址。",
];
export const TOO_LONG_TO_LINK: Words = [
  "This text is too long for a link. Download it and share the file.",
  "文本太长，放不进链接。请下载后分享文件。",
];
export const LINK_ERRORS = {
  damaged: [
    "The link is cut off or damaged. Ask for the whole of it. Your own work is untouched.",
    "链接不完整或已损坏，请让对方重新发送完整链接。你自己的内容未受影响。",
  ],
  newer: [
    "The link was made by a newer gridplay, and cannot be opened here.",
    "此链接来自更新版本的 gridplay，这里无法打开。",
  ],
  tooLarge: ["The link's text is over 16 MiB.", "链接中的文本超过 16 MiB。"],
} as const;
export const NOT_SAVED: Words = [
  "Your work is not being saved: the browser's storage is full or blocked. Download it or copy a link.",
  "内容未能保存：浏览器存储已满或被禁用。请下载或复制链接。",
];
export const NO_BOARDS: Words = [
  "gridplay.js did not load, so there are no boards. Reload the page; your saved work is safe.",
  "gridplay.js 加载失败，无法显示棋盘。请刷新页面，已保存的内容不会丢失。",
];
