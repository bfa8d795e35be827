/** The wording of saved work. */

import type { Words } from "../shared/lang.js";
import type { Kind } from "./kinds.js";

export const SAVED_WORK: Words = ["Saved work", "存档"];
export const UNSAVED: Words = ["Not saved", "未保存"];
export const EXPORT_ALL: Words = ["Export all", "全部导出"];
export const IMPORT: Words = ["Import", "导入"];
export const CLOSE: Words = ["Close", "关闭"];
export const SEARCH: Words = ["Search", "搜索"];
export const MAY_BE_CLEARED: Words = [
  "Your work is kept in this browser only, and a browser may clear it: Safari does after seven days without a visit. Export it to be safe.",
  "内容只保存在此浏览器中，可能被浏览器清除：Safari 在七天未访问后就会清除。请导出备份。",
];
export const NOT_PERSISTENT: Words = [
  "This browser may clear your saved work. Export it to keep a copy.",
  "此浏览器可能会清除你的存档，请导出一份备份。",
];
export const EXPORT: Words = ["Export", "导出"];
export const HELD_BACK: Words = [
  "Your last work here did not finish opening, so it has been left closed. It is in Saved work.",
  "上次的内容未能完整打开，因此这次没有自动打开。它仍在存档中。",
];
export const OPEN_ANYWAY: Words = ["Open it", "仍然打开"];
export const UNFINISHED: Words = ["It did not finish opening last time.", "上次未能完整打开。"];
export const SOME_UNSAVED: Words = [
  "Your latest work is not saved: storage is full or blocked. Export it, or delete something to make room.",
  "最新的内容未能保存：存储已满或被禁用。请导出，或删除一些内容以腾出空间。",
];
export const UNREADABLE: Words = [
  "The browser will not open its storage, so earlier work may be missing here and from an export.",
  "浏览器无法打开存储，这里和导出的文件中可能缺少以前的内容。",
];
export const NOTHING_SAVED: Words = [
  "Nothing yet. Whatever you edit, paste or open is saved here by itself.",
  "还没有内容。你编辑、粘贴或打开的题目都会自动保存在这里。",
];
export const NOTHING_FOUND: Words = ["Nothing matches “{0}”.", "没有与“{0}”匹配的内容。"];

/** What a record is called until it is named. */
export const UNNAMED: Record<Kind, Words> = {
  statues: ["Statues", "雕像"],
  capture: ["Capture game", "吃子游戏"],
  lesson: ["Lesson", "教程"],
  "statues-program": ["Statues program", "雕像的程序"],
  "capture-program": ["Capture program", "吃子游戏的程序"],
};
/** How a program's last test ended. */
export const RESULTS: Record<string, Words> = {
  passed: ["Passed", "通过"],
  "wrong-answer": ["Wrong answer", "答案错误"],
  crash: ["Crashed", "运行错误"],
  timeout: ["Too slow", "超时"],
  "too-much-output": ["Too much output", "输出过多"],
  "compile-error": ["Did not compile", "编译失败"],
  unsure: ["Result unsure", "结果不确定"],
};
export const UNTESTED: Words = ["Not tested", "未测试"];
export const CHANGES: Words = ["What changed since the one before", "与上一份相比的改动"];
export const NAME_IN_SAVED_WORK: Words = ["Name in Saved work", "存档名称"];
export const UNTITLED: Words = ["Untitled", "未命名"];
export const NAME: Words = ["Name", "名称"];
export const OPEN: Words = ["Open", "打开"];
export const ON_SCREEN: Words = ["On screen", "正在显示"];
export const HISTORY: Words = ["History", "历史"];
export const DUPLICATE: Words = ["Duplicate", "创建副本"];
export const COPY_OF: Words = ["{0} (copy)", "{0}（副本）"];
export const DELETE: Words = ["Delete", "删除"];
export const DELETED: Words = ["Deleted “{0}”.", "已删除“{0}”。"];
export const VERSION_DELETED: Words = ["Deleted a version of “{0}”.", "已删除“{0}”的一个版本。"];
export const UNDO: Words = ["Undo", "撤销"];
export const COUNTER_EXAMPLE: Words = ["A counter-example to build", "待构造的反例"];
export const VERDICT_HIDDEN: Words = ["The verdict is hidden.", "结果已隐藏。"];
export const MALFORMED: Words = ["Line {0}: {1}", "第 {0} 行：{1}"];
export const REFUSED: Words = [
  "That could not be done: the browser's storage is full or blocked. Nothing has changed.",
  "操作未能完成：浏览器存储已满或被禁用。内容未作改动。",
];

export const HISTORY_OF: Words = ["History of “{0}”", "“{0}”的历史"];
export const ALL_WORK: Words = ["All saved work", "全部存档"];
export const ABOUT_HISTORY: Words = [
  "A version is kept whenever a move, a row or more is removed. Those before smaller edits are thinned out. Restoring one keeps the current version too.",
  "每当删去一步、一行或更多内容，都会保留之前的版本；更小改动之前的版本只保留一部分。恢复旧版本时，当前版本也会保留。",
];
export const SIZE: Words = ["{0} characters", "{0} 个字符"];
export const CURRENT: Words = ["Current", "当前版本"];
export const RESTORE: Words = ["Restore", "恢复"];

export const IMPORTED: Words = [
  "Imported: {0} new, {1} updated, {2} here already.",
  "已导入：新增 {0} 份，更新 {1} 份，已有 {2} 份。",
];
export const NOT_IMPORTED = {
  notJson: [
    "Nothing was imported: {0} is cut off or damaged ({1}).",
    "未导入任何内容：{0} 不完整或已损坏（{1}）。",
  ],
  notSavedWork: [
    "Nothing was imported: {0} is not a file made by Export all.",
    "未导入任何内容：{0} 不是“全部导出”生成的文件。",
  ],
  newer: [
    "Nothing was imported: {0} was made by a newer gridplay.",
    "未导入任何内容：{0} 来自更新版本的 gridplay。",
  ],
  damaged: [
    "Nothing was imported: in {0}, {1} is missing or wrong.",
    "未导入任何内容：{0} 中的 {1} 缺失或有误。",
  ],
} as const;
