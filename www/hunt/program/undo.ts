/** The program and the puzzle each have a history. This decides when the keys mean the program's. */

import { undoKey } from "../../page/undo-key.js";
import type { ProgramContext } from "../context.js";

const FIELDS = "textarea, input:not([type=range]), .cm-content, dialog";

/**
 * Outside fields, Ctrl+Z is the puzzle's. It is the program's among the buttons that apply a fix,
 * and whenever the board is out of sight, where a change of the puzzle would go unnoticed.
 */
export function shareUndoKeys({ page, editor }: ProgramContext): void {
  // The page's own listener is on the window, so this one comes first.
  document.addEventListener("keydown", (event) => {
    const [command, target] = [undoKey(event), event.target as Element];
    if (!command || event.defaultPrevented || target.closest(FIELDS)) return;
    const isOnScreen = !!editor.view.dom.offsetParent;
    const isBoardHidden = getComputedStyle(page.board).visibility === "hidden";
    if (!isOnScreen || !(isBoardHidden || target.closest(".line-finder"))) return;
    event.preventDefault();
    editor[command]();
  });
}
