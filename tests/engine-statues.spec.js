// Watching the algorithms on a Statues board.

import { marks, WALL } from "./support/engine.js";
import { expect, property, test } from "./support/index.js";

const tag = (attributes, text = WALL) => `<statues-board ${attributes}>${text}</statues-board>`;
const button = (board, name) => board.getByRole("button", { name });
const scrubber = (board) => board.getByRole("slider", { name: "Step of the search" });

test("steps and scrubs, with the stack and what was pruned", async ({ embed }) => {
  const board = await embed(tag('trace="plain-dfs"'));
  const counts = board.getByRole("group", { name: "States that each method visits" });
  await expect(counts.locator("b")).toHaveText(["5,602", "56", "206", "14"]);
  await expect(board.getByText("capped at 1,000,000 steps")).toBeVisible();
  await button(board, "Search: forward").click();
  await expect(board.getByText("Turn 1, Maria at (1,7). States so far: 2.")).toBeVisible();

  await scrubber(board).fill("7");
  await expect(board.locator(".states p")).toHaveText([
    "Stack (7): (1,8)0 (1,7)1 (1,6)2 (1,5)3 (1,6)4 (1,7)5 (2,8)6",
    "Pruned, a statue is there: (1,7)7 (2,7)7",
    "Pruned, a statue falls there: (1,8)7 (2,8)7",
    "Backed out of a dead end: (1,8)6",
  ]);
  expect(await property(board, "layer")()).toMatchObject({ backdrop: 6 });
  expect(await marks(board, "maria")()).toMatchObject([{ cell: { col: 2, row: 8 } }]);
});

test("picks a method and plays it to its verdict", async ({ embed }) => {
  const board = await embed(tag("trace"));
  await button(board, "BFS 206").click();
  await expect(board).toHaveAttribute("trace", "bfs");
  await expect(board.getByText("Queue (4):")).toBeVisible();
  await board.getByRole("combobox", { name: "Search: speed" }).selectOption("100");
  await button(board, "Search: play").click();
  await expect(board.getByText("States so far: 206. It answers WIN.")).toBeVisible();
  await expect(button(board, "Search: play")).toBeVisible();
});

test("has the one timeline until the route is asked for, and follows the text", async ({
  embed,
}) => {
  const board = await embed(tag('trace="bitboard"'));
  await expect(scrubber(board)).toHaveAttribute("max", "13");
  await scrubber(board).fill("1");
  await expect.poll(marks(board, "maria")).toHaveLength(4);
  await expect(board.getByRole("slider")).toHaveCount(1);
  await button(board, "Show the route").click();
  await board.locator("[part=timeline] [type=range]").fill("3");
  await expect.poll(property(board, "layer")).toEqual({ marks: [] });
  expect(await property(board, "step")()).toBe(3);

  const trap = `.......A\n${"........\n".repeat(5)}SS......\nMS......\n`;
  await board.evaluate((it, value) => Object.assign(it, { value }), trap);
  await expect(button(board, "BFS 1")).toBeVisible();
  await scrubber(board).press("End");
  await expect(board.getByText("It answers LOSE.")).toBeVisible();
  await board.evaluate((it) => it.setAttribute("hide-verdict", ""));
  await expect(board.getByText("LOSE")).toHaveCount(0);
});

test("says why there is no trace", async ({ embed, page }) => {
  await embed(tag("trace", "..A\nM..") + tag('trace="a-star"'));
  await expect(page.getByText("8×8 board only. This one is 3×2.")).toBeVisible();
  await expect(page.getByText("one of plain-dfs, visited-dfs, bfs, bitboard")).toBeVisible();
});
