/** What a lesson's reader is told. */

import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/puzzle.js";

export const EXERCISES: Words = ["Exercises", "练习"];
export const EXERCISE: Words = ["Exercise {0}", "练习 {0}"];
export const EXERCISE_SOLVED: Words = ["Exercise {0}: solved", "练习 {0}：已完成"];
export const PROGRESS: Words = ["{0} of {1} solved", "已完成 {0} / {1}"];
export const START_OVER: Words = ["Start over", "全部重做"];
export const UNDO_START_OVER: Words = ["Undo Start over", "撤销“全部重做”"];
export const PICTURES_HELD: Words = [
  "This lesson has pictures from {0}. Loading them tells that host that you are reading it.",
  "本教程含有来自 {0} 的图片。加载后，对方会知道你正在阅读。",
];
export const LOAD_PICTURES: Words = ["Load the pictures", "加载图片"];
export const TOO_MANY_BOARDS: Words = [
  "Only the first {0} boards are live. The rest show as text.",
  "只有前 {0} 个棋盘是活的，其余显示为文本。",
];

export const WRITE_PROGRAM: Record<Puzzle, Words> = {
  statues: ["Write a program that solves Statues.", "写一个程序，解决“雕像”这道题。"],
  capture: ["Write a program that referees the capture game.", "写一个程序，为吃子游戏当裁判。"],
};
export const LOADING_EXERCISE: Words = ["Loading the exercise…", "正在加载练习…"];
export const NO_EXERCISE: Words = [
  "exercise.js did not load, so the program cannot be edited. Check the connection, or reload the page.",
  "exercise.js 未能加载，暂时无法编辑程序。请检查网络连接，或刷新页面。",
];
export const NEEDS_SITE: Words = [
  "This file has no compiler. To test your program, open the lesson on a gridplay site, or use the gridplay command:",
  "这个文件里没有编译器。要测试程序，请在 gridplay 网站上打开本教程，或者使用 gridplay 命令：",
];
export const OPEN_ONLINE: Words = ["Open the lesson online", "在线打开本教程"];
export const NO_SUCH_PUZZLE: Words = [
  "There is no puzzle “{0}”, so this is no exercise. After “gridplay: solve”, write statues or capture.",
  "没有名为“{0}”的题目，所以这不是一道练习。请在“gridplay: solve”后面写 statues 或 capture。",
];
export const NO_SUCH_LANGUAGE: Words = [
  "The language “{0}” cannot be run here, so this is no exercise. After the fence, write c, cpp or python.",
  "这里无法运行“{0}”语言，所以这不是一道练习。请在代码块的开头写 c、cpp 或 python。",
];
export const NO_COMMENT: Words = [
  "This line is no comment in the block's language, so this is no exercise. Start it with “{0}”.",
  "这一行在该语言中不是注释，所以这不是一道练习。请以“{0}”开头。",
];
export const ON_LINE: Words = ["Line {0}: {1}", "第 {0} 行：{1}"];

export const PRINT: Words = ["Print", "打印"];
export const WITH_ANSWERS: Words = ["Print with the answers", "连同答案打印"];
export const WORKSHEET: Words = ["Print a worksheet", "打印练习卷"];
export const OPEN_IN_EDITOR: Words = ["Open in the editor", "在编辑器中打开"];

export const FIGURE: Words = ["Figure {0}", "图 {0}"];
export const NOTE: Words = ["Note {0}", "注 {0}"];
export const LEFT_FOLDED: Words = [" (printed with the answers)", "（连同答案打印时显示）"];
export const ANSWER: Words = ["Answer", "答案"];
export const ANSWERS: Words = ["Answers", "答案"];
export const HINT: Words = ["Hint: {0}", "提示：{0}"];
export const OR: Words = ["or", "或"];
export const BUILD: Words = ["Build a counter-example.", "请构造一个反例。"];
export const BEGIN_WITH: Words = ["The quickest win begins with {0}.", "最快的胜法从 {0} 开始。"];
export const MISTAKE: Words = ["a mistake", "错误"];
export const ANY_ROUTE: Words = [
  "Any other step that keeps the win is right too.",
  "其他能保住胜利的走法也都正确。",
];
export const ANY_ENDING: Words = [
  "From there, any step that keeps the win is right.",
  "此后，能保住胜利的走法都正确。",
];
export const PICTURED: Words = [
  "The picture shows the board after move {0}.",
  "图中是第 {0} 步之后的局面。",
];
export const CUT: Words = ["Only the first {0} moves are listed.", "这里只列出前 {0} 步。"];
/** For a question whose author has not worded it. */
export const PROMPTS: Record<Puzzle, Words> = {
  statues: ["Can Maria reach Anna? If so, how?", "Maria 能走到 Anna 身边吗？如果能，怎么走？"],
  capture: ["How does the game go on?", "接下来会怎样？"],
};
export const UNTITLED: Words = ["Lesson", "教程"];
