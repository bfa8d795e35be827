/**
 * Boards, folds, tabs and front matter. The core says on which lines they are, as it does for
 * `gridplay render`, and markdown-it reads only what lies between and inside them.
 */

import type { MarkdownIt as Parser, StateBlock, Token } from "markdown-it";
import {
  type Block,
  type FoldTone,
  type Heading,
  lesson_blocks,
} from "../../../build/markdown/core.js";
import { withoutAnswer } from "../../shared/answer.js";
import { type Lang, say, type Words } from "../../shared/lang.js";
import type { Puzzle } from "../../shared/puzzle.js";

/** For a fold or a callout that its author has not named. */
const TITLES: Record<FoldTone, Words> = {
  info: ["Note", "提示"],
  success: ["Success", "成功"],
  warning: ["Warning", "警告"],
  error: ["Error", "错误"],
};

/** Gives a board's figure more attributes, and its board. Both are HTML. */
export type FillFigure = (puzzle: Puzzle, text: string) => { attributes: string; board: string };

export type BlockRule = (state: StateBlock, line: number, end: number, silent: boolean) => boolean;

/** The blocks of each text that is being parsed, from the top down. */
const outlines = new WeakMap<StateBlock, Block[]>();

/** The first block that starts on `line` or below it. */
function nextBlock(state: StateBlock, line: number): Block | undefined {
  const blocks = outlines.get(state) ?? lesson_blocks(state.src).sort((a, b) => a.first - b.first);
  outlines.set(state, blocks);
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle] as Block).first < line) low = middle + 1;
    else high = middle;
  }
  return blocks[low];
}

/** Runs `parse` as if the text ended above line `end`. */
function endingAt<T>(state: StateBlock, end: number, parse: () => T): T {
  const { lineMax } = state;
  state.lineMax = Math.min(end, lineMax);
  const result = parse();
  state.lineMax = lineMax;
  return result;
}

/** Keeps `rule` off the lines of the core's blocks, so that nothing can swallow a board. */
const confined =
  (rule: BlockRule): BlockRule =>
  (state, line, end, silent) => {
    const limit = Math.min(end, nextBlock(state, line)?.first ?? end);
    return limit > line && endingAt(state, limit, () => rule(state, line, limit, silent));
  };

/** The rules that the core's blocks may stand inside. */
const MAY_HOLD = ["blockquote", "list"];

function open(state: StateBlock, tag: string, name: string, line: number): Token {
  const token = state.push(`${name}_open`, tag, 1);
  token.map = [line, line + 1];
  if (!/^(h1|summary)$/.test(tag)) token.attrSet("data-block", name);
  return token;
}

function pushTitle(state: StateBlock, tag: string, content: string, line: number): void {
  open(state, tag, "title", line);
  Object.assign(state.push("inline", "", 0), { content, children: [] });
  state.push("title_close", tag, -1);
}

/** Parses the lines under `heading`, as far as `end`. */
function pushContent(state: StateBlock, { colons }: Heading, line: number, end: number): void {
  const { blkIndent, parentType } = state;
  if (colons === 0) state.blkIndent = (state.sCount[line] ?? 0) + 4;
  state.line = line + 1;
  endingAt(state, end, () => state.md.block.tokenize(state, line + 1, end));
  Object.assign(state, { blkIndent, parentType });
}

/** The first token of each set of tabs, by its last. */
const tabSets = new WeakMap<Token, Token>();

/** Starts a set of tabs, or takes up again the one that has just ended. */
function openTabs(state: StateBlock, { kind }: Heading, line: number): Token {
  const above = kind === "tab" && tabSets.get(state.tokens.at(-1) as Token);
  if (!above) return Object.assign(open(state, "div", "tabs", line), { meta: { titles: [] } });
  state.tokens.pop();
  state.level++;
  return above;
}

function pushContainer(state: StateBlock, heading: Heading, line: number, end: number): void {
  const { kind, tone, isOpen } = heading;
  const tabs = kind === "tab" || kind === "first-tab" ? openTabs(state, heading, line) : null;
  const [tag, name] = [kind === "fold" ? "details" : "div", tabs ? "panel" : kind];
  const token = open(state, tag, name, line);
  const hasTone = kind === "fold" || kind === "callout";
  if (hasTone) token.attrSet("data-tone", tone);
  if (isOpen) token.attrSet("open", "");
  const usual = hasTone ? say(state.env.lang as Lang, TITLES[tone]) : "";
  const title = (kind === "fold" ? heading.title || null : heading.title) ?? usual;
  (tabs?.meta?.titles as string[] | undefined)?.push(title);

  if (title && (hasTone || tabs)) pushTitle(state, kind === "fold" ? "summary" : "p", title, line);
  pushContent(state, heading, line, end);
  if (title && kind === "epigraph") pushTitle(state, "p", title, line);
  state.push(`${name}_close`, tag, -1);
  if (tabs) tabSets.set(state.push("tabs_close", "div", -1), tabs);
}

const coreBlock: BlockRule = (state, line, _, silent) => {
  const block = nextBlock(state, line);
  if (block?.first !== line) return false;
  if (silent) return true;
  const { content, last } = block;
  if (content.is === "container") {
    const end = content.isClosed ? last : last + 1;
    pushContainer(state, content.heading, line, end);
    // A line that is indented too little has ended the container early, and is yet to be parsed.
    if (state.line < end) return true;
  } else if (content.is === "board") {
    const token = state.push("board", "figure", 0);
    Object.assign(token, { info: content.puzzle, content: content.text, map: [line, last + 1] });
  } else if (content.heading) {
    pushTitle(state, "h1", content.heading, line);
  }
  state.line = Math.max(last + 1, state.line);
  return true;
};

/** Use it after every plugin that adds a rule for blocks. */
export function blocks(parser: Parser): void {
  const { ruler } = parser.block;
  for (const { name, fn, alt } of ruler.__rules__) {
    if (!MAY_HOLD.includes(name)) ruler.at(name, confined(fn), { alt });
  }
  // It comes last, so the marks of any list or quote on its line have been read.
  ruler.push("core", coreBlock, { alt: ["blockquote"] });

  const { escapeHtml } = parser.utils;
  parser.renderer.rules.board = (tokens, index, _, env) => {
    const { info, content, map } = tokens[index] as Token;
    const filled = (env?.fill as FillFigure | undefined)?.(info as Puzzle, content);
    const hidden = filled || withoutAnswer(content) !== content ? " hidden" : "";
    return `<figure data-puzzle="${info}" data-line="${(map?.[0] ?? 0) + 1}"${filled?.attributes ?? ""}><pre${hidden}><code>${escapeHtml(content)}</code></pre>${filled?.board ?? ""}</figure>\n`;
  };
  // Each panel has its title too, for paper and for a page with no script. See `../tabs.ts`.
  parser.renderer.rules.tabs_open = (tokens, index, options, _, renderer) => {
    const titles = tokens[index]?.meta?.titles as string[];
    const tabs = titles.map((title) => `<span>${parser.renderInline(title)}</span>`);
    return `${renderer.renderToken(tokens, index, options)}<div data-block="tab-list">${tabs.join("")}</div>\n`;
  };
}
