import { clickCell, colorAt, dragThrough, expect } from "./support/index.js";
import { switchFor, test } from "./support/playground.js";
import {
  CHEST,
  COLORS,
  contestBoard,
  grid,
  HEM,
  OPEN_BOARD,
  WALLED_BOARD,
} from "./support/puzzles.js";

test("typing redraws the board and the verdict", async ({ app }) => {
  await app.type(WALLED_BOARD);
  await expect(app.verdict).toContainText("LOSE");
  await expect(app.verdict).toContainText("a statue lands on her by turn 1");
  await expect.poll(() => colorAt(app.board, 2, 7, ...CHEST)).toBe(COLORS.statue);
  await app.type(OPEN_BOARD);
  await expect(app.verdict).toContainText("Maria can reach Anna in 7 turns.");
  await expect.poll(() => colorAt(app.board, 2, 7, 0.1, 0.1)).toBe(COLORS.dark);
  expect(await colorAt(app.board, 1, 7, ...CHEST)).toBe(COLORS.light);
});

test("the statement's samples are presets", async ({ app }) => {
  for (const [sample, output] of [
    [1, "WIN"],
    [2, "LOSE"],
    [3, "LOSE"],
  ]) {
    await app.press(`Sample ${sample}`);
    await expect(app.board.locator("[part=output]")).toHaveText(output);
  }
  expect(await app.text()).toBe(contestBoard(".S......", "S.......", "MS......"));
});

test("malformed text is kept and marked, over the last good board, dimmed", async ({ app }) => {
  await app.type(WALLED_BOARD);
  await app.type(WALLED_BOARD.replace("SS", "Sx"));
  await expect(app.verdict).toContainText("Line 7, column 2: “x” is not a cell");
  await expect(app.board.locator(".cm-lintRange-error")).toHaveText("x");
  await expect(app.board.locator("[part=board]")).toHaveCSS("opacity", "0.35");
  expect(await colorAt(app.board, 2, 7, ...CHEST)).toBe(COLORS.statue);
  await clickCell(app.board, 4, 4);
  expect(await app.text()).toBe(WALLED_BOARD.replace("SS", "Sx"));
});

test("a click toggles a statue and rewrites the text", async ({ app }) => {
  await app.type(contestBoard("S.......", "M......."));
  await clickCell(app.board, 2, 7);
  await expect(app.verdict).toContainText("LOSE");
  await expect(app.editor.locator(".cm-line").nth(6)).toHaveText("SS......");
  await clickCell(app.board, 1, 7);
  expect(await app.text()).toBe(contestBoard(".S......", "M......."));
});

test("a drag paints or erases, and is undone as one", async ({ app }) => {
  await app.type(OPEN_BOARD);
  await dragThrough(app.board, [1, 7], [8, 7]);
  expect(await app.text()).toBe(contestBoard("SSSSSSSS", "M......."));
  await dragThrough(app.board, [3, 7], [5, 7]);
  expect(await app.text()).toBe(contestBoard("SS...SSS", "M......."));
  await app.press("Undo");
  expect(await app.text()).toBe(contestBoard("SSSSSSSS", "M......."));
  await app.press("Undo");
  expect(await app.text()).toBe(OPEN_BOARD);
  await app.press("Redo");
  expect(await app.text()).toBe(contestBoard("SSSSSSSS", "M......."));
});

test("Maria and Anna are dragged, and written out on a bare grid", async ({ app }) => {
  await app.type(grid("...", ".#.", "..."));
  await dragThrough(app.board, [1, 3], [2, 2]);
  expect(await app.text()).toBe(grid("..A", ".M.", "..."));
  await clickCell(app.board, 3, 1);
  await clickCell(app.board, 1, 1);
  expect(await app.text()).toBe(grid("A..", ".M.", "..."));
  await dragThrough(app.board, [1, 1], [2, 2]);
  expect(await app.text()).toBe(grid("A..", ".M.", "..."));
});

test("the board is resized, scattered and cleared", async ({ app, page }) => {
  await app.type(WALLED_BOARD);
  await page.getByLabel("Height").fill("3");
  await page.getByLabel("Width").fill("999");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Width")).toHaveValue("64");
  const empty = grid(`${".".repeat(63)}A`, ".".repeat(64), `M${".".repeat(63)}`);
  expect(await app.text()).toBe(empty.replace("\n..", "\nSS"));
  await app.press("Random");
  expect((await app.text()).split("S").length).toBeGreaterThan(10);
  await app.press("Clear");
  expect(await app.text()).toBe(empty);
});

