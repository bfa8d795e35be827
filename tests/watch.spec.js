// “Watch it run” in the page. What is recorded and guessed is tested in judged/watch.test.js.

import { readFileSync } from "node:fs";
import { press, typePuzzle } from "./support/bugs.js";
import { expect, overhang, test, violations } from "./support/index.js";
import { editor } from "./support/program.js";

const BOARD = `.......A\n${"........\n".repeat(4)}S.......\n.S......\nM.......\n`;
const GAME = "4 3\n2 1 2 2\n4 2 3 2\n2 4 2 3\n";

const tuning = (name) => readFileSync(`bench/lines/tuning/${name}`, "utf8");
const bar = (page) => page.getByRole("region", { name: "Steps of the run" });
const cell = (page, col, row) => page.locator(`.watch [data-cell="${col},${row}"]`);
const marked = (page) => page.locator(".cm-line.watch-line");
const lineIs = (page, line) => expect(bar(page).locator(".now b")).toHaveText(`Line ${line}`);

/** The grid as it is drawn, a row a word. A blank cell is a dot. */
const drawn = (page) =>
  page.locator(".watch [data-cell]").evaluateAll((cells) => {
    const side = Math.sqrt(cells.length);
    const labels = cells.map((it) => (it.matches(".blank") ? "." : it.textContent.trim()));
    return labels.map((it, at) => (at > 0 && at % side === 0 ? ` ${it}` : it)).join("");
  });

async function watch(page, source) {
  await editor(page).fill(source);
  await press(page, "Watch it run");
  await bar(page).getByRole("slider").waitFor({ timeout: 200_000 });
}

// Clang is slow to start, so the tests share one page.
test.describe.configure({ mode: "default", timeout: 300_000 });
let page;
const [faults, scripts] = [[], []];

test.beforeAll(async ({ browser, server }) => {
  page = await browser.newPage({ viewport: { width: 1366, height: 768 }, hasTouch: true });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (it) => scripts.push(it.url()));
  await page.goto(`${server.site}?panel=bugs`);
  await press(page, "Statues");
  await typePuzzle(page, BOARD);
  await press(page, "Capture game");
  await typePuzzle(page, GAME);
});
test.afterEach(async () => {
  if (await bar(page).isVisible()) await press(page, "Stop watching");
  expect(faults).toEqual([]);
});
test.afterAll(() => page.close());

test("nothing of it is loaded until it is asked for", async () => {
  await editor(page).fill(tuning("capture-patterns.py"));
  await press(page, "Run on this puzzle");
  await page.locator(".report").waitFor({ timeout: 200_000 });
  expect(scripts.filter((it) => it.includes("watch"))).toEqual([]);
});

for (const [name, right, wrong, line, rows] of [
  ["capture-patterns.py", "board[r2][c2] = me", "board[r2][c2] = 'h'", 74, "h.ll hhh. h..l hhll"],
  ["capture-runs.c", "map[y2][x2] = who;", "map[y2][x2] = 'h';", 96, "h.ll hhh. h..l hhll"],
  ["capture-macros.cpp", "board[c][d]=now;", "board[c][d]=1;", 78, "1.22 111. 1..2 1122"],
]) {
  test(`${name}: from the first wrong move to the line that wrote the wrong cell`, async () => {
    await press(page, "Capture game");
    await watch(page, tuning(name).replace(right, wrong));
    await press(page, "First wrong move: 2");
    await expect(page.getByText("After move 2 of 3")).toBeVisible();
    await expect(page.locator(".what-is-wrong")).toContainText(/move 2/i);
    expect(await drawn(page)).toBe(rows);
    await expect(page.locator(".watch .cell.wrong")).toHaveAttribute("data-cell", "3,2");

    await cell(page, 3, 2).tap();
    await lineIs(page, line);
    await expect(marked(page)).toContainText(wrong);
    await expect(page.locator(".watch .cell.changed")).toHaveAttribute("data-cell", "3,2");
    await press(page, "Step back");
    await expect(cell(page, 3, 2)).toHaveClass(/blank/);
    await press(page, "Previous move");
    await expect(page.getByText("After move 1 of 3")).toBeVisible();
    await expect(page.locator(".watch .cell.wrong")).toHaveCount(0);
  });
}

for (const [name, line, label, printLine] of [
  ["statues-sets.py", 9, "●", 24],
  ["statues-dfs.c", 9, "1", 34],
  ["statues-queue.cpp", 22, "T", 27],
]) {
  test(`${name}: the search starts on Maria's cell, and the verdict shows at its line`, async () => {
    await press(page, "Statues");
    await watch(page, tuning(name));
    await page
      .locator(".cm-lineNumbers")
      .getByText(`${line}`, { exact: true })
      .filter({ visible: true })
      .click();
    await lineIs(page, line);
    expect(await drawn(page)).toBe(`${"........ ".repeat(7)}${label}.......`);
    await expect(cell(page, 1, 8)).toHaveClass(/changed/);
    await expect(page.locator(".watch .prints pre")).toHaveText("");
    await press(page, "Next print");
    await lineIs(page, printLine);
    await expect(page.locator(".watch .prints .changed")).toHaveText("WIN");

    // By then the statues have fallen off the board, whose cells lie right under the grid's.
    await expect(page.locator(".cell-note")).toContainText(/as they stand after turn [89]/);
    const board = page.locator(".watch statues-board");
    expect(await board.evaluate((it) => it.moment.letters)).toBe(`.......A${".".repeat(56)}`);
    const box = await board.locator("[role=grid]").boundingBox();
    expect(await page.locator(".overlaid > .cells").boundingBox()).toEqual(box);
  });
}

