/** The wording of the dialog “Use offline”. */

import type { Words } from "../shared/lang.js";

export const CLOSE: Words = ["Close", "关闭"];
export const ABOUT: Words = [
  "What is kept in this browser works with no network. To test programs in a class, download their compilers on each computer beforehand.",
  "保存在本浏览器中的内容，断网后也能使用。如果要在课上测试程序，请事先在每台电脑上下载编译器。",
];
export const SITE: Words = ["Playground, lessons and tutorials", "主界面和教程"];
export const KEPT: Words = ["Kept", "已保存"];
export const KEEPING: Words = ["Downloading…", "正在下载…"];
export const NOT_KEPT: Words = ["Not kept", "未保存"];
export const SITE_NOT_KEPT: Words = [
  "The site could not be kept, so it will not open without a network. Check the connection and the free space. A private window may not allow it.",
  "未能保存本站，断网后将无法打开。请检查网络和剩余空间；无痕窗口可能不允许保存。",
];
export const OTHER_BUILD: Words = [
  "Another version of the site is kept, and it may need other compilers. With the network on, reload the page and look again.",
  "已保存的是本站的另一个版本，所需的编译器可能不同。请联网刷新页面后再来确认。",
];
export const DOWNLOAD: Words = ["Download {0} MB", "下载 {0} MB"];
export const DOWNLOAD_FOR: Words = ["{0}: Download {1} MB", "{0}：下载 {1} MB"];
export const DOWNLOAD_ALL: Words = ["Download all: {0} MB", "全部下载：{0} MB"];
export const SHARED: Words = [
  "C and C++ share most of their files, so one makes the others smaller.",
  "C 和 C++ 的大部分文件是共用的，下载一个之后，其余的会变小。",
];
export const MAY_BE_CLEARED: Words = [
  "The browser may clear all this when it is short of space, or after a time without a visit. Look here again before the class.",
  "空间不足或长时间未访问时，浏览器可能会清除这些内容。上课前请再来这里确认。",
];
export const NOT_DOWNLOADED: Words = [
  "The download stopped. Check the connection, or reload the page.",
  "下载中断。请检查网络，或刷新页面。",
];
export const NO_ROOM: Words = [
  "The browser would not keep the download. It may be short of space.",
  "浏览器未能保存下载的内容，可能是空间不足。",
];

export const downloading = (done: number, total: number): Words => [
  `Downloading: ${done} / ${total} MB`,
  `正在下载：${done} / ${total} MB`,
];
