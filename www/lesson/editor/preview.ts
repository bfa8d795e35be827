/** Shows Markdown in an article. What has not changed stays as it is, with the reader's moves. */

import { BOARDS } from "../../markdown/links.js";
import { langOf } from "../../shared/lang.js";
import { clean } from "../clean.js";
import { FIGURES } from "../figures.js";
import { htmlWithinLimits } from "../limits.js";

const LINES = "[data-line]";

/** These stay while their content is typed, so a fold stays open and the boards in it stay put. */
const CONTAINERS = "details, div, blockquote, ul, ol, li";

/** Each node's HTML as it was made, but for its lines. For a container, `tag` is its opening tag. */
const sources = new WeakMap<Node, { html: string; tag?: string }>();

const withoutLines = (html: string) => html.replace(/ data-line="\d+"/g, "");

/** Notes the source of `node` and of what it contains, and gives the former. */
function remember(node: Node): string {
  let source: { html: string; tag?: string };
  if (!(node instanceof Element)) source = { html: `#${node.textContent}` };
  else if (!node.matches(CONTAINERS)) source = { html: withoutLines(node.outerHTML) };
  else {
    const tag = withoutLines((node.cloneNode() as Element).outerHTML);
    source = { html: `${tag}${[...node.childNodes].map(remember).join("")}</>`, tag };
  }
  sources.set(node, source);
  return source.html;
}

/** The elements that match, among `nodes` and within them. */
function within(nodes: Node[], selector: string): HTMLElement[] {
  return nodes
    .filter((node) => node instanceof HTMLElement)
    .flatMap((it) => [
      ...(it.matches(selector) ? [it] : []),
      ...it.querySelectorAll<HTMLElement>(selector),
    ]);
}

const textOf = (figure: Element) => figure.querySelector("pre")?.textContent;

/**
 * Each board goes to the new figure that has its text, or else its place among the figures, so that
 * it does not flicker while a fold or a list is typed round it.
 */
function handOverBoards(before: HTMLElement[], after: HTMLElement[]): void {
  const boards = new Map<string | undefined, Element[]>();
  for (const figure of before) {
    const [board, text] = [figure.querySelector(BOARDS), textOf(figure)];
    if (board) boards.set(text, [...(boards.get(text) ?? []), board]);
  }
  const give = (figure: HTMLElement, board: Element | null | undefined) =>
    board?.localName === `${figure.dataset.puzzle}-board` && figure.append(board);
  for (const figure of after) give(figure, boards.get(textOf(figure))?.shift());
  if (before.length !== after.length) return;
  for (const [index, figure] of after.entries()) {
    if (!figure.querySelector(BOARDS)) give(figure, before[index]?.querySelector(BOARDS));
  }
}

/** The figures that have left the article, and those that have come. */
interface Moves {
  gone: HTMLElement[];
  added: HTMLElement[];
}

/** Makes `old` like `fresh` if they are the same container or the same board, and says whether it did. */
function update(old: Node, fresh: Node, moves: Moves): boolean {
  const [was, now] = [sources.get(old), sources.get(fresh)];
  if (!now || !(old instanceof HTMLElement && fresh instanceof HTMLElement)) return false;
  if (was?.html === now.html) return true;
  if (now.tag && was?.tag === now.tag) patch(old, fresh, moves);
  else if (old.matches(FIGURES) && old.dataset.puzzle === fresh.dataset.puzzle)
    old.querySelector("pre")?.replaceWith(fresh.querySelector("pre") ?? "");
  else return false;
  sources.set(old, now);
  return true;
}

/** Gives `parent` the content of `model`, and keeps the nodes that it can. */
function patch(parent: Node, model: Node, moves: Moves): void {
  const [old, fresh] = [[...parent.childNodes], [...model.childNodes]];
  const isSame = (at: number) =>
    sources.get(old.at(at) as Node)?.html === sources.get(fresh.at(at) as Node)?.html;
  const most = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && isSame(head)) head++;
  while (head + tail < most && isSame(-1 - tail)) tail++;

  const gone = old.slice(head, old.length - tail);
  const added = fresh.slice(head, fresh.length - tail);
  const replace = (before: ChildNode[], after: ChildNode[], next: Node | null) => {
    moves.gone = moves.gone.concat(within(before, FIGURES));
    moves.added = moves.added.concat(within(after, FIGURES));
    for (const node of after) parent.insertBefore(node, next);
    for (const node of before) node.remove();
  };
  if (gone.length !== added.length) {
    replace(gone, added, old[old.length - tail] ?? null);
    return;
  }
  for (const [index, node] of gone.entries()) {
    const other = added[index] as ChildNode;
    if (!update(node, other, moves)) replace([node], [other], node);
  }
}

export function showIn(article: HTMLElement, markdown: string): void {
  const model = clean(htmlWithinLimits(markdown, langOf(document.documentElement.lang)));
  for (const node of model.childNodes) remember(node);
  const lines = within([...model.childNodes], LINES).map(({ dataset }) => dataset.line);
  const moves: Moves = { gone: [], added: [] };
  patch(article, model, moves);
  handOverBoards(moves.gone, moves.added);
  for (const [index, { dataset }] of within([article], LINES).entries()) {
    if (dataset.line !== lines[index]) dataset.line = lines[index];
  }
}
