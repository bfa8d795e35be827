/** `gridplay/markdown-it`: fenced blocks become boards. */

import { unsealed } from "../shared/sealed.js";
import { boardOf, langOfProse, pictureOf, puzzleOf } from "./fence.js";
import { htmlOf } from "./markup.js";

interface Token {
  type: string;
  info: string;
  content: string;
}

/** As much of markdown-it as the plugin uses, so that any version will do. */
export interface MarkdownIt {
  renderer: {
    rules: { fence?(tokens: Token[], index: number, ...rest: unknown[]): string };
  };
}

const proseIn = (tokens: Token[]) =>
  tokens.flatMap(({ type, content }) => (type === "inline" ? content : [])).join(" ");

/** For `md.use()`. The page must load `gridplay-markdown.js`; until it does, a board shows its picture. */
export default function gridplay({ renderer: { rules } }: MarkdownIt): void {
  const { fence } = rules;
  const langs = new WeakMap<Token[], ReturnType<typeof langOfProse>>();
  rules.fence = (tokens, index, ...rest) => {
    const { info = "", content = "" } = tokens[index] ?? {};
    const puzzle = puzzleOf(info);
    if (!puzzle) return fence?.(tokens, index, ...rest) ?? "";
    const lang = langs.get(tokens) ?? langOfProse(proseIn(tokens));
    langs.set(tokens, lang);
    const text = unsealed(content);
    const picture = pictureOf(puzzle, text, lang);
    const board = boardOf(puzzle, text, picture, { isBlock: true, mayListen: true });
    // `v-pre` tells Vue that this is no component of its own.
    board.properties["v-pre"] = "";
    return `${htmlOf(board)}\n`;
  };
}
