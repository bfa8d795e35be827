/** Keys that work anywhere on the page, outside its fields. */

import type { Playground } from "./playground.js";

/** Whether the event began where text is typed. */
export function isInField(event: Event): boolean {
  const fields = "textarea, input:not([type=range], [type=checkbox]), .cm-content, dialog";
  return event.composedPath().some((node) => node instanceof Element && node.matches(fields));
}

export function bindShortcuts(page: Playground): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || event.altKey || isInField(event)) return;
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    const target = event.composedPath()[0] as Element;
    const hasOwnArrows = target.matches("[type=range], select, pre");
    page.takeUndoKey(event);
    if (event.defaultPrevented || page.lessons.isShown) return;
    // In “Find my bug” another pane may have the board's place. No key changes it unseen.
    if (getComputedStyle(page.board).visibility === "hidden") return;
    if (!isCommand && !hasOwnArrows && (key === "arrowleft" || key === "arrowright")) {
      page.board.stepBy(key === "arrowleft" ? -1 : 1);
      event.preventDefault();
    } else if (!target.matches("select")) {
      page.board.takeKey(event);
    }
  });
}
