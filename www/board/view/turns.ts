/** Boards that come off screen take turns to render, after those on screen have been shown. */

const BOARDS_A_TURN = 8;
/** A tab in the background shows no frames. */
const LONGEST_WAIT_MS = 100;

const waiting: (() => void)[] = [];

function afterFrame(): Promise<unknown> {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_WAIT_MS);
  });
}

async function serve(): Promise<void> {
  while (waiting.length > 0) {
    await afterFrame();
    for (const go of waiting.splice(0, document.hidden ? waiting.length : BOARDS_A_TURN)) go();
  }
}

export function turn(): Promise<void> {
  return new Promise((go) => waiting.push(go) === 1 && serve());
}
