// What boards cost a page: wasm instances, idle work and memory.

import { expect, test } from "./support/index.js";
import { CAPTURING_GAME, longGame, OPEN_BOARD } from "./support/puzzles.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.spy = { memories: [], paints: [], callbacks: 0 };
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      const exports = Object.values((made.instance ?? made).exports);
      window.spy.memories.push(exports.find((value) => value instanceof WebAssembly.Memory));
      return made;
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      if (this.isConnected) window.spy.paints.push(this.getRootNode().host.id);
      return getContext.apply(this, args);
    };
    window.rest = (
      (wait) => () =>
        new Promise((done) => wait(done, 600))
    )(setTimeout.bind(window));
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = window[name];
      window[name] = (...args) => {
        window.spy.callbacks++;
        return original(...args);
      };
    }
  }),
);

test("fifty boards share one wasm instance, and work neither idle nor off screen", async ({
  embed,
  page,
}) => {
  const boards = Array.from({ length: 50 }, (_, index) =>
    index % 2
      ? `<capture-board id=b${index} ${index > 9 ? "autoplay" : ""}>${CAPTURING_GAME}</capture-board>`
      : `<statues-board id=b${index}>${OPEN_BOARD}</statues-board>`,
  );
  await embed(boards.join(""));
  const watch = (act) =>
    page.evaluate(async (className) => {
      const { spy, rest } = window;
      do {
        Object.assign(spy, { paints: [], callbacks: 0 });
        await rest();
      } while (spy.paints.length > 0);
      if (className) document.body.className = className;
      while (className && spy.paints.length === 0) await rest();
      await rest();
      return [spy.memories.length, [...new Set(spy.paints)].sort(), spy.callbacks];
    }, act);
  expect(await watch("")).toEqual([1, [], 0]);
  expect((await watch("themed"))[1]).toEqual(["b0", "b1"]);
});

test("only boards on screen hold a canvas, and all do for printing", async ({ embed, page }) => {
  await embed(`<statues-board>${OPEN_BOARD}</statues-board>`.repeat(20));
  const canvases = page.locator("canvas");
  const drawn = () =>
    canvases.evaluateAll((all) => all.flatMap((it, index) => (it.width || it.height ? index : [])));
  const picture = (canvas) => canvas.evaluate((it) => it.toDataURL());
  await expect.poll(drawn).toEqual([0, 1]);
  const first = await picture(canvases.first());

  await page.evaluate(() => scrollTo(0, 1e6));
  await expect.poll(drawn).toEqual([18, 19]);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(drawn).toEqual([0, 1]);
  expect(await picture(canvases.first())).toBe(first);

  // What the page holds as the event ends is what goes on paper.
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const boards = [...document.querySelectorAll("statues-board")];
      window.printed = boards.map((it) => it.shadowRoot.querySelector("canvas").toDataURL());
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printed.map((it) => it === window.printed[0]))).toEqual(
    Array(20).fill(true),
  );
  await page.keyboard.press("Shift");
  await expect.poll(drawn).toEqual([0, 1]);
});

test("wasm memory stays flat over 1,000 boards added and removed", async ({ embed, page }) => {
  await embed("");
  const sizes = await page.evaluate(
    async (value) => {
      const sizes = [];
      // Removed boards are kept, so that it is not the garbage collector that frees their memory.
      const removed = [];
      for (let round = 0; round < 100; round++) {
        const boards = Array.from({ length: 10 }, () => document.createElement("capture-board"));
        document.body.append(
          ...boards.map((board) => Object.assign(board, { value, hidden: true })),
        );
        await Promise.all(boards.map((board) => board.ready));
        for (const board of boards) board.remove();
        removed.push(boards);
        sizes.push(window.spy.memories[0].buffer.byteLength);
      }
      return sizes;
    },
    `4 1000\n${"1 2 2 2\n4 3 3 3\n2 2 1 2\n3 3 4 3\n".repeat(250)}`,
  );
  expect(sizes.at(-1)).toBe(sizes[5]);
});

test("wasm memory stays flat over 100,000 edits", async ({ embed }) => {
  test.slow();
  const board = await embed(`<capture-board mode=play step=99>${longGame(8)}</capture-board>`);
  const [sizes, moves] = await board.evaluate((it) => {
    const sizes = [];
    let moves = 0;
    for (let round = 0; round < 50; round++) {
      for (let pair = 0; pair < 1000; pair++) {
        moves += it.move({ col: 1, row: 2 }, { col: 2, row: 2 });
        it.takeBack();
      }
      sizes.push(window.spy.memories[0].buffer.byteLength);
    }
    return [sizes, moves];
  });
  expect(moves).toBe(50_000);
  expect(sizes.at(-1)).toBe(sizes[0]);
});
