/** The wording of “Find my bug”. The mistakes' own names and notes come from the core. */

import type { Belief } from "../../build/hunt/core.js";
import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/link.js";
import type { Pane } from "./context.js";

export const LOADING: Words = ["Loading the engine…", "正在加载引擎…"];
export const COMPARING: Words = ["Comparing…", "正在比较…"];
export const SEARCHING: Words = ["Searching for the smallest input…", "正在搜索最小的反例…"];
export const PACKING: Words = ["Making the tests…", "正在生成测试数据…"];

export const LEAVE: Words = ["Workbench", "工作台"];
export const PANE: Words = ["Part of the screen", "显示区域"];
export const PANES: Record<Pane, Words> = {
  code: ["Code", "代码"],
  board: ["Board", "棋盘"],
  report: ["Report", "报告"],
};
export const CARD: Words = ["Ways to find it", "找错方法"];
export const REPORT: Words = ["Result", "测试结果"];

export const CHECK: Words = ["Check my output", "检查我的输出"];
export const MY_OUTPUT: Words = ["My output", "我的输出"];
export const HOW_TO_CHECK: Words = [
  "Run your program on the puzzle on the board and paste what it prints. You will see where it differs, and which known mistakes would print the same.",
  "用当前的输入运行你的程序，再把输出粘贴过来，就能看到哪里不同，以及哪些常见错误也会这样输出。",
];
export const BAD_PUZZLE: Words = [
  "Mend the puzzle's text first. Line {0}, column {1}: {2}",
  "请先改正题目文本。第 {0} 行第 {1} 列：{2}",
];
export const MATCHES: Words = ["Your output is right.", "你的输出是正确的。"];
export const TRY_MORE: Words = [
  "Still a Wrong Answer? Try your program on the counter-examples in Common mistakes, or on the test pack.",
  "还是 WA？用“常见错误”中的反例或测试数据包试试你的程序。",
];
export const DIFFERS: Words = [
  "Wrong answer: the first difference is on line {0}.",
  "答案错误：第一处不同在第 {0} 行。",
];
export const CELLS: Words = ["Cells that differ ({0}): {1}", "有 {0} 个格子不同：{1}"];
export const RIGHT_OUTPUT: Words = ["Right output", "正确输出"];
export const YOUR_OUTPUT: Words = ["Your output", "你的输出"];
export const RIGHT_BOARD: Words = ["Right board", "正确的棋盘"];
export const SUSPECTS: Words = [
  "Mistakes that would print the same here",
  "在这组输入上也会这样输出的错误",
];
export const ONE_RUN: Words = [
  "This is one run, which cannot show the cause: your program may have none of these. Test the program itself to find out.",
  "这只是一次运行，不足以确定错因：你的程序可能并没有犯其中任何一个。要确定错因，请测试程序本身。",
];
export const NO_SUSPECT: Words = [
  "No single known mistake prints this. One run tells no more: test the program itself to find out.",
  "没有哪一个已知错误会这样输出。一次运行只能看出这么多；要确定错因，请测试程序本身。",
];
export const NO_JUMPS: Words = [
  "The board allows jumps, but this check follows the statement, which does not.",
  "当前棋盘允许跳走，但这里按题面判定，不允许跳走。",
];

export const GALLERY: Words = ["Common mistakes", "常见错误"];
export const BY_THE_RULES: Words = ["By the rules", "按照规则"];
export const WITH_THE_MISTAKE: Words = ["With this mistake", "犯了这个错误"];
export const WRONG_OUTPUT: Words = ["Wrong output", "错误输出"];
export const BELIEFS: Record<Belief, Words> = {
  "accepts-route": [
    "The program accepts this route, but by the rules it fails on turn {0}.",
    "程序认为这条路线可行，但按规则它在第 {0} 回合就走不通。",
  ],
  "misses-step": [
    "The program gets this far, misses that Maria can pick the ringed cell on turn {0}, and finds no other way.",
    "程序只走到这里：它没发现 Maria 在第 {0} 回合可以选择圈出的格子，也找不到别的出路。",
  ],
  "ends-elsewhere": [
    "The program parts from the rules on move {0}, and ends in this position.",
    "程序从第 {0} 步起偏离规则，最后得到这个局面。",
  ],
  refuses: [
    "The program parts from the rules on move {0}, and reports an illegal move.",
    "程序从第 {0} 步起偏离规则，并判定有一步不合法。",
  ],
};
export const INPUT: Words = ["Input", "输入"];
export const COPY_EXAMPLE: Words = ["Copy this input", "复制这组输入"];
export const OPEN_EXAMPLE: Words = ["Show it on the main board", "在主棋盘中打开"];

export const PACK: Words = ["Test pack", "测试数据包"];
export const BAEKJOON: Words = [
  "Baekjoon's form (#, and 1 or 0)",
  "Baekjoon 格式（#，输出 1 或 0）",
];
export const STRICT: Words = [
  "Test jumps too (the judge probably does not)",
  "也测试跳走（原题数据很可能不考查）",
];
export const ABOUT_PACK: Record<Puzzle, Words> = {
  statues: [
    "Files 1.in, 1.out, … within the contest's limits. They expose every common mistake that can change a verdict.",
    "1.in、1.out 等文件，均在比赛的数据范围内。常见错误只要会改变结果，就会被它们测出来。",
  ],
  capture: [
    "Files 1.in, 1.out, … within the contest's limits. They expose every common mistake, but jumps only if you ask.",
    "1.in、1.out 等文件，均在比赛的数据范围内，能测出每一种常见错误；跳走只在勾选后才测试。",
  ],
};
export const USE_PACK: Words = [
  "Upload the zip as it is, as the test data of a problem of your own on Luogu, and submit your program there.",
  "在洛谷新建一道自己的题目，把压缩包原样上传为测试数据，再提交你的程序即可。",
];
export const DOWNLOAD_PACK: Words = ["Download the test pack", "下载测试数据包"];
export const PACKED: Words = ["{0} is ready.", "{0} 已生成。"];
export const ABOUT_STRESS: Words = [
  "Or let gridplay run your program on many more tests, and shrink the first input that fails. Put your own command in place of ./solution.",
  "也可以直接对拍：用更多的数据运行你的程序，并把第一个出错的输入缩小。请把 ./solution 换成你自己的命令。",
];
export const COPY_COMMAND: Words = ["Copy the command", "复制命令"];
export const INSTALL: Words = [
  "To install it from gridplay's source:",
  "在 gridplay 源码目录中安装：",
];
export const ONLY_BAEKJOON: Words = [
  "That is Baekjoon's form. Codeforces wants WIN or LOSE.",
  "这是 Baekjoon 的格式；Codeforces 要求输出 WIN 或 LOSE。",
];
