/** Boards that come off screen take turns to render, after those on screen have been shown. */

import { afterFrame } from "../../shared/frame.js";

const BOARDS_A_TURN = 8;

const waiting: (() => void)[] = [];

async function serve(): Promise<void> {
  while (waiting.length > 0) {
    await afterFrame();
    for (const go of waiting.splice(0, document.hidden ? waiting.length : BOARDS_A_TURN)) go();
  }
}

export function turn(): Promise<void> {
  return new Promise((go) => waiting.push(go) === 1 && serve());
}
