/** What a lesson's reader is told. */

import type { Words } from "../shared/lang.js";

export const EXERCISES: Words = ["Exercises", "练习"];
export const EXERCISE: Words = ["Exercise {0}", "练习 {0}"];
export const EXERCISE_SOLVED: Words = ["Exercise {0}: solved", "练习 {0}：已完成"];
export const PROGRESS: Words = ["{0} of {1} solved", "已完成 {0} / {1}"];
export const START_OVER: Words = ["Start over", "全部重做"];
export const PICTURES_HELD: Words = [
  "This lesson has pictures from {0}. Loading them tells that host that you are reading it.",
  "本教程含有来自 {0} 的图片。加载后，对方会知道你正在阅读。",
];
export const LOAD_PICTURES: Words = ["Load the pictures", "加载图片"];
export const TOO_MANY_BOARDS: Words = [
  "Only the first {0} boards are live. The rest show as text.",
  "只有前 {0} 个棋盘是活的，其余显示为文本。",
];

export const PRINT: Words = ["Print", "打印"];
export const WORKSHEET: Words = ["Print a worksheet", "打印练习卷"];
export const OPEN_IN_EDITOR: Words = ["Open in the editor", "在编辑器中打开"];
