/** The wording round a code exercise's editor. The rest is that of Find my bug. */

import type { Words } from "../../shared/lang.js";

export const PROGRAM_OF: Words = ["My program for exercise {0}", "我的程序（练习 {0}）"];
export const RECORD_NAME: Words = ["{0}: exercise {1}", "{0}：练习 {1}"];
export const FIND_BUG: Words = ["Open in Find my bug", "在“帮我找错”中打开"];
export const FIND_BUG_CAN: Words = [
  "Test it in Find my bug to look for the faulty line, or to watch it run.",
  "在“帮我找错”中测试，可以定位出错的代码行，或观察程序的运行过程。",
];
export const STARTER: Words = ["Restore the starter code", "恢复初始代码"];
export const UNDO_STARTER: Words = ["Bring my code back", "找回我的代码"];
export const NOT_SAVED: Words = [
  "Your program is not saved: the browser's storage is full or blocked.",
  "程序未能保存：浏览器存储已满或被禁用。",
];
export const NOT_COPIED: Words = ["The browser would not copy it.", "浏览器不允许复制。"];
