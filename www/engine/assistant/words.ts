import type { Words } from "../../shared/lang.js";

export const SOLVING: Words = ["Solving 4×4…", "正在求解 4×4…"];
