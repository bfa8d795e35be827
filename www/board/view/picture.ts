/** What a live board takes over from the picture that stood in for it. */

import { type BoardImage, IMAGE } from "../../shared/picture.js";
import type { Controller } from "../controller.js";
import type { Board } from "../types.js";

/** Acts on the first click that the picture has kept. That renders the board, which then takes the next. */
export function takeEarlyClick(board: Controller, element: Board): void {
  if (board.needsEngine && !board.assistant) return;
  const click = element.querySelector<BoardImage>(IMAGE)?.clicks?.shift();
  const box = click && element.shadowRoot?.querySelector("canvas")?.getBoundingClientRect();
  if (!box) return;
  const cell = element.cellAt(box.x + click[0] * box.width, box.y + click[1] * box.height);
  if (cell && board.isInteractive) board.hand.tap(cell);
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
  board.refresh();
}
