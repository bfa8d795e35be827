/** Task lists: an item that starts with `[ ]` or `[x]` has a box, which the reader cannot change. */

import type { MarkdownIt as Parser } from "markdown-it";

export function tasks(parser: Parser): void {
  parser.core.ruler.after("block", "tasks", ({ tokens }) => {
    for (const [index, token] of tokens.entries()) {
      const item = tokens[index - 2];
      if (item?.type !== "list_item_open" || tokens[index - 1]?.type !== "paragraph_open") continue;
      const [box, tick] = /^\[([ xX])\]\s+/.exec(token.content) ?? [];
      if (!box) continue;
      item.attrSet("data-block", "task");
      const input = `<input type="checkbox" disabled${tick === " " ? "" : " checked"}>`;
      token.content = `<label>${input}${token.content.slice(box.length)}</label>`;
    }
  });
}
