// Work that is slow, late, cancelled or lost, as a board's reader meets it.

import {
  holdAnswerTo,
  marks,
  movesPlayed,
  play,
  releaseAnswers,
  tapWorkers,
  WALL,
} from "./support/engine.js";
import { expect, test } from "./support/index.js";

const set = (board, properties) =>
  board.evaluate((it, to) => void Object.assign(it, to), properties);
const calls = (page) => page.evaluate("calls");
const DRAWN = "With best play: a draw.";

test.beforeEach(({ page }) => tapWorkers(page));

test("a running analysis can be cancelled, and started again", async ({ embed, page }) => {
  // Each side walks a piece down the board and back, so that no position is met twice.
  const walk = (col, row, by) => `${col} ${row} ${col} ${row + by}\n`;
  const rows = Array.from({ length: 29 }, (_, at) => at + 2);
  const down = rows.map((row) => walk(2, row - 1, 1) + walk(31, row - 1, 1));
  const up = rows.toReversed().map((row) => walk(2, row, -1) + walk(30, 32 - row, 1));
  const moves = [...down, ...up.slice(0, -1)].join("");
  const board = await embed(`<capture-board overlays="graph">32\n${moves}</capture-board>`);
  const progress = board.getByRole("progressbar", { name: "Reviewing…" });
  await expect(progress).toHaveAttribute("value", /^0\./);
  await board.getByRole("button", { name: "Cancel" }).click();
  await expect(board.getByText("Cancelled.")).toBeVisible();
  const asked = await calls(page);
  await page.waitForTimeout(300);
  expect(await calls(page)).toEqual(asked);

  await page.keyboard.press("Enter");
  await expect(board.getByText(/No inaccuracies|Blunders:/)).toBeVisible({ timeout: 60_000 });
});

test("a late answer for an old position is never shown", async ({ embed, page }) => {
  const board = await embed('<capture-board overlays="values">4\n1 2 2 2</capture-board>');
  await expect(board.getByText(DRAWN)).toBeVisible();
  await holdAnswerTo(page, () => set(board, { step: 1 }));
  expect(await marks(board, "label")()).toEqual([]);
  const shown = await board
    .evaluateHandle((it) => {
      const texts = [];
      it.addEventListener("boardupdate", () =>
        texts.push(...it.layer.marks.map((mark) => mark.text)),
      );
      it.step = 0;
      return texts;
    })
    .finally(() => releaseAnswers(page));
  await expect(board.getByText(DRAWN)).toBeVisible();
  expect(await shown.jsonValue()).toContain("L26");
  expect(await shown.jsonValue()).not.toContain("W25");
});

test("a late move is never played in another game", async ({ embed, page }) => {
  const board = await embed('<capture-board mode="play" opponent="blue">4</capture-board>');
  await holdAnswerTo(page, () => play(board, 1, 2, 2, 2));
  await set(board, { value: "4\n1 3 2 3\n", step: 1, opponent: "red" });
  await releaseAnswers(page);
  await page.waitForTimeout(1000);
  expect(await movesPlayed(board)()).toBe(1);
});

test("a worker that dies is reported and replaced", async ({ embed, page }) => {
  const board = await embed('<capture-board overlays="values">4\n1 2 2 2</capture-board>');
  await expect(board.getByText(DRAWN)).toBeVisible();
  await page.workers()[0].evaluate(() => {
    Date.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await set(board, { step: 1 });
  await expect(board.getByRole("alert")).toContainText("The engine stopped unexpectedly.");
  await board.getByRole("button", { name: "Try again" }).click();
  await expect(board.getByText("With best play: Blue wins in 25 plies.")).toBeVisible();
});

test("boards share one worker, which is left alone when idle or off screen", async ({
  embed,
  page,
}) => {
  const tag = '<capture-board overlays="values">4</capture-board>';
  await embed(`${tag}${tag}<div style="height:3000px"></div>${tag}`);
  await expect(page.getByText(DRAWN)).toHaveCount(2);
  await page.waitForTimeout(500);
  const twice = (name) => [name, name];
  expect(await calls(page)).toEqual([
    "prepare_table",
    ...["best_lines", "move_values"].flatMap(twice),
  ]);
  await page.locator("capture-board").last().scrollIntoViewIfNeeded();
  await expect(page.getByText(DRAWN)).toHaveCount(3);
  expect(page.workers()).toHaveLength(1);
});

test("a board with many captures pending keeps no other waiting", async ({ embed, page }) => {
  const row = (own, enemy) => `${own}.${own.repeat(14)}${enemy}.\n`;
  const tag = (text) =>
    `<capture-board overlays="values" style="width:45%;float:left">${text}</capture-board>`;
  await page.setViewportSize({ width: 1200, height: 1200 });
  await embed(tag(`18\n${(row("l", "h") + row("h", "l")).repeat(9)}`) + tag("4"));
  await expect(page.getByText(DRAWN)).toBeVisible();
  await expect(page.locator("capture-board").first().locator(".lines li")).toHaveCount(3);
});

for (const [name, leave] of Object.entries({
  removed: (it) => it.remove(),
  "off screen": (it) => it.style.setProperty("margin-top", "3000px"),
})) {
  test(`a trace stops playing when its board is ${name}`, async ({ embed, page }) => {
    const board = await embed(`<statues-board trace>${WALL}</statues-board>`);
    await board.getByRole("combobox", { name: "Search: speed" }).selectOption("10");
    await board.getByRole("button", { name: "Search: autoplay" }).click();
    await expect.poll(async () => (await calls(page)).length).toBeGreaterThan(6);
    await board.evaluate(leave);
    await page.waitForTimeout(500);
    const before = await calls(page);
    await page.waitForTimeout(500);
    expect(await calls(page)).toEqual(before);
  });
}
