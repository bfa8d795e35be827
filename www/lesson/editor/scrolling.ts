/** Keeps the lesson level with its Markdown, and a reader's place across a reload or a look at the choice. */

import type { EditorView } from "@codemirror/view";
import { bringIntoView } from "../../markdown/links.js";
import { session } from "../../shared/storage.js";

const PLACE = "gridplay.reading";

const lineOf = ({ dataset }: HTMLElement) => Number(dataset.line);

/** The elements that say their lines, in the order of the Markdown. On the page, footnotes come last. */
const blocksIn = (pane: HTMLElement) =>
  [...pane.querySelectorAll<HTMLElement>("[data-line]")].sort((a, b) => lineOf(a) - lineOf(b));

/** Of the blocks on show in the running text, the last that starts on or above `line`, and the next. */
function blocksAround(pane: HTMLElement, line: number) {
  const aside = "details:not([open]) > :not(summary), [data-block=notes]";
  const blocks = blocksIn(pane).filter((it) => it.offsetParent && !it.closest(aside));
  const index = blocks.findLastIndex((it) => lineOf(it) <= line);
  return [blocks[index], blocks[index + 1]];
}

/** Scrolls `pane` to what the top of the Markdown shows. */
export function followScroll(view: EditorView, pane: HTMLElement): void {
  const { scrollTop, scrollHeight, clientHeight } = view.scrollDOM;
  const { doc } = view.state;
  const [above, below] = blocksAround(
    pane,
    doc.lineAt(view.lineBlockAtHeight(scrollTop).from).number,
  );
  const inSource = ({ dataset }: HTMLElement) =>
    view.lineBlockAt(doc.line(Math.max(1, Math.min(Number(dataset.line) || 1, doc.lines))).from)
      .top;
  const inPane = (block: HTMLElement) =>
    block.getBoundingClientRect().top - pane.getBoundingClientRect().top + pane.scrollTop;
  const [from, to] = [above ? inSource(above) : 0, below ? inSource(below) : scrollHeight];
  const [start, end] = [above ? inPane(above) : 0, below ? inPane(below) : pane.scrollHeight];
  const share = (scrollTop - from) / Math.max(1, to - from);
  const isAtEnd = scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
  const margin = pane.querySelector(".lesson-bar")?.clientHeight ?? 0;
  const level = scrollTop > 0 ? start + share * (end - start) - margin : 0;
  pane.scrollTop = isAtEnd ? pane.scrollHeight : level;
}

/** Brings the block that holds `line` into view, if it is not. With `unfolds`, its fold or tab opens. */
export function reveal(pane: HTMLElement, line: number, unfolds = false): void {
  const block = unfolds
    ? blocksIn(pane).findLast((it) => lineOf(it) <= line)
    : blocksAround(pane, line)[0];
  if (block) bringIntoView(block, "nearest");
}

export function keepPlace(pane: HTMLElement, record: string): void {
  session.set(PLACE, `${record} ${pane.scrollTop}`);
}

/** How far `record` was scrolled when it was left. It is given only once. */
export function takeKeptPlace(record: string): number {
  const [kept, top] = session.get(PLACE)?.split(" ") ?? [];
  session.set(PLACE, null);
  return kept === record ? Number(top) : 0;
}
