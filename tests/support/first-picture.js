// Boards of every kind, and where a page has them before and after they go live.

import { BOARDS, boardsReady } from "./index.js";

const GAME = "4 2\n1 3 2 3 // Red takes the middle.\n3 4 3 3\n";
const MAZE = ".......A\n........\n........\n........\n........\n.SS.....\nS.......\nM.S.....\n";
const DIAGRAM = "//: diagram\nhh.l\n";
const EXERCISE = "4 3\n1 3 2 3\n//: exercise Blue to move. Take a piece.\n3 4 3 3 // The key.\n";
const game = (options) => ["capture", `//: options ${options}\n${GAME}`];
const maze = (options) => ["statues", `//: options ${options}\n${MAZE}`];

export const KINDS = {
  game: [
    "capture",
    `//: title A trap, with a title that is long enough to wrap on a phone\n${GAME}`,
  ],
  "later step": game("step=1"),
  "large game": ["capture", "10 0\n"],
  "side lines": ["capture", `${GAME}//> or 4 2 3 2 // Safer.\n//> 1 2 2 2\n`],
  "played game": game("mode=play"),
  "edited game": game("mode=edit text-pane"),
  "hidden verdict": game("hide-verdict"),
  opponent: game("opponent=blue"),
  analysis: game("overlays=values,best,graph"),
  challenge: ["capture", "//: options challenge=2\n4\nhh.l\nh..l\n.h.l\nh.hl\n"],
  exercise: ["capture", EXERCISE],
  maze: ["statues", MAZE],
  "played maze": maze("mode=play"),
  "edited maze": maze("mode=edit"),
  search: maze("trace=bfs"),
  mistake: maze("mistake=no-stay"),
  "counter-example": ["statues", `//: title Wait\n//: counter-example no-stay\n${MAZE}`],
  "mistake in a game": game("mistake=swapped mode=play"),
  "compact mistake": maze("compact mistake=no-stay"),
  diagram: ["capture", `${DIAGRAM}//: caption Two against one.\n`],
  "bare diagram": ["capture", DIAGRAM],
  "compact game": game("compact step=1"),
  "compact exercise": ["capture", `//: options compact\n${EXERCISE}`],
};

export const fenced = ([puzzle, text]) => `\`\`\`${puzzle}\n${text}\`\`\`\n`;

/** Keeps `gridplay.js` from the page, until the function that it gives is called. */
export async function holdScript(page) {
  let release;
  const held = new Promise((done) => {
    release = done;
  });
  await page.route("**/gridplay.js", (route) => held.then(() => route.fallback()));
  return async () => {
    release();
    await page.evaluate(() => customElements.whenDefined("capture-board").then(() => {}));
    await boardsReady(page);
    await page.waitForFunction(
      (boards) =>
        [...document.querySelectorAll(boards)].every(
          (it) => !it.needsEngine || it.shadowRoot.querySelector("gridplay-engine, .mistaken"),
        ),
      BOARDS,
    );
  };
}

/** For each board: the left, top, width and height of its squares, and the top of what follows it. */
export const placesOn = (page) =>
  page.locator(BOARDS).evaluateAll((boards) =>
    boards.map((board) => {
      const squares = board.shadowRoot?.querySelector("canvas") ?? board.querySelector("img");
      const { x, y, width, height } = squares.getBoundingClientRect();
      // In a lesson, a code exercise above may have become an editor.
      const figure = board.closest("figure")?.getBoundingClientRect();
      if (figure) return [x, y - figure.y, width, height, figure.height];
      let next = board;
      while (next.localName !== "p") next = next.nextElementSibling;
      return [x, y + scrollY, width, height, next.getBoundingClientRect().y + scrollY];
    }),
  );
