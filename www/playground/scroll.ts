/** Panels and examples lie below the board, so what they change there might go unseen. */

import type { Page } from "./page.js";

export function scrollToBoard({ board }: Page): void {
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
  board.scrollIntoView({ behavior, block: board.offsetHeight > innerHeight ? "start" : "nearest" });
}
