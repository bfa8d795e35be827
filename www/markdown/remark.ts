/** `gridplay/remark`: fenced blocks become boards, in Markdown and in MDX. */

import type { Lang } from "../shared/lang.js";
import { unsealed } from "../shared/sealed.js";
import { boardOf, langOfProse, pictureOf, puzzleOf } from "./fence.js";

/** As much of a syntax tree's node as the plugin uses, so that any version will do. */
export interface Node {
  type: string;
  lang?: string | null | undefined;
  value?: unknown;
  children?: Node[];
}

/** A node that tells remark-rehype which element it is. Raw HTML would stop MDX. */
function boardFor({ lang: info, value, ...place }: Node, lang: Lang): Node | null {
  const puzzle = puzzleOf(info ?? "");
  if (!puzzle) return null;
  const text = value ? unsealed(`${value}\n`.replace(/\r\n?/g, "\n")) : "";
  const board = boardOf(puzzle, text, pictureOf(puzzle, text, lang), { isBlock: true });
  const data = { hName: board.tagName, hProperties: board.properties, hChildren: board.children };
  return Object.assign(place, { type: "gridplayBoard", data });
}

const proseIn = (node: Node): string =>
  node.type === "text" ? `${node.value}` : (node.children ?? []).map(proseIn).join(" ");

function transform(parent: Node, lang: Lang): void {
  parent.children?.forEach((node, index, siblings) => {
    if (node.type === "code") siblings[index] = boardFor(node, lang) ?? node;
    else transform(node, lang);
  });
}

/** For `remarkPlugins`. The page must load `gridplay-markdown.js`; until it does, a board shows its picture. */
export default function gridplay(): (tree: Node) => void {
  return (tree) => transform(tree, langOfProse(proseIn(tree)));
}
