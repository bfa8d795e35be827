/** What is said of “Watch it run” before its script has loaded. */

import type { Words } from "../../shared/lang.js";

export const WATCH: Words = ["Watch it run", "看它运行"];
export const WATCHING: Words = ["Steps of the run", "运行步骤"];
export const STATE: Words = ["Variables", "变量"];
export const STARTING: Words = ["Getting ready to watch…", "正在准备…"];
export const CLOSE: Words = ["Stop watching", "结束观看"];
export const STALE: Words = [
  "The program, its settings or the puzzle have changed since this run.",
  "这次运行之后，程序、它的设置或题目已被修改。",
];
export const AGAIN: Words = ["Watch again", "重新观看"];
export const NO_PUZZLE: Words = [
  "The board has no input that a program could run on.",
  "棋盘上没有可供程序运行的输入。",
];
export const NOT_LOADED: Words = [
  "“Watch it run” could not be downloaded. Check the connection.",
  "“看它运行”下载失败。请检查网络。",
];
