// Annotated boards on someone's page: side lines, marks, diagrams, exercises and Reset.

import {
  centreOf,
  clickCell,
  colorAt,
  expect,
  overhang,
  property,
  test,
  violations,
} from "./support/index.js";

const TRAP = `//: title A first trap
4 2
1 3 2 3 // This walks into a capture.
//: arrow 3,4 3,3 bad
//: tint 2,2 blue
//> or 2 4 2 3 // This holds the draw.
//> 3 4 3 3
//>> or 1 1 1 2
//> or 2 1 2 2 // So does this.
3 4 3 3`;

const EXERCISE = `4 2
1 3 2 3
//: exercise Blue to move. Take a piece.
//: hint Look at row 3.
3 4 3 3 // Two against one.
//> or 4 3 3 3 // That leaves one blue piece in the row.`;

const capture = (text, attributes = "") => `<capture-board ${attributes}>${text}</capture-board>`;
const placeOf = (board) => () => board.evaluate((it) => `${it.line}:${it.step}`);
const button = (board, name) => board.getByRole("button", { name });

test("the list leads anywhere by click and key, and the verdict follows the line", async ({
  page,
  embed,
}) => {
  const board = await embed(`<main><h1>Post</h1>${capture(TRAP, "line=1a step=1")}</main>`);
  const verdict = board.getByRole("status");
  await expect(verdict).toContainText("Side line 1a");
  expect(await board.evaluate((it) => it.result.board[2])).toBe("..ll");
  expect(await violations(page)).toEqual([]);

  await button(board, "(1,1)→(1,2)").click();
  await expect(verdict).toContainText("Move 2 is illegal: (1,1) holds a red piece");
  for (const [key, place] of [
    ["ArrowDown", "1b:1"],
    ["ArrowDown", ":2"],
    ["ArrowUp", "1b:1"],
    ["Home", "1b:0"],
    ["ArrowRight", "1b:1"],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(placeOf(board)).toBe(place);
  }
  await board.getByRole("button", { name: "Side line 1a", exact: true }).click();
  await expect(button(board, "(1,1)→(1,2)")).toBeHidden();
  await board.evaluate((it) => Object.assign(it, { line: "1a2a", step: 2 }));
  await expect(button(board, "(1,1)→(1,2)")).toHaveAttribute("aria-current", "step");
  await button(board, "Back to the main line").click();
  await expect(verdict).not.toContainText("Side line");
  await expect(board).toContainText("5 red pieces, may lose 2");
});

test("marks belong to their position, are drawn, and are spoken", async ({ embed }) => {
  const board = await embed(capture(`${TRAP}\n//: ring 9,9`, "step=1"));
  expect(await board.evaluate((it) => it.moment.marks)).toEqual([
    { kind: "arrow", cell: { col: 3, row: 4 }, to: { col: 3, row: 3 }, color: "bad" },
    { kind: "tint", cell: { col: 2, row: 2 }, color: "blue" },
  ]);
  await expect(board.locator("[part=notes]")).toContainText("arrow from (3,4) to (3,3).");
  await expect(board.getByRole("status")).toContainText(
    "Line 11, column 1: (9,9) is off the board.",
  );
  const tinted = await colorAt(board, 2, 2);
  await board.evaluate((it) => Object.assign(it, { step: 0 }));
  await expect.poll(() => colorAt(board, 2, 2)).toBe("#faf5e9");
  expect(tinted).not.toBe("#faf5e9");
});

test("three figures fit in a row, and only one with steps has a stepper", async ({
  page,
  embed,
}) => {
  const figures = [
    capture("//: diagram\nhhhhl."),
    capture("//: diagram\nhhh.l.\n...h..\n4 2 4 1 // Four against one."),
    `<statues-board compact>${".......A\n".concat("........\n".repeat(6))}M.......</statues-board>`,
  ];
  await embed(`<p style="width:700px;max-width:100%">${figures.join(" ")}</p>${capture("4 0")}`);
  const [row, moving, statues, plain] = await page.locator("capture-board, statues-board").all();
  const boxes = await Promise.all([row, moving, statues].map((it) => it.boundingBox()));
  expect(boxes.map((box) => box.y)).toEqual(Array(3).fill(boxes[0].y));
  expect(boxes[0].height).toBeLessThan(70);
  expect(await row.evaluate((it) => [it.result, it.error])).toEqual([null, null]);
  await expect(row.getByRole("button")).toHaveCount(0);
  await expect(plain.getByRole("slider")).toHaveCount(0);
  await button(moving, "Forward").click();
  await expect(moving.locator("[part=caption]")).toHaveText("Four against one.");
  expect(await moving.evaluate((it) => it.moment.letters)).toBe("hhhh........");
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await overhang(page)).toBe(0);
});

