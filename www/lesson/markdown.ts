/** A lesson's Markdown as HTML. It needs no DOM, and passes the author's own HTML on: see `clean.ts`. */

import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import instantiate from "../../build/markdown/core.js";
import packed from "../../build/markdown/packed.js";
import type { Lang } from "../shared/lang.js";
import { starter } from "../shared/wasm.js";
import { codeExercises } from "./solve-comment.js";
import { blocks, type FillFigure } from "./syntax/blocks.js";
import { mergedCells } from "./syntax/cells.js";
import { code } from "./syntax/code.js";
import { dollars } from "./syntax/dollars.js";
import { ownHtml } from "./syntax/html.js";
import { notes } from "./syntax/notes.js";
import { tasks } from "./syntax/tasks.js";

/** Starts the core that finds the boards. It must have settled before {@link toHtml} is called. */
export const startMarkdown = starter(instantiate, packed);

const parser = new MarkdownIt({ html: true, linkify: true });

// CommonMark wants a space beside the asterisks of `**注意：**这是`, and Chinese has none.
parser.use(cjkFriendly);
parser.use(code).use(dollars).use(mergedCells).use(notes).use(tasks).use(ownHtml).use(blocks);
parser.use(codeExercises);

// Each block says on which line it starts, for the editor.
parser.core.ruler.push("lines", ({ tokens }) => {
  for (const token of tokens) {
    if (token.map && token.type !== "inline") token.attrSet("data-line", `${token.map[0] + 1}`);
  }
});

/** `lang` is for the titles that the author has left out. Without `fill`, a figure has only its text. */
export function toHtml(markdown: string, lang: Lang = "en", fill?: FillFigure): string {
  return parser.render(markdown.replace(/^\ufeff/, ""), { lang, fill });
}
