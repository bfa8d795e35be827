import { clickCell, colorAt, dragThrough, expect } from "./support/index.js";
import { switchFor, test } from "./support/playground.js";
import { CAPTURING_GAME, COLORS, longGame } from "./support/puzzles.js";

test("the statement's samples give the judge's output and a reason", async ({ game }) => {
  const expected = [
    ["0\n", "Move 1 is illegal: (1,3) holds a red piece."],
    ["1\nhhll\nh..l\n..ll\nhh.l\n", "The game goes on after 2 moves, with red to move."],
    ["1\n.hhh..\nh..l.l\n.h...l\nh....l\nh....l\nhhhlll\n", "with blue to move"],
    ["2\nred\n...h..\nhhh...\n.h...l\nh...l.\nh..l..\n.hhh..\n", "blue is down to 3 pieces"],
  ];
  for (const [index, [output, reason]] of expected.entries()) {
    await game.press(`Sample ${index + 1}`);
    await expect(game.verdict).toContainText(reason);
    expect(await game.board.locator("[part=output]").textContent()).toBe(output);
  }
  await expect(game.board.locator(".milestones .last")).toHaveCount(1);
  expect(await game.board.locator(".milestones :not(.last)").count()).toBeGreaterThan(3);
});

test("two people play by click and by drag, and K keeps up", async ({ game, page }) => {
  await game.type("4 0 # our game\n");
  await clickCell(game.board, 1, 2);
  await expect(page.getByRole("gridcell", { name: "can move here" })).toHaveAccessibleName(
    /^\(2,2\)/,
  );
  await expect.poll(() => colorAt(game.board, 2, 2)).not.toBe(COLORS.light);
  await clickCell(game.board, 2, 2);
  await dragThrough(game.board, [1, 3], [2, 3]);
  await dragThrough(game.board, [4, 3], [2, 3]);
  await dragThrough(game.board, [4, 3], [3, 3]);
  expect(await game.text()).toBe("4 2 # our game\n1 2 2 2\n4 3 3 3\n");
  await expect.poll(() => colorAt(game.board, 3, 3)).toBe(COLORS.blue);
  expect(await colorAt(game.board, 2, 2)).toBe(COLORS.red);
});

test("a move from an earlier step opens a side line, and undo takes it away", async ({
  game,
  page,
}) => {
  const text = "4 3\n1 2 2 2 // bold\n# a thought\n4 3 3 3\n2 2 1 2\n";
  await game.type(text);
  await game.editor.getByText("bold").click();
  await expect(game.notes).toContainText("bold");
  await dragThrough(game.board, [4, 2], [3, 2]);
  expect(await game.text()).toBe(text.replace("4 3 3 3\n", "$&//> or 4 2 3 2\n"));
  await page.keyboard.press("ControlOrMeta+z");
  expect(await game.text()).toBe(text);
  expect(await game.step()).toBe(1);
});

test("the text and the board follow each other's step", async ({ game, page }) => {
  await game.type(CAPTURING_GAME);
  await game.editor.getByText("3 1 4 1").click();
  expect(await game.step()).toBe(3);
  await game.press("Forward");
  await expect(game.editor.locator(".current-move")).toHaveText("6 4 5 4");
  await page.keyboard.press("ArrowLeft");
  await expect(game.editor.locator(".current-move")).toHaveText("3 1 4 1");
});

test("K follows typed moves, unless the user has set it otherwise", async ({ game, page }) => {
  await game.type("4 1\n1 2 2 2\n");
  await page.keyboard.type("4 3 3 3");
  expect(await game.text()).toBe("4 2\n1 2 2 2\n4 3 3 3");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.press("Delete");
  expect(await game.text()).toBe("4 1\n1 2 2 2\n");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await game.text()).toBe("4 2\n1 2 2 2\n4 3 3 3");

  await game.type("4 9\n1 2 2 2\n");
  await page.keyboard.type("4 3 3 3");
  await expect(game.verdict).toContainText("K is 9, but the text has 2 moves.");
});

test("an input method composes undisturbed, and K catches up", async ({ game, page, context }) => {
  await game.type("4 0\n");
  await page.keyboard.type("1 2 2 ");
  const ime = await context.newCDPSession(page);
  const compose = (text) =>
    ime.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await compose("２");
  await expect.poll(game.text).toBe("4 0\n1 2 2 ２");
  await ime.send("Input.insertText", { text: "２" });
  await expect.poll(game.text).toBe("4 1\n1 2 2 ２");
  await page.keyboard.type(" # ");
  for (const spelling of ["h", "ha", "hao"]) await compose(spelling);
  await ime.send("Input.insertText", { text: "好棋" });
  await expect(game.notes.locator("[part=caption]")).toHaveText("好棋");
});

test("a capture names its line and pattern, and its pieces go", async ({ game }) => {
  await game.type(CAPTURING_GAME);
  await expect(game.notes).toContainText("A capture in row 1: three red against two blue");
  await expect.poll(() => colorAt(game.board, 5, 1, 0.5, 0.2)).not.toBe(COLORS.blue);
  await game.press("Back");
  await expect.poll(() => colorAt(game.board, 5, 1, 0.5, 0.2)).toBe(COLORS.blue);
});

