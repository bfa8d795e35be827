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
  await button(board, "Search: autoplay").click();
  await expect(board.getByText("States so far: 206. It answers WIN.")).toBeVisible();
  await expect(button(board, "Search: autoplay")).toBeVisible();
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

const currentLine = (board) => board.locator("[aria-current=step]");

test("marks the step's line in either language, and the page's other traces follow", async ({
  embed,
  page,
}) => {
  const board = await embed(tag("trace") + tag('trace="bfs"') + tag('trace trace-code="cpp"'));
  await expect(currentLine(board)).toHaveText("bool dfs(int t, int r, int c) {");
  await scrubber(board).fill("7");
  await expect(currentLine(board)).toHaveText("if (dfs(t+1, y, x)) return true;");
  await expect(board.locator("samp")).toHaveText("dfs(6, 7, 1)");
  const counts = (lines) => lines.map((line) => line.dataset.pruned);
  expect(await board.locator("[data-pruned]").evaluateAll(counts)).toEqual(["×2", "×2", "×1"]);

  await button(board, "Python").click();
  await expect(currentLine(board)).toHaveText("if dfs(t+1, y, x): return True");
  await expect(board).toHaveAttribute("trace-code", "python");
  await expect(page.locator("statues-board").nth(1)).toContainText("q.popleft()");
  await expect(page.locator("statues-board").nth(2)).toContainText("bool dfs");

  await scrubber(board).press("End");
  await expect(currentLine(board)).toHaveText("if t == 7: return True");
  await board.evaluate((it) => it.setAttribute("hide-verdict", ""));
  await expect(currentLine(board)).toHaveCount(0);
});

test("the code fits a phone under its board, and nothing moves @fonts", async ({ embed, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const board = await embed(tag('trace="bfs"'));
  await expect(currentLine(board)).toBeVisible();
  const measure = (it) => {
    const box = (selector) => it.shadowRoot.querySelector(selector).getBoundingClientRect();
    const { top } = it.getBoundingClientRect();
    const lines = it.shadowRoot.querySelector(".statements");
    return {
      tops: ["canvas", ".languages", ".methods"].map((part) => Math.round(box(part).top - top)),
      overflow: [lines.scrollWidth - lines.clientWidth, lines.scrollHeight - lines.clientHeight],
    };
  };
  const { tops } = await board.evaluate(measure);
  for (const name of ["Python", "Plain DFS", "Bitboard", "C++", "BFS 206"]) {
    await button(board, name).click();
    await scrubber(board).fill("7");
    await expect(board.getByText(/States so far: 8\./)).toBeVisible();
    expect(await board.evaluate(measure), name).toEqual({ tops, overflow: [0, 0] });
  }
});
