// A board paints only what has changed. That must leave what painting it all would.

import { expect, test } from "./support/index.js";
import { CAPTURING_GAME, contestBoard } from "./support/puzzles.js";

const ANNOTATED = `${CAPTURING_GAME.trimEnd()}\n//: arrow 1,1 4,2 gold\n//: label 2,2 Ág\n//: ring 3,4\n`;
const STATUES = contestBoard("..S.....", "S.....S.", "........", "M....S..");
const WIDE = Array.from({ length: 30 }, (_, row) =>
  (row % 3 === 1 && row < 26 ? ".S...S..S." : "..........").repeat(4),
).join("\n");

/** The changes after which the canvas differs from a new one. It runs in the page. */
async function strayChanges(board, changes) {
  const canvas = board.shadowRoot.querySelector("canvas");
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const [stray, pictures] = [[], new Set()];
  for (const change of changes) {
    Object.assign(board, change);
    let [before, now] = [null, ""];
    while (now !== before) {
      await frame();
      await frame();
      [before, now] = [now, canvas.toDataURL()];
    }
    const [context, all] = [canvas.getContext("2d"), [0, 0, canvas.width, canvas.height]];
    const patched = context.getImageData(...all).data;
    context.clearRect(...all);
    canvas.dispatchEvent(new Event("contextrestored"));
    const fresh = context.getImageData(...all).data;
    // An edge that a clip has cut is smoothed a little differently.
    const gaps = fresh.map((value, at) => Math.abs(value - patched[at])).filter(Boolean);
    if (gaps.some((gap) => gap > 110) || gaps.length > fresh.length / 200) stray.push(change);
    pictures.add(now);
  }
  return { stray, pictures: pictures.size };
}

const mark = (kind, col, row, more) => ({ marks: [{ kind, cell: { col, row }, ...more }] });

const CHANGES = [
  { step: 1 },
  { step: 2 },
  mark("arrow", 1, 4, { to: { col: 3, row: 1 } }),
  mark("label", 2, 2, { text: "W1" }),
  mark("label", 2, 2, { text: "W2" }),
  mark("ring", 4, 1),
  mark("ring", 4, 1, { color: "bad" }),
  { theme: "dark" },
  { style: "--gridplay-frame: #0008; --gridplay-light: transparent", marks: [] },
  mark("maria", 2, 3),
  { step: 0 },
];

for (const [name, tag, text] of [
  ["a game", "capture-board", ANNOTATED],
  ["Statues", "statues-board overlays='route reach safe flips count'", STATUES],
  ["a large board", "statues-board overlays='route reach safe'", WIDE],
]) {
  test(`no change to ${name} leaves a trace of what was there`, async ({ embed }) => {
    const board = await embed(`<${tag} speed=4>${text}</${tag.split(" ")[0]}>`);
    const found = await board.evaluate(strayChanges, CHANGES);
    expect(found).toEqual({ stray: [], pictures: CHANGES.length });
  });
}

test("a label paints nothing outside its cell @fonts", async ({ embed }) => {
  const board = await embed("<capture-board>4 0</capture-board>");
  const texts = ["Blunder", "WWWWWW", "这一格是红方唯一的出口", "many words ".repeat(9), "😀😀😀"];
  const overhangs = await board.evaluate(async (it, labels) => {
    const canvas = it.shadowRoot.querySelector("canvas");
    const paint = async (value) => {
      it.value = value;
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
      // The whole is painted afresh, as edges are smoothed differently where only a band is.
      canvas.dispatchEvent(new Event("contextrestored"));
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    };
    // After its first readings the browser paints a canvas by other means.
    for (const _ of [1, 2, 3]) await paint("4 0");
    const [bare, found] = [await paint("4 0"), []];
    // The frame is 0.22 cells wide.
    const cellAt = (pixel) => Math.floor(((pixel + 0.5) / canvas.width) * 4.44 - 0.22) + 1;
    for (const label of labels) {
      const cells = new Set();
      (await paint(`//: label 2,3 ${label}\n4 0`)).forEach((value, index) => {
        const [x, y] = [(index >> 2) % canvas.width, Math.floor((index >> 2) / canvas.width)];
        if (Math.abs(value - bare[index]) > 40) cells.add(`${cellAt(x)},${cellAt(y)}`);
      });
      found.push([...cells]);
    }
    return found;
  }, texts);
  expect(overhangs).toEqual(texts.map(() => ["2,3"]));
});
