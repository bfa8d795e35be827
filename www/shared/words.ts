/** Wording that every part of the project may need. */

import type { Words } from "./lang.js";

export const RETRY: Words = ["Try again", "重试"];
export const CANCEL: Words = ["Cancel", "取消"];
export const CANCELLED: Words = ["Cancelled.", "已取消。"];
export const CRASHED: Words = [
  "gridplay ran out of memory, or met a fault of its own. The text is untouched.",
  "gridplay 内存不足，或遇到了自身的故障。文本没有受到影响。",
];
