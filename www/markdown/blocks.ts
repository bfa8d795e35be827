/** Boards in place of the code blocks that a site's own Markdown renderer has written. */

import { withoutAnswer } from "../shared/answer.js";
import { PUZZLES } from "../shared/puzzle.js";
import { unsealed } from "../shared/sealed.js";

/** Highlighters end lines with `<br>`, and themes put buttons beside the code. */
function textOf(block: Element): string {
  const code = (block.querySelector("code") ?? block).cloneNode(true) as Element;
  for (const lineBreak of code.querySelectorAll("br")) lineBreak.replaceWith("\n");
  return (code.textContent ?? "").replace(/[^\n]$/, "$&\n");
}

/** Replaces each such block in `root`. Until its element is defined, a board shows its text, less any answer. */
export function replaceBlocks(root: ParentNode): void {
  for (const puzzle of PUZZLES) {
    // Hexo gives the bare name to a language that it is told not to highlight.
    const selector = `pre > code.language-${puzzle}, pre.${puzzle}, pre > code.${puzzle}`;
    const blocks = [...root.querySelectorAll(selector)].flatMap((it) => it.closest("pre") ?? []);
    for (const block of new Set(blocks)) {
      const text = textOf(block);
      const board = document.createElement(`${puzzle}-board`);
      board.setAttribute("value", unsealed(text));
      board.appendChild(document.createElement("pre")).append(withoutAnswer(text));
      block.replaceWith(board);
    }
  }
}