test("stepping moves Maria along her route and drops the statues", async ({ app, page }) => {
  await app.type(contestBoard("...S....", "........", "M......."));
  await app.press("Forward");
  await expect(app.notes).toContainText("Turn 1: Maria steps to (2,7).");
  await expect(app.notes).toContainText("she can be in 4 cells");
  await expect.poll(() => colorAt(app.board, 2, 7, ...HEM)).toBe(COLORS.maria);
  await expect.poll(() => colorAt(app.board, 4, 7, ...CHEST)).toBe(COLORS.statue);
  await app.press("End");
  await expect(app.notes).toHaveText("Turn 7: Maria reaches Anna.");
  await page.getByRole("slider", { name: "Step" }).fill("3");
  expect(await app.step()).toBe(3);
});

test("a click at a later turn goes back to the start, and changes nothing", async ({ app }) => {
  await app.type(OPEN_BOARD);
  await app.press("Forward");
  await clickCell(app.board, 5, 5);
  expect([await app.step(), await app.text()]).toEqual([0, OPEN_BOARD]);
});

test("on LOSE one watches the last of her cells go", async ({ app }) => {
  await app.type(contestBoard("SSSSSSSS", "........", "........", "M......."));
  await app.press("Forward");
  await expect(app.notes).toHaveText("After turn 1 she can be in 4 cells.");
  await app.press("End");
  await expect(app.notes).toHaveText("Turn 3: statues land on the last of her cells.");
});

test("the timeline plays to the end, pauses and changes speed", async ({ app, page }) => {
  const play = app.board.locator("[part=timeline]").getByRole("button", { name: "Autoplay" });
  await page.clock.install();
  await app.type(OPEN_BOARD);
  await page.clock.pauseAt(Date.now() + 600_000);
  await play.click();
  await page.clock.runFor(1700);
  await app.press("Pause");
  await page.clock.runFor(5000);
  expect(await app.step()).toBe(3);
  await app.board.getByLabel("Speed").selectOption("4");
  await play.click();
  await page.clock.runFor(700);
  expect(await app.step()).toBe(7);
  await expect(play).toBeVisible();
});

test("the overlays are live while editing", async ({ app, page }) => {
  await app.type(grid("..A", "S..", "M.."));
  const plain = await colorAt(app.board, 3, 3);
  for (const name of ["Cells that still win", "Cells that flip", "Number of shortest routes"]) {
    await (await switchFor(page, name)).check();
  }
  await expect(app.notes).toContainText("Shortest routes: 1");
  await expect(app.notes).toContainText("flips the verdict in 1 cell.");
  await expect.poll(() => colorAt(app.board, 3, 3)).not.toBe(plain);
  await clickCell(app.board, 2, 2);
  await expect(app.notes).toContainText("Shortest routes: 0");
});

test.describe("playing", () => {
  const TRAP = contestBoard("SS......", "........", "........", "M.......");

  test.beforeEach(async ({ app, page }) => {
    await app.type(TRAP);
    await page.getByRole("group", { name: "Mode" }).getByRole("button", { name: "Play" }).click();
  });

  test("moves go into the text, and the turn that lost is named", async ({ app }) => {
    for (const turn of [1, 2, 3]) {
      await clickCell(app.board, 1, 8);
      expect(await app.step()).toBe(turn);
    }
    expect(await app.text()).toBe(`${TRAP}route\n1 8\n1 8\n1 8\n`);
    await expect(app.notes).toContainText("Turn 3: a statue lands on Maria at (1,8).");
    await expect(app.notes).toContainText("thrown away on turn 2");
    await expect(app.verdict).toContainText("WIN");
    await app.press("Take back");
    await app.press("Take back");
    expect(await app.text()).toBe(`${TRAP}route\n1 8\n`);
  });

  test("keys steer her, and a cell out of reach does nothing", async ({ app, page }) => {
    await clickCell(app.board, 5, 5);
    for (const key of ["KeyD", "KeyX", "Numpad9", "KeyW", "Backspace"])
      await page.keyboard.press(key);
    expect(await app.text()).toBe(`${TRAP}route\n2 8\n3 7\n`);
  });
});
