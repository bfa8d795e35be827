import type { Words } from "../../shared/lang.js";

export const CANCEL: Words = ["Cancel", "取消"];
export const CANCELLED: Words = ["Cancelled.", "已取消。"];
export const RETRY: Words = ["Try again", "重试"];
export const SOLVING: Words = ["Solving 4×4…", "正在求解 4×4…"];
