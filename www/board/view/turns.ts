/** When boards first render. Those off screen take turns, after those on screen have been shown. */

import { afterFrame } from "../../shared/frame.js";

const BOARDS_A_TURN = 4;
const PATIENCE_MS = 200;

const waiting: (() => void)[] = [];

async function serve(): Promise<void> {
  while (waiting.length > 0) {
    await afterFrame();
    for (const go of waiting.splice(0, document.hidden ? waiting.length : BOARDS_A_TURN)) go();
  }
}

let waited: Promise<void> | undefined;

/** Settles once the wasm has been so long in starting that boards had better show their text. */
export function patience(): Promise<void> {
  waited ??= new Promise((done) => setTimeout(done, PATIENCE_MS));
  return waited;
}

export function turn(): Promise<void> {
  return new Promise((go) => waiting.push(go) === 1 && serve());
}