test("keys step, the guess is corrected, and an edit leaves nothing that looks current", async () => {
  await press(page, "Statues");
  const source = "g = [input() for _ in range(8)]\ndef f(n):\n    return 1 // n\nf(1)\nf(0)\n";
  await watch(page, source);
  await expect(page.getByRole("button", { name: "Step forward" })).toBeFocused();
  expect(await drawn(page)).toBe(BOARD.trim().replaceAll("\n", " "));
  await page.getByRole("combobox", { name: "Indices" }).selectOption("[col][row]");
  await page.getByRole("spinbutton", { name: "Left col" }).fill("1");
  await expect(cell(page, 5, 1)).toHaveAttribute("title", "g[5][0] = 'S'");
  await bar(page).getByRole("slider").focus();
  for (const [key, line] of [
    ["ArrowRight", 2],
    ["Shift+ArrowRight", 4],
    ["ArrowLeft", 3],
    ["End", 3],
  ]) {
    await page.keyboard.press(key);
    await lineIs(page, line);
  }
  await expect(bar(page)).toContainText("crashes on line 3: ZeroDivisionError");
  await expect(page.getByRole("region", { name: "Variables of f" })).toContainText("n0");
  expect(await violations(page)).toEqual([]);

  await editor(page).fill(source.replace("f(0)", "f(2)"));
  await expect(bar(page)).toContainText("have changed since this run");
  await expect(marked(page)).toHaveCount(0);
  await expect(page.locator(".watch.stale")).toHaveCount(2);
  await press(page, "Watch again");
  await lineIs(page, 1);
  await expect(cell(page, 5, 1)).toHaveAttribute("title", "g[5][0] = 'S'");
  await typePuzzle(page, BOARD.replace("S", "."));
  await expect(bar(page)).toContainText("have changed since this run");
});

test("a board that is too large is refused", async () => {
  await press(page, "Statues");
  await typePuzzle(page, `${".".repeat(33)}\n`.repeat(33));
  await editor(page).fill("print(input())\n");
  await press(page, "Watch it run");
  await expect(bar(page).getByRole("alert")).toContainText("up to 32×32 cells");
  await typePuzzle(page, BOARD);
});

test("a question's reader cannot watch a run, and its author can", async () => {
  await press(page, "Capture game");
  await typePuzzle(page, "4 2\n1 3 2 3\n3 4 3 3");
  await press(page, "Workbench");
  await press(page, "Text");
  await page.getByRole("textbox", { name: "Puzzle text" }).press("Control+End");
  await page.keyboard.press("Home");
  await page.keyboard.insertText("//: exercise Take a piece.\n");
  await press(page, "Find my bug");
  await watch(page, "print(input())\n");
  for (const name of ["Workbench", "Annotate", "Exercise", "Preview", "Find my bug"])
    await press(page, name);
  await expect(page.locator(".cover:visible")).toContainText("would give an answer away");
  await expect(page.locator(".watch")).toHaveCount(0);
  await page.getByRole("button", { name: /^Author.s view/ }).click();
  await press(page, "Find my bug");
  await typePuzzle(page, GAME);
});

test("no key changes the hidden puzzle, and on a phone the board stays put and in view", async () => {
  await press(page, "Capture game");
  await watch(page, tuning("capture-patterns.py").replace("[c2] = me", "[c2] = 'h'"));
  const game = () => page.locator(".stage > capture-board").evaluate((it) => [it.value, it.step]);
  const before = await game();
  await bar(page).getByRole("slider").focus();
  for (const key of ["ArrowLeft", ",", "Backspace"]) await page.keyboard.press(key);
  expect(await game()).toEqual(before);

  await page.setViewportSize({ width: 360, height: 640 });
  await press(page, "Board");
  await press(page, "中文");
  const place = () => page.locator(".watch .overlaid").boundingBox();
  const first = await place();
  await press(page, "第一处错误：第 2 手");
  await expect(page.getByText("第 2 手之后")).toBeVisible();
  expect(await place()).toEqual(first);
  await press(page, "English");
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator(".watch .overlaid")).toBeInViewport({ ratio: 1 });
  await expect(bar(page)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1366, height: 768 });

  await bar(page).getByRole("slider").focus();
  await page.keyboard.press("Control+z");
  await expect(bar(page)).toContainText("have changed since this run");
  expect(await game()).toEqual(before);
});

test("on a phone the bar stays under every pane, and a step that never ends is cut", async () => {
  await press(page, "Statues");
  await watch(page, "a = input()\nprint(9 ** 9 ** 9)\n");
  await page.setViewportSize({ width: 360, height: 640 });
  await press(page, "Last step");
  for (const pane of ["Code", "Variables", "Board"]) {
    await press(page, pane);
    await expect(bar(page)).toBeInViewport({ ratio: 1 });
    await expect(bar(page)).toContainText("The run is cut on line 2");
    expect(await overhang(page)).toBe(0);
  }
});
