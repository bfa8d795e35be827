/** Both plugins in one module, for the Embed dialog's download. */

export { default as markdownIt } from "./markdown-it.js";
export { default as remark } from "./remark.js";
