/** How much of a lesson is shown. A short link can hold more than a browser can lay out. */

import { type Lang, say, type Words } from "../shared/lang.js";
import { toHtml } from "./markdown.js";

/** Of its Markdown, apart from the pictures that are written into it. */
const MAX_CHARACTERS = 1_000_000;
/** Paragraphs, cells of tables, words in italics, coloured words of code and the like. */
const MAX_ELEMENTS = 50_000;

const CUT: Words = [
  "Line {0}: the lesson is shown only this far. It may have 1,000,000 characters, and 50,000 paragraphs, table cells and styled words.",
  "第 {0} 行：教程只显示到这里。一篇教程最多可有 1,000,000 个字符，以及 50,000 个段落、单元格和带样式的词。",
];

/** The lesson's HTML as far as the limits allow, and then a warning if there is more. */
export function htmlWithinLimits(markdown: string, lang: Lang): string {
  const warning = (line: number | string) => `<p><mark>${say(lang, CUT, line)}</mark></p>`;
  const pictures = markdown.length - markdown.replace(/;base64,[\w+/]+/g, "").length;
  const end = MAX_CHARACTERS + pictures;
  const shown =
    markdown.length > end ? markdown.slice(0, markdown.lastIndexOf("\n\n", end) + 1) : markdown;
  const html = toHtml(shown, lang);
  let count = 0;
  for (const { index } of html.matchAll(/<\w/g)) {
    if (++count <= MAX_ELEMENTS) continue;
    const last = html.slice(html.lastIndexOf(' data-line="', index + 20));
    return html.slice(0, index) + warning(/\d+/.exec(last)?.[0] ?? 1);
  }
  return shown === markdown ? html : html + warning(shown.split("\n").length);
}