test("a near miss names the condition that failed", async ({ game, page }) => {
  await game.press("Walking in is safe");
  await expect(game.notes).toContainText("No capture in row 2: the piece walked in");
  await (await switchFor(page, "Captures and near misses")).uncheck();
  await expect(game.notes).not.toContainText("No capture");
});

test("an illegal move is drawn and underlined, and the switch allows jumps", async ({
  game,
  page,
}) => {
  await game.type("4 1\n1 2 3 3\n");
  await expect(game.verdict).toContainText(
    "(3,3) is not one step from (1,2), and jumps are not allowed.",
  );
  await expect(game.board.locator(".cm-lintRange-error")).toHaveText("1 2 3 3");
  await expect.poll(() => colorAt(game.board, 3, 3, 0.02, 0.8)).toBe("#c81e1e");
  await (await switchFor(page, "Allow jumps")).check();
  await expect(game.verdict).toContainText("The game goes on after 1 move");
  await expect.poll(() => colorAt(game.board, 3, 3)).toBe(COLORS.red);
});

test("any size, position and side to move can be set up", async ({ game, page }) => {
  await page.getByLabel("Size").selectOption("4");
  expect(await game.text()).toBe("4 0\n");
  await game.press("Set up");
  await game.press("Clear");
  await dragThrough(game.board, [1, 1], [3, 1]);
  await game.press("Blue");
  await dragThrough(game.board, [1, 4], [4, 4]);
  await game.press("Erase");
  await clickCell(game.board, 2, 4);
  await game.press("Blue moves first");
  await game.press("Set up");
  await dragThrough(game.board, [1, 4], [1, 3]);
  expect(await game.text()).toBe("4 1\nhhh.\n....\n....\nl.ll\nblue\n1 4 1 3\n");
  await game.press("Start from here");
  expect(await game.text()).toBe("4 0\nhhh.\n....\nl...\n..ll\n");
});

test("a game of 100,000 moves is scrubbed and played on", async ({ game, page }) => {
  const chooser = page.waitForEvent("filechooser");
  await game.press("Open a file");
  const buffer = Buffer.from(longGame(100_000));
  await (await chooser).setFiles({ name: "long.txt", mimeType: "text/plain", buffer });
  await expect(game.verdict).toContainText("after 100000 moves");
  await page.getByRole("slider", { name: "Step" }).fill("50001");
  await expect(game.notes).toContainText("This repeats the position of move 49997.");
  await expect(game.editor.locator(".current-move")).toBeInViewport();
  await dragThrough(game.board, [10, 2], [9, 2]);
  const [above, below] = (await game.text()).split("//> or 10 2 9 2\n");
  expect([above.split("\n").length, above + below === longGame(100_000)]).toEqual([50_004, true]);
  await game.press("Moves");
  await expect(page.getByRole("button", { name: "(10,2)→(9,2)" })).toBeInViewport();
});

test("a long game that opens out of sight makes no DOM node for each line", async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    const pane = document.querySelector("capture-board .cm-content");
    window.mostLines = 0;
    new MutationObserver((records) => {
      window.mostLines = Math.max(window.mostLines, records.length);
    }).observe(pane, { childList: true });
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `4\n${"# a line\n".repeat(20_000)}`);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(app.editor).toContainText("# a line");
  expect(await page.evaluate(() => window.mostLines)).toBeLessThan(1000);
  await app.press("Undo");
  expect(await app.text()).toBe(CAPTURING_GAME);
});

test("an example ends set-up, and the output of a 10×10 game shows whole @fonts", async ({
  game,
}) => {
  await game.press("Set up");
  await game.press("Sample 2");
  await dragThrough(game.board, [1, 2], [2, 2]);
  expect(await game.text()).toBe("4 3\n1 3 2 3\n3 4 3 3\n1 2 2 2\n");
  await game.type(longGame(1));
  const output = game.board.locator(".whole-output pre");
  await expect(output).toBeVisible();
  expect(await output.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});

test("the computer stays out of a game that undo or a paste brings", async ({ game, page }) => {
  const opponent = () => game.board.evaluate((it) => it.opponent);
  await game.press("Start a game");
  expect(await opponent()).toBe("blue");
  await game.press("Undo");
  expect([await opponent(), await game.text()]).toEqual([null, CAPTURING_GAME]);
  await game.press("Redo");
  expect([await opponent(), await game.text()]).toEqual(["blue", "4 0\n"]);

  await page.evaluate(() => navigator.clipboard.writeText("6 1\n1 3 2 3"));
  await game.editor.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(game.text).toBe("6 1\n1 3 2 3");
  expect(await opponent()).toBeNull();
});

test("tools wait while the text is malformed, but start afresh from none", async ({
  game,
  page,
}) => {
  await game.type("6 1\n1 x");
  await expect(page.getByRole("button", { name: "New game" })).toBeDisabled();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await game.press("New game");
  await expect(game.editor).toHaveText("6 0");
  await game.press("Undo");
  expect(await game.text()).toBe("");
});
