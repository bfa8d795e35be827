/** The page's events, as a controller takes them. */

import type { Controller } from "../controller.js";
import { cellAt, type Point } from "../hand.js";

/** Measured at each event, so scrolling, layout shifts and scaling cannot put it out of date. */
function pointOf(
  board: Controller,
  grid: Element,
  at: { clientX: number; clientY: number },
): Point {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return {
    x: ((at.clientX - left) / width) * (board.overview?.width ?? 0),
    y: ((at.clientY - top) / height) * (board.overview?.height ?? 0),
  };
}

/** Handles any pointer event on the element that covers the cells exactly. */
export function takePointer(board: Controller, event: PointerEvent): void {
  if (!board.isInteractive || !event.isPrimary) return;
  const grid = event.currentTarget as HTMLElement;
  const point = pointOf(board, grid, event);
  const { hand } = board;
  if (event.type === "pointerdown") {
    if (event.button !== 0) return;
    hand.press(point);
    grid.setPointerCapture(event.pointerId);
  } else if (event.type !== "pointermove") {
    hand.release(event.type === "pointerup" ? point : undefined);
  } else if (hand.isPressed) {
    // A finger that may scroll the page moves a little before the browser takes it over.
    const { touchAction } = getComputedStyle(grid.parentElement as Element);
    hand.drag(point, event.pointerType !== "touch" || touchAction !== "manipulation");
  }
}

/** A finger that lands on a piece is there to drag it. Any other may scroll the page. */
export function takeTouch(board: Controller, event: TouchEvent): void {
  const grid = event.currentTarget as HTMLElement;
  const [touch, second] = event.touches;
  if (!touch || second || !board.activity?.canCarry(cellAt(pointOf(board, grid, touch)))) return;
  if (event.cancelable) event.preventDefault();
}

/** Takes a key if it means anything to the board. `isOnCells` lets it walk and click them too. */
export function takeKey(board: Controller, event: KeyboardEvent, isOnCells = false): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(isOnCells && board.hand.walk(event.code)) && !board.key(event.code)) return;
  event.preventDefault();
  // Sites bind single letters too: on many, S opens the search.
  event.stopPropagation();
}

/** Takes the keys that are pressed on any of the board's own controls, unless they are typed. */
export function takeFrameKey(board: Controller, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  const isOwn = target.getRootNode() === (event.currentTarget as Node).getRootNode();
  if (isOwn && !target.matches("textarea, select, [type=number]")) {
    takeKey(board, event, target.matches(".cells"));
  }
}
