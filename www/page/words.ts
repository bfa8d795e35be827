/** Wording that several screens of the playground use. */

import type { Words } from "../shared/lang.js";

export const UNDO: Words = ["Undo", "撤销"];
export const REDO: Words = ["Redo", "重做"];
export const ADD_TO_LESSON: Words = ["Add to the lesson", "加入教程"];
export const ADD_TO_NEW_LESSON: Words = ["Add to a new lesson", "加入新教程"];
export const SHARE: Words = ["Copy link", "复制链接"];
export const DISMISS: Words = ["Dismiss", "关闭"];

export const BY_NUMBER: Words = ["Choose by number", "按编号生成"];
export const SEED: Words = ["Seed", "种子"];
export const BAD_SEED: Words = [
  "A seed is a whole number from 0 to {0}.",
  "种子必须是 0 到 {0} 之间的整数。",
];

export const NO_AUTHOR: Words = [
  "author.js did not load, so nothing was done. Check the connection, or reload the page.",
  "author.js 加载失败，操作未完成。请检查网络，或刷新页面。",
];
export const NO_HUNT: Words = [
  "hunt.js did not load. Check the connection, or reload the page.",
  "hunt.js 加载失败。请检查网络，或刷新页面。",
];
export const NO_PICTURES: Words = [
  "pictures.js did not load. Check the connection, or reload the page.",
  "pictures.js 加载失败。请检查网络，或刷新页面。",
];
export const NO_OFFLINE: Words = [
  "offline.js did not load. Check the connection, or reload the page.",
  "offline.js 加载失败。请检查网络，或刷新页面。",
];
export const USE_OFFLINE: Words = ["Use offline", "离线使用"];
export const LICENCES: Words = ["Licences", "开源许可"];
export const NO_INPUT: Words = [
  "A diagram is no input for a judge, and has no output.",
  "示意图不是评测输入，也没有输出。",
];

export const GOAL: Words = ["Lead Maria to Anna.", "带 Maria 走到 Anna 身边。"];
export const COPIED: Words = ["Copied.", "已复制。"];

export const EMBED: Words = ["Embed", "嵌入"];
export const MISTAKE: Words = ["Show a mistake", "演示错误"];
export const NO_MISTAKE: Words = ["None", "无"];
export const FIND_MY_BUG: Words = ["Find my bug", "帮我找错"];
