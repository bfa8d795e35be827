// Languages, themes, small screens, touch, the keyboard and screen readers.

import { centreOf, colorAt, expect, violations } from "./support/index.js";
import { test } from "./support/playground.js";
import { CAPTURING_GAME, COLORS, contestBoard, grid, OPEN_BOARD } from "./support/puzzles.js";
import { swipe } from "./support/touch.js";

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("all is in Chinese, errors too, until the reader switches", async ({ app, page }) => {
    await expect(page.getByRole("heading", { level: 1 })).toContainText("雕像");
    await app.type("..A\n.x.\nM..");
    await expect(app.verdict).toContainText("第 2 行第 2 列：“x” 不是格子");
    await app.press("English");
    await expect(app.verdict).toContainText("Line 2, column 2");
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Statues");
  });
});

test("the theme follows the system until the reader switches", async ({ app, page }) => {
  const corner = () => colorAt(app.board, 8, 8);
  expect(await corner()).toBe(COLORS.light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(corner).toBe("#525d6e");
  await app.press("Light theme");
  await expect.poll(corner).toBe(COLORS.light);
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(244, 240, 231)");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.type("..A\nS..\nM..\nroute\n2 3 // sideways");
    await app.press("Copy link");
    await expect(app.notices).toContainText("your own computer");
    expect(await violations(page)).toEqual([]);
    await app.press("Saved work");
    await expect(page.locator("saved-preview canvas").first()).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await app.press("History");
    await expect(page.locator(".versions canvas").first()).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await app.press("Close");
    await app.press("Capture game");
    for (const name of ["Sample 4", "Sample 1", "Set up"]) {
      await app.press(name);
      expect(await violations(page)).toEqual([]);
    }
    await app.type("4 1\n1 x");
    expect(await violations(page)).toEqual([]);
  });
}

test("on a laptop, board, verdict and text fit one screen @fonts", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 680 });
  for (const part of [
    game.board.locator("canvas"),
    game.verdict,
    game.board.locator(".text-pane"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 3,
  });

  test("nothing is wider than the screen, in either language @fonts", async ({ app, page }) => {
    for (const name of ["Capture game", "中文", "雕像", "English"]) {
      await app.press(name);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  test("a finger taps and paints statues", async ({ app, page }) => {
    await app.type(OPEN_BOARD);
    const { x, y } = await centreOf(app.board, 8, 7);
    await page.touchscreen.tap(x, y);
    await expect(app.board.getByRole("grid")).toBeFocused();
    await swipe(page, await centreOf(app.board, 2, 8), await centreOf(app.board, 2, 6));
    expect(await app.text()).toBe(contestBoard(".S......", ".S.....S", "MS......"));
  });

  test("a finger drags a piece", async ({ game, page }) => {
    await game.type("4 0\n");
    await swipe(page, await centreOf(game.board, 2, 4), await centreOf(game.board, 2, 3));
    expect(await game.text()).toBe("4 1\n2 4 2 3\n");
  });
});

test("the keyboard alone reaches the board, walks it and moves", async ({ game, page }) => {
  await game.type("4 0\n");
  const cells = game.board.getByRole("grid", { name: "Capture game board" });
  await page.getByText("Play against the computer").focus();
  await page.keyboard.press("Tab");
  await expect(cells).toBeFocused();
  const heard = async () => {
    const id = await cells.getAttribute("aria-activedescendant");
    return cells.locator(`#${id}`).getAttribute("aria-label");
  };
  await page.keyboard.press("ArrowDown");
  expect(await heard()).toBe("(1,2) red");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  expect(await heard()).toBe("(2,2) empty, can move here");
  await page.keyboard.press("Space");
  await expect(game.notes).toHaveAttribute("aria-live", "polite");
  await expect(game.notes).toContainText("Move 1: red goes from (1,2) to (2,2).");
  await expect(game.board.getByRole("status").first()).toContainText("blue to move");
  await page.keyboard.press("Comma");
  expect(await game.step()).toBe(0);
});

test("a screen reader walks a large board a row at a time, and clicks a cell", async ({
  app,
  page,
}) => {
  await app.type(grid(...Array(64).fill(".".repeat(64))));
  await app.board.getByRole("grid").focus();
  await page.keyboard.press("ArrowDown");
  await expect(app.board.getByRole("gridcell")).toHaveCount(64);
  await app.board.getByRole("gridcell", { name: "(3,2) empty" }).evaluate((cell) => cell.click());
  await expect(app.board.getByRole("gridcell", { name: "(3,2) statue" })).toBeAttached();
});

for (const [reducedMotion, isAnimated] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`with motion set to ${reducedMotion}, a piece ${isAnimated ? "slides" : "jumps"}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await game.type("4 1\n1 2 2 2\n");
    await game.press("Start");
    await page.clock.pauseAt(Date.now() + 600_000);
    await game.press("Forward");
    await page.clock.runFor(40);
    expect((await colorAt(game.board, 2, 2)) === COLORS.red).toBe(!isAnimated);
    await page.clock.runFor(500);
    expect(await colorAt(game.board, 2, 2)).toBe(COLORS.red);
  });
}

test("a caption stays text", async ({ game, page }) => {
  const caption = `<img src=x onerror="document.title='run'"><script>alert(1)</script> ]]> "'`;
  await game.type(CAPTURING_GAME.replace(/\n$/, ` # ${caption}`));
  await game.press("Moves");
  await expect(game.board.locator("[part=caption]")).toHaveText([caption, caption]);
  await game.type(`4 1\n${caption}`);
  await game.press("Saved work");
  await expect(page.locator(".saved .picture > pre")).toContainText("<img src=x");
  await expect(page.locator(":is(main, dialog) :is(img, script)")).toHaveCount(0);
});

test("a query chooses the puzzle, the language and the panel", async ({ page, server }) => {
  await page.goto(`${server.site}?puzzle=capture&lang=zh&panel=bugs`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("吃子游戏");
  await expect(page.getByRole("textbox", { name: "我的程序" })).toBeInViewport();
  await expect(page).toHaveURL(server.site);
});
