/** The author's own HTML. A browser reads it once more, and must find the same boards. */

import type { MarkdownIt as Parser, Token } from "markdown-it";

/** The elements that a lesson keeps. `../clean.ts` drops any other, and leaves its text. */
export const KEPT_TAGS =
  `a abbr b blockquote br caption center cite code dd del details div dl dt em
  figcaption figure h1 h2 h3 h4 h5 h6 hr i img input ins kbd label li mark ol p pre q s samp small
  span strong sub summary sup table tbody td tfoot th thead tr u ul var`.split(/\s+/);

/** Left open, each of these would take the rest of the lesson away with it. */
const SWALLOWING = `annotation-xml audio colgroup desc foreignobject frameset head iframe math mi mn
  mo ms mtext noembed noframes noscript object script select selectedcontent style svg template
  textarea title video xmp`.split(/\s+/);

/** The start of a comment, a whole tag with its name and attributes, or else a `<` by itself. */
const MARKUP = /<!--|<(\/?[a-z][^\s/<>]*)((?:[\s/](?:"[^"]*"|'[^']*'|[^"'<>])*)?)>|</gi;

/**
 * Makes text of what a paragraph or a block of HTML leaves open and a lesson does not keep, such as
 * the end of `queue<node>`.
 */
function mend(tokens: Token[]): void {
  const whole = tokens.map(({ content }) => content.toLowerCase()).join("");
  const ends = new Map([...whole.matchAll(/<\/([^\s/<>]+)|--!?>/g)].map((it) => [it[1], it.index]));
  let offset = 0;
  const mended = (markup: string, tag: string | undefined, attributes: string, at: number) => {
    const name = tag?.toLowerCase();
    const isOpen = (ends.get(name) ?? -1) < offset + at;
    const isText = name
      ? name === "plaintext" ||
        (isOpen &&
          !name.startsWith("/") &&
          !KEPT_TAGS.includes(name) &&
          (!attributes || SWALLOWING.includes(name)))
      : isOpen || markup === "<";
    // Only the core says what is a board.
    return isText ? markup.replaceAll("<", "&lt;") : markup.replace(/data-puzzle/gi, "data-other");
  };
  for (const token of tokens) {
    const { length } = token.content;
    token.content = token.content.replace(MARKUP, mended);
    offset += length;
  }
}

export function ownHtml(parser: Parser): void {
  parser.core.ruler.push("own_html", ({ tokens }) => {
    for (const token of tokens) {
      const tags = token.children?.filter(({ type }) => type === "html_inline") ?? [];
      if (token.type === "html_block") mend([token]);
      else if (tags.length > 0) mend(tags);
    }
  });
}
