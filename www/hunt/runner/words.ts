/** What the user reads while a program is tested, and if the tools fail. */

import type { HuntProgress } from "../../../build/hunt/core.js";
import type { Words } from "../../shared/lang.js";
import type { Language } from "../../shared/program-language.js";
import { type Target, yearOf } from "./target.js";

export const TOOL_NAMES: Record<Language, string> = { c: "Clang", cpp: "Clang", python: "CPython" };

export const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);

export function downloading(language: Language, done: number, total: number): Words {
  const [name, share] = [TOOL_NAMES[language], `${megabytes(done)} / ${megabytes(total)} MB`];
  return [`Downloading ${name}: ${share}`, `正在下载 ${name}：${share}`];
}

/** `bytes` of the compiler for `target` are not kept, and did not come. */
export function needsDownload({ language, standard }: Target, bytes: number): Words {
  const [name, size] = [TOOL_NAMES[language], megabytes(bytes)];
  const of = { c: "C", cpp: `C++${yearOf(standard)}`, python: "Python" }[language];
  return [
    `To run ${of}, this browser needs ${size} MB of ${name} from the site, and it could not be downloaded. Connect to the network and try again, or reload the page.`,
    `运行 ${of} 需要从本站下载 ${name}（还差 ${size} MB），但下载失败。请联网后重试，或刷新页面。`,
  ];
}

export const COMPILING: Words = ["Compiling…", "正在编译…"];
export const STARTING_PYTHON: Words = ["Starting Python…", "正在启动 Python…"];
export const STAGES: Record<HuntProgress["stage"] | "running", Words> = {
  running: ["Running…", "正在运行…"],
  testing: ["Testing…", "正在测试…"],
  shrinking: ["It fails. Making the input smaller…", "发现错误，正在缩小输入…"],
  diagnosing: ["Looking for the cause…", "正在查找原因…"],
};
export const NOT_DOWNLOADED: Words = [
  "The compiler could not be downloaded. Check the connection, or reload the page.",
  "编译器下载失败。请检查网络，或刷新页面。",
];
export const NOT_RUN: Words = [
  "The tools stopped, through no fault of your program. The browser may be too old, or short of memory.",
  "工具意外停止，这不是你的程序的问题。可能是浏览器版本太旧，或内存不足。",
];
