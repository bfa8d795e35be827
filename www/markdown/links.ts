/** Links in prose that move a board: `#NAME:STEP` and `#NAME:LINE:STEP`. */

import type { Board } from "../board/types.js";
import { PUZZLES } from "../shared/puzzle.js";

type Root = Document | HTMLElement | ShadowRoot;

/** The selector of every board. */
export const BOARDS = PUZZLES.map((puzzle) => `${puzzle}-board`).join();

/** `hash` without its percent signs. A query's parser undoes them, and takes a stray one as it is. */
export const decoded = (hash: string) =>
  new URLSearchParams(`=${hash.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";

/** What `hash` asks for, if it has the form of such a link. */
export function positionIn(hash: string) {
  const [, name, line = "", step] = /^#([^:]+):(?:([\da-z]*):)?(\d+)$/.exec(decoded(hash)) ?? [];
  return name ? { name, line, step: Number(step) } : null;
}

/** Scrolls to `element`. Any `<details>` round it opens, and any hidden tab is asked to show itself. */
export function bringIntoView(element: Element, block: ScrollLogicalPosition): void {
  for (let it = element.parentElement; it; it = it.parentElement) {
    if (it instanceof HTMLDetailsElement) it.open = true;
    if (it.hidden) it.dispatchEvent(new Event("beforematch", { bubbles: true }));
  }
  element.scrollIntoView({ block });
}

/** Shows the position that `hash` names, and says whether one of the boards has that name. */
export function showPosition(
  root: Root,
  hash: string,
  boards: Iterable<Board> = root.querySelectorAll<Board>(BOARDS),
): boolean {
  const position = positionIn(hash);
  if (!position) return false;
  const board = [...boards].find((it) => (it.outline?.id || it.id) === position.name);
  if (!board) return false;
  Object.assign(board, { line: position.line, step: position.step });
  bringIntoView(board, "nearest");
  return true;
}

/**
 * Makes such links work, later ones too. One that no board answers to goes to `otherwise`, which says
 * whether it has taken it.
 */
export function followLinks(otherwise: (hash: string) => boolean): void {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const path = event.composedPath();
    const link = path.find((node) => node instanceof HTMLAnchorElement);
    // Some sites make every link absolute.
    const isHere = link?.href.split("#")[0] === location.href.split("#")[0];
    if (!link || !isHere) return;
    if (!showPosition(document, link.hash) && !otherwise(link.hash)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // This is ahead of a site's own router, which would look for a heading.
  addEventListener("click", follow, true);
}
