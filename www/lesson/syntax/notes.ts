/** Footnotes. A lesson's HTML has no ids, so their links lead to `data-anchor`: see `Reader.find`. */

import type { MarkdownIt as Parser, Token } from "markdown-it";
import footnotes from "markdown-it-footnote";

const numberOf = (tokens: Token[], index: number) => Number(tokens[index]?.meta?.id) + 1;

export function notes(parser: Parser): void {
  // `^[…]` would be a note too, but in a write-up it is more often a power.
  parser.use(footnotes).disable("footnote_inline");
  const { rules } = parser.renderer;
  rules.footnote_ref = (tokens, index) => {
    const number = numberOf(tokens, index);
    return `<sup data-anchor="fnref-${number}"><a href="#fn-${number}">[${number}]</a></sup>`;
  };
  rules.footnote_block_open = () => '<ol data-block="notes">\n';
  rules.footnote_block_close = () => "</ol>\n";
  rules.footnote_open = (tokens, index) => {
    const number = numberOf(tokens, index);
    return `<li data-anchor="fn-${number}" value="${number}">`;
  };
  // One link leads back, to the first mention.
  rules.footnote_anchor = (tokens, index) =>
    tokens[index]?.meta?.subId ? "" : ` <a href="#fnref-${numberOf(tokens, index)}">↑</a>`;
}
