/** Tells the page around how high the frame should be, and scrolls only if it is left too low. */

/** How long the page around gets to apply a new height. */
const PATIENCE_MS = 500;

const root = document.documentElement;
let timer: ReturnType<typeof setTimeout> | undefined;
let width = innerWidth;

function holdHeight(isHeld: boolean): void {
  const board = document.querySelector<HTMLElement>("statues-board, capture-board");
  if (board) board.style.minHeight = isHeld ? `${board.getBoundingClientRect().height}px` : "";
}

function allowScrolling(): void {
  root.style.overflow = "auto";
}

function reportHeight(): void {
  if (innerWidth !== width) holdHeight(false);
  width = innerWidth;
  // A scrollbar narrows the board, which changes its height and may change its whole layout.
  const wasScrolling = root.style.overflow === "auto";
  root.style.overflow = "hidden";
  const height = Math.ceil(root.getBoundingClientRect().height);
  clearTimeout(timer);
  // Under a zoom, a fitted frame may be a part of a pixel short.
  if (height > innerHeight + 1) {
    if (wasScrolling) allowScrolling();
    else timer = setTimeout(allowScrolling, PATIENCE_MS);
  }
  // A height is no secret, and the page around may have any origin.
  if (height > 0) parent.postMessage({ type: "gridplay:height", height }, "*");
}

export function fitFrame(): void {
  new ResizeObserver(reportHeight).observe(root);
  addEventListener("resize", reportHeight);
  // A step with less to say must not pull up the page under the reader's hand.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => holdHeight(true), true);
}