test("a text's options are defaults, and an attribute or a property wins", async ({
  page,
  embed,
}) => {
  const text = "//: options mode=play hide-verdict allow-jumps lang=zh step=1\n4 1\n1 1 2 2";
  const board = await embed(capture(text) + capture(text, "mode=view allow-jumps=false step=0"));
  const read = (it) => [it.mode, it.hideVerdict, it.step, it.result.illegal?.reason ?? null];
  expect(await board.evaluate(read)).toEqual(["play", true, 1, null]);
  expect(await page.locator("capture-board").last().evaluate(read)).toEqual([
    "view",
    true,
    0,
    "not-one-step",
  ]);
  await button(board, "显示结果").click();
  expect(await property(board, "hideVerdict")()).toBe(false);
  await board.evaluate((it) => it.reset());
  await expect(button(board, "显示结果")).toBeVisible();
});

test("Reset does not give the answer away, and keeps the focus", async ({ embed }) => {
  const board = await embed(capture("4 2\n1 3 2 3\n3 4 3 3", "mode=play step=1 hide-verdict"));
  await clickCell(board, 4, 3);
  await clickCell(board, 3, 3);
  await button(board, "Show the verdict").click();
  await button(board, "Reset").click();
  await expect(button(board, "Show the verdict")).toBeVisible();
  await expect(button(board, "Reset")).toBeFocused();
  expect(await board.evaluate((it) => [it.step, it.value])).toEqual([1, "4 2\n1 3 2 3\n3 4 3 3"]);
});

test("an exercise gives nothing away, answers each try, and tells the page", async ({
  page,
  embed,
}) => {
  const board = await embed(
    `<main><h1>Post</h1>${capture(EXERCISE, "text-pane overlays=best")}</main>`,
  );
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["exercise", "change"])
      addEventListener(type, ({ detail }) => window.heard.push(detail.standing ?? type));
  });
  const said = await board.ariaSnapshot();
  expect(said).toContain("Blue to move. Take a piece.");
  expect(said).not.toMatch(/Two against|leaves one|row 3\.|\(3,4\)→|textbox|Judge/);
  await button(board, "End").click({ force: true });
  expect(await placeOf(board)()).toBe(":1");
  expect(await violations(page)).toEqual([]);

  await clickCell(board, 4, 3);
  await clickCell(board, 3, 3);
  await expect(board.getByRole("status")).toContainText("Wrong. That leaves one blue piece");
  await button(board, "Hint").click();
  await expect(board.getByRole("status")).toContainText("Look at row 3.");
  await board.getByRole("grid").focus();
  for (const key of ["ArrowDown", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(board.getByRole("status")).toContainText("Solved!");
  await expect(button(board, "(4,3)→(3,3)")).toBeVisible();
  await button(board, "Try again").click();
  await expect(button(board, "(4,3)→(3,3)")).toBeHidden();
  expect(await page.evaluate(() => window.heard)).toEqual([
    "wrong",
    "waiting",
    "solved",
    "waiting",
  ]);
  expect(await property(board, "value")()).toBe(EXERCISE);
});

test("where wasm is forbidden, an exercise's text stops at its question", async ({ embed }) => {
  const headers = { "Content-Security-Policy": "script-src *" };
  const board = await embed(capture(EXERCISE), { headers });
  await expect(board.locator("[part=source]")).toHaveText(/^4 2.*Take a piece\.$/s);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a Statues exercise is solved by tapping, with its answers on the screen", async ({
    page,
    embed,
  }) => {
    const board = await embed(
      "<statues-board>//: exercise Get out.\n..A\nS..\nM..</statues-board>",
    );
    const tap = async (...cell) => {
      const { x, y } = await centreOf(board, ...cell);
      await page.touchscreen.tap(x, y);
    };
    await expect(board.getByText("Get out.")).toBeInViewport();
    await tap(1, 3);
    await expect(board.getByText("Wrong.")).toBeInViewport();
    await expect.poll(property(board, "standing")).toBe("waiting");
    await tap(2, 2);
    await tap(3, 1);
    await expect(board.getByText("Solved!")).toBeInViewport();
  });
});
